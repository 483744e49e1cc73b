// The trial on Landfall's runtime, through the typed sends and handlers that every actor uses.
#include "actor/system.h"
#include "bench/actors/node.h"
#include "bench_proto/messages.h"

typedef struct stage {
    lf_node_t node;
    lf_actor_t *actor;
    lf_address_t next;
    const lf_address_t *addresses; // by node
} stage_t;

static inline void send_sample(stage_t *self)
{
    const uint32_t i = self->node.count++;
    bench_send_sample(
        self->actor, self->next, self->node.number,
        &(Bench__Sample){.object = i, .cell = LF_SAMPLE_CELL, .x = (float)i, .qw = 1, .stamps = i});
}

static void spend_credit(stage_t *self, uint32_t client LF_UNUSED,
                         const Bench__Credit *credit LF_UNUSED)
{
    for (int i = 0; i < LF_CREDIT_SAMPLES && self->node.count < self->node.quota; i++)
        send_sample(self);
}

static void relay_sample(stage_t *self, uint32_t client, const Bench__Sample *sample)
{
    Bench__Sample changed = *sample;
    changed.x += 1;
    changed.flags++;
    bench_send_sample(self->actor, self->next, client, &changed);
}

static void count_sample(stage_t *self, uint32_t client, const Bench__Sample *sample)
{
    self->node.sum += sample->object + sample->flags;
    if (lf_node_earns_credit(&self->node, client))
        bench_send_credit(self->actor, self->addresses[client], client, &(Bench__Credit){0});
    if (++self->node.count == self->node.quota)
        lf_actor_end_run(self->actor);
}

static void call_first(stage_t *self, uint32_t client LF_UNUSED,
                       const Bench__Credit *credit LF_UNUSED)
{
    send_sample(self);
}

static void call_again(stage_t *self, uint32_t client LF_UNUSED, const Bench__Sample *sample)
{
    self->node.sum += sample->object + sample->flags;
    if (self->node.count < self->node.quota)
        send_sample(self);
    else
        lf_actor_end_run(self->actor);
}

static void echo_sample(stage_t *self, uint32_t client, const Bench__Sample *sample)
{
    bench_send_sample(self->actor, self->next, client, sample);
}

LF_HANDLERS(source, stage_t, { BENCH_ON(credit, spend_credit); })
LF_HANDLERS(relay, stage_t, { BENCH_ON(sample, relay_sample); })
LF_HANDLERS(sink, stage_t, { BENCH_ON(sample, count_sample); })
LF_HANDLERS(echo, stage_t, { BENCH_ON(sample, echo_sample); })
LF_HANDLERS(caller, stage_t, {
    BENCH_ON(credit, call_first);
    BENCH_ON(sample, call_again);
})

static const lf_behaviour_t behaviours[] = {
    [LF_ROLE_SOURCE] = {.receive = source}, [LF_ROLE_RELAY] = {.receive = relay},
    [LF_ROLE_SINK] = {.receive = sink},     [LF_ROLE_CALLER] = {.receive = caller},
    [LF_ROLE_ECHO] = {.receive = echo},
};

static size_t add_stages(lf_system_t *system, const lf_trial_t *trial, stage_t *stages,
                         lf_address_t *addresses)
{
    lf_node_t nodes[LF_NODES_MAX];
    const size_t count = lf_nodes_make(trial, nodes);
    for (size_t i = 0; i < count; i++) {
        const lf_actor_options_t options = {
            .name = "stage",
            .worker = trial->workers ? (int)(1 + i * trial->workers / count) : LF_WORKER_OWN};
        stages[i] = (stage_t){
            .node = nodes[i], .actor = lf_system_add(system, &options), .addresses = addresses};
        addresses[i] = lf_actor_address(stages[i].actor);
        lf_actor_become(stages[i].actor, &behaviours[nodes[i].role], &stages[i]);
    }
    for (size_t i = 0; i < count; i++)
        stages[i].next = addresses[nodes[i].next];
    return count;
}

lf_status_t lf_trial_landfall(lf_trial_t *trial, lf_error_t *error)
{
    stage_t stages[LF_NODES_MAX];
    lf_address_t addresses[LF_NODES_MAX];
    lf_system_t *system = lf_system_new_live(&bench_schema);
    const size_t count = add_stages(system, trial, stages, addresses);
    const lf_status_t status = lf_system_start(system, error);
    if (status == LF_OK) {
        const lf_bench_time_t start = lf_bench_now();
        for (size_t i = 0; i < count; i++) {
            for (uint32_t n = lf_node_first_credits(&stages[i].node); n; n--)
                bench_send_credit(lf_system_host(system), addresses[i], 0, &(Bench__Credit){0});
        }
        lf_system_run(system, LF_NEVER);
        trial->time = lf_bench_since(start);
    }
    lf_system_destroy(system);
    for (size_t i = 0; i < count; i++)
        trial->sum += stages[i].node.sum;
    return status;
}
