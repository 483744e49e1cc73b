// The recorded actors' timers are held, and their messages wait, until a step calls for them. All
// other actors run as in any simulation, and are idle before each step.
//
// The recording only picks among messages that were really sent. So however far a replay strays,
// no actor gets a reply that it did not ask for, nor a token or a handle of another run.
#include <inttypes.h>
#include <sys/queue.h>

#include "actor/journal/step.h"
#include "base/log.h"

// A resent message that waits for its step.
typedef struct waiter {
    TAILQ_ENTRY(waiter) link;
    lf_step_t step; // that would call for it
    lf_handle_t handle;
    size_t body_size;
    uint8_t bytes[]; // its body, and then the step's
} waiter_t;

typedef TAILQ_HEAD(, waiter) queue_t;

typedef struct gate {
    lf_interceptor_t interceptor;
    lf_replayer_t *replayer;
    uint8_t role;
} gate_t;

struct lf_replayer {
    lf_journal_roles_t roles;
    lf_system_t *system;
    lf_recording_t *recording;
    gate_t gates[LF_ROLES_MAX];
    lf_map_t queues; // by client

    lf_step_t next;
    bool has_next;
    uint64_t steps_taken;
    bool diverged, damaged, stopped;

    lf_writer_t scratch;
    lf_arena_t arena; // for the message at hand
};

// ---- Messages that wait

static void hold(lf_replayer_t *self, const lf_step_t *step, const lf_message_t *message)
{
    const size_t body_size = protobuf_c_message_get_packed_size(message->body);
    waiter_t *waiter = lf_alloc(sizeof *waiter + body_size + step->size);
    waiter->step = *step;
    waiter->handle = self->roles.rules->handle_in(message);
    waiter->body_size = protobuf_c_message_pack(message->body, waiter->bytes);
    waiter->step.bytes = waiter->bytes + body_size;
    if (step->size)
        memcpy(waiter->bytes + body_size, step->bytes, step->size);

    queue_t *queue = lf_map_get(&self->queues, step->client);
    if (!queue) {
        queue = lf_alloc(sizeof *queue);
        TAILQ_INIT(queue);
        lf_map_put(&self->queues, step->client, queue);
    }
    TAILQ_INSERT_TAIL(queue, waiter, link);
}

static void on_message(lf_interceptor_t *interceptor, const lf_message_t *message)
{
    const gate_t *gate = LF_CONTAINER_OF(interceptor, gate_t, interceptor);
    lf_replayer_t *self = gate->replayer;
    lf_actor_t *actor = self->roles.actors[gate->role];
    lf_step_t step;
    const lf_supply_t supply =
        lf_step_describe(&self->roles, gate->role, message, &self->scratch, &step);
    if (self->stopped || supply == LF_SUPPLY_STORED)
        lf_handle_release(actor, self->roles.rules->handle_in(message));
    else if (self->diverged || supply == LF_SUPPLY_FREE)
        lf_actor_handle(actor, message);
    else
        hold(self, &step, message);
}

static void on_timer(lf_interceptor_t *interceptor)
{
    const gate_t *gate = LF_CONTAINER_OF(interceptor, gate_t, interceptor);
    lf_timers_fire_first(&gate->replayer->roles.actors[gate->role]->timers);
}

// Takes out the one that the step calls for. NULL if that is not the next from its sender.
static waiter_t *take_waiter(lf_replayer_t *self, const lf_step_t *step)
{
    queue_t *queue = lf_map_get(&self->queues, step->client);
    for (waiter_t *waiter = queue ? TAILQ_FIRST(queue) : NULL; waiter;
         waiter = TAILQ_NEXT(waiter, link)) {
        const lf_step_t *own = &waiter->step;
        if (own->receiver != step->receiver || own->sender != step->sender ||
            own->size != step->size || memcmp(own->bytes, step->bytes, step->size) != 0)
            continue;
        if (own->type != step->type)
            return NULL;
        TAILQ_REMOVE(queue, waiter, link);
        return waiter;
    }
    return NULL;
}

// Empties the queues, each in its order. `use` takes the waiter over.
static void take_all_waiters(lf_replayer_t *self, void (*use)(lf_replayer_t *, waiter_t *))
{
    LF_MAP_EACH (queue_t, queue, &self->queues) {
        for (waiter_t *waiter = TAILQ_FIRST(queue), *next; waiter; waiter = next) {
            next = TAILQ_NEXT(waiter, link);
            use(self, waiter);
        }
        free(queue);
    }
    lf_map_free(&self->queues);
}

// ---- Turns

// The body is NULL if the bytes are not one of the step's type.
static lf_message_t unpack(lf_replayer_t *self, const lf_step_t *step, const uint8_t *bytes,
                           size_t size)
{
    lf_arena_reset(&self->arena);
    return (lf_message_t){
        .type = step->type,
        .client = step->client,
        .sender = self->roles.actors[step->sender]->address,
        .body = lf_body_unpack(self->system->schema, step->type, bytes, size, &self->arena)};
}

static lf_output_t give_turn(lf_replayer_t *self, uint8_t role, uint64_t time_ns,
                             const lf_message_t *message)
{
    lf_actor_t *actor = self->roles.actors[role];
    actor->in_turn = true;
    actor->cursor.now_ns = time_ns;
    actor->sender = message ? message->sender : (lf_address_t){0};
    const lf_output_t output = lf_step_take(&self->roles, role, message);
    actor->sender = (lf_address_t){0};
    actor->in_turn = false;
    lf_outbox_flush(actor);
    return output;
}

static lf_output_t deliver(lf_replayer_t *self, waiter_t *waiter, uint64_t time_ns)
{
    const lf_message_t message = unpack(self, &waiter->step, waiter->bytes, waiter->body_size);
    const lf_output_t output = give_turn(self, waiter->step.receiver, time_ns, &message);
    free(waiter);
    return output;
}

static void deliver_now(lf_replayer_t *self, waiter_t *waiter)
{
    deliver(self, waiter, lf_system_now(self->system));
}

static void discard(lf_replayer_t *self, waiter_t *waiter)
{
    lf_handle_release(self->roles.actors[waiter->step.receiver], waiter->handle);
    free(waiter);
}

static void hold_timers(lf_replayer_t *self, bool held)
{
    for (uint8_t role = 0; role < self->roles.rules->recorded_count; role++)
        self->roles.actors[role]->timers.held = held;
}

// ---- Steps

static const char *type_name(const lf_replayer_t *self, uint32_t type)
{
    const ProtobufCMessageDescriptor *descriptor = lf_body_descriptor(self->system->schema, type);
    return descriptor ? descriptor->short_name : "a message";
}

// `output` is NULL if the step could not be taken.
static void diverge(lf_replayer_t *self, const lf_step_t *step, const lf_output_t *output)
{
    char *cause =
        step->type ? lf_format("client %u's %s from %s", step->client, type_name(self, step->type),
                               self->roles.actors[step->sender]->name)
                   : lf_strdup("its timer");
    const char *answer =
        output && output->first_type ? type_name(self, output->first_type) : "nothing";
    char *what = output ? lf_format("answers %s otherwise (with %s)", cause, answer)
                        : lf_format("does not get %s", cause);
    lf_log_warning("the replay diverges at %.3f s from what release %s recorded: %s %s; the "
                   "remaining inputs play by their times",
                   lf_seconds(step->time_ns), lf_recording_header(self->recording)->release,
                   self->roles.actors[step->receiver]->name, what);
    free(what);
    free(cause);

    self->diverged = true;
    hold_timers(self, false);
    take_all_waiters(self, deliver_now);
}

static void check(lf_replayer_t *self, const lf_step_t *step, lf_output_t output)
{
    if (output.digest != step->digest)
        diverge(self, step, &output);
}

static bool take_stored_step(lf_replayer_t *self, const lf_step_t *step)
{
    const lf_message_t message = unpack(self, step, step->bytes, step->size);
    if (!step->client || !message.body || !self->roles.rules->is_sound(&message))
        return false;
    if (self->diverged)
        give_turn(self, step->receiver, lf_system_now(self->system), &message);
    else
        check(self, step, give_turn(self, step->receiver, step->time_ns, &message));
    return true;
}

static void take_fresh_step(lf_replayer_t *self, const lf_step_t *step)
{
    waiter_t *waiter = take_waiter(self, step);
    if (waiter)
        check(self, step, deliver(self, waiter, step->time_ns));
    else
        diverge(self, step, NULL);
}

static void take_timer_step(lf_replayer_t *self, const lf_step_t *step)
{
    if (lf_timers_first_ns(&self->roles.actors[step->receiver]->timers) <= step->time_ns)
        check(self, step, give_turn(self, step->receiver, step->time_ns, NULL));
    else
        diverge(self, step, NULL);
}

// False if the step is impossible, which means that the file is damaged.
static bool take_step(lf_replayer_t *self, const lf_step_t *step)
{
    const lf_journal_rules_t *rules = self->roles.rules;
    if (step->receiver >= rules->recorded_count || step->sender >= rules->role_count)
        return false;
    const lf_supply_t supply =
        step->type ? rules->supply(step->sender, step->receiver, step->type) : LF_SUPPLY_RESENT;
    if (supply == LF_SUPPLY_STORED)
        return take_stored_step(self, step);
    if (supply != LF_SUPPLY_RESENT)
        return false;
    if (!self->diverged)
        (step->type ? take_fresh_step : take_timer_step)(self, step);
    return true;
}

static void end(lf_replayer_t *self, lf_reading_t reading, const lf_error_t *error)
{
    const char *path = lf_recording_path(self->recording);
    const double seconds = lf_seconds(lf_system_now(self->system));
    self->damaged = reading == LF_READ_FAILED;
    if (self->damaged)
        lf_log_error("%s", error->text);
    else if (reading == LF_READ_CUT)
        lf_log_warning("%s is cut short at %.3f s, where the replay ends", path, seconds);
    else if (!self->diverged)
        lf_log("The replay matches the recording: %" PRIu64 " steps in %.3f s", self->steps_taken,
               seconds);
    lf_replayer_stop(self);
}

// Reads the next step, or takes the one that has been read.
static void advance(lf_replayer_t *self)
{
    lf_error_t error;
    lf_reading_t reading = LF_READ_STEP;
    if (!self->has_next) {
        reading = lf_recording_next(self->recording, &self->next, &error);
    } else if (take_step(self, &self->next)) {
        self->steps_taken++;
    } else {
        reading = LF_READ_FAILED;
        lf_error_set(&error, "%s is damaged: at %.3f s it has %s that cannot be",
                     lf_recording_path(self->recording), lf_seconds(self->next.time_ns),
                     type_name(self, self->next.type));
    }
    self->has_next = !self->has_next;
    if (reading != LF_READ_STEP)
        end(self, reading, &error);
}

lf_run_result_t lf_replayer_run(lf_replayer_t *replayer, uint64_t duration_ns)
{
    const uint64_t until_ns = lf_time_after(lf_system_now(replayer->system), duration_ns);
    while (!replayer->stopped) {
        // Steps are in the order in which they ended, so one may have begun before the last.
        const uint64_t now_ns = lf_system_now(replayer->system);
        const uint64_t due_ns = LF_MAX(replayer->next.time_ns, now_ns);
        const lf_run_result_t result =
            lf_system_run(replayer->system, LF_MIN(due_ns, until_ns) - now_ns);
        if (result == LF_RUN_OVER)
            continue; // Only the recording ends a replay.
        if (result == LF_RUN_WOKEN || due_ns > until_ns)
            return result;
        advance(replayer);
    }
    return LF_RUN_OVER;
}

lf_replayer_t *lf_replayer_new(const lf_journal_roles_t *roles, lf_recording_t *recording)
{
    lf_replayer_t *replayer = lf_alloc(sizeof *replayer);
    *replayer = (lf_replayer_t){
        .roles = *roles, .system = roles->actors[0]->system, .recording = recording};
    LF_ASSERT(replayer->system->simulated);
    for (uint8_t role = 0; role < roles->rules->recorded_count; role++) {
        replayer->gates[role] = (gate_t){{on_message, on_timer}, replayer, role};
        roles->actors[role]->interceptor = &replayer->gates[role].interceptor;
    }
    hold_timers(replayer, true);
    return replayer;
}

void lf_replayer_stop(lf_replayer_t *replayer)
{
    replayer->stopped = true;
    hold_timers(replayer, true);
    take_all_waiters(replayer, discard);
}

bool lf_replayer_free(lf_replayer_t *replayer)
{
    const bool faithful = !replayer->diverged && !replayer->damaged;
    lf_writer_free(&replayer->scratch);
    lf_arena_free(&replayer->arena);
    free(replayer);
    return faithful;
}
