// czmq as its manual has it: a zactor and a zpoller for each node, a zmsg for each message, and
// stock protobuf-c with malloc.
#include <czmq.h>
#include <semaphore.h>

#include "base/assert.h"
#include "bench/actors/node.h"
#include "bench_proto/envelope.pb-c.h"

#define ENDPOINT "inproc://czmq-peer-%p"

typedef struct stage {
    lf_node_t node;
    zactor_t *actor;
    zsock_t *inbox;
    zsock_t *to[LF_NODES_MAX];
    zsock_t *starter; // the main thread's way in
    sem_t *over;
} stage_t;

static void send_plain(zsock_t *socket, const lf_plain_t *plain)
{
    Bench__Credit credit = BENCH__CREDIT__INIT;
    Bench__Sample sample = {PROTOBUF_C_MESSAGE_INIT(&bench__sample__descriptor),
                            plain->object,
                            plain->cell,
                            plain->x,
                            plain->y,
                            plain->z,
                            plain->qw,
                            plain->qx,
                            plain->qy,
                            plain->qz,
                            plain->flags,
                            plain->stamps};
    Bench__Envelope envelope = BENCH__ENVELOPE__INIT;
    envelope.client = plain->client;
    if (plain->is_credit) {
        envelope.body_case = BENCH__ENVELOPE__BODY_CREDIT;
        envelope.credit = &credit;
    } else {
        envelope.body_case = BENCH__ENVELOPE__BODY_SAMPLE;
        envelope.sample = &sample;
    }

    zframe_t *frame = zframe_new(NULL, bench__envelope__get_packed_size(&envelope));
    bench__envelope__pack(&envelope, zframe_data(frame));
    zmsg_t *message = zmsg_new();
    zmsg_append(message, &frame);
    zmsg_send(&message, socket);
}

static lf_plain_t receive_plain(zsock_t *socket)
{
    zmsg_t *message = zmsg_recv(socket);
    zframe_t *frame = zmsg_first(message);
    Bench__Envelope *envelope =
        bench__envelope__unpack(NULL, zframe_size(frame), zframe_data(frame));
    lf_plain_t plain = {.is_credit = true};
    if (envelope->body_case == BENCH__ENVELOPE__BODY_SAMPLE) {
        const Bench__Sample *sample = envelope->sample;
        plain = (lf_plain_t){false,      envelope->client, sample->object, sample->cell, sample->x,
                             sample->y,  sample->z,        sample->qw,     sample->qx,   sample->qy,
                             sample->qz, sample->flags,    sample->stamps};
    }
    bench__envelope__free_unpacked(envelope, NULL);
    zmsg_destroy(&message);
    return plain;
}

static void post(void *stage, uint32_t to, const lf_plain_t *message)
{
    send_plain(((stage_t *)stage)->to[to], message);
}

// Until "$TERM" comes through the pipe.
static void work(zsock_t *pipe, void *argument)
{
    stage_t *stage = argument;
    zpoller_t *poller = zpoller_new(pipe, stage->inbox, NULL);
    zsock_signal(pipe, 0);
    while (zpoller_wait(poller, -1) == stage->inbox) {
        const lf_plain_t message = receive_plain(stage->inbox);
        if (lf_node_handle(&stage->node, &message, post, stage))
            sem_post(stage->over);
    }
    zpoller_destroy(&poller);
}

static zsock_t *open_socket(int type, const stage_t *receiver)
{
    zsock_t *socket = zsock_new(type);
    LF_ASSERT(socket);
    zsock_set_sndhwm(socket, 0);
    zsock_set_rcvhwm(socket, 0);
    const int failure = type == ZMQ_PULL ? zsock_bind(socket, ENDPOINT, (const void *)receiver)
                                         : zsock_connect(socket, ENDPOINT, (const void *)receiver);
    LF_ASSERT(!failure);
    return socket;
}

static void start_stages(const lf_node_t *nodes, size_t count, sem_t *over, stage_t *stages)
{
    for (size_t i = 0; i < count; i++) {
        stages[i] = (stage_t){.node = nodes[i], .over = over};
        stages[i].inbox = open_socket(ZMQ_PULL, &stages[i]);
        stages[i].starter = open_socket(ZMQ_PUSH, &stages[i]);
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t to = 0; to < count; to++) {
            if (lf_node_sends_to(&nodes[i], &nodes[to]))
                stages[i].to[to] = open_socket(ZMQ_PUSH, &stages[to]);
        }
        stages[i].actor = zactor_new(work, &stages[i]);
    }
}

static void close_sockets(stage_t *stage)
{
    zsock_unbind(stage->inbox, ENDPOINT, (void *)stage); // The next trial takes the same name.
    zsock_destroy(&stage->inbox);
    zsock_destroy(&stage->starter);
    for (size_t to = 0; to < LF_NODES_MAX; to++)
        zsock_destroy(&stage->to[to]);
}

lf_status_t lf_trial_czmq(lf_trial_t *trial, lf_error_t *error LF_UNUSED)
{
    zsys_handler_set(NULL);
    sem_t over;
    sem_init(&over, 0, 0);
    lf_node_t nodes[LF_NODES_MAX];
    stage_t stages[LF_NODES_MAX];
    const size_t count = lf_nodes_make(trial, nodes);
    start_stages(nodes, count, &over, stages);

    const lf_bench_time_t start = lf_bench_now();
    for (size_t i = 0; i < count; i++) {
        for (uint32_t n = lf_node_first_credits(&nodes[i]); n; n--)
            send_plain(stages[i].starter, &(lf_plain_t){.is_credit = true});
    }
    sem_wait(&over);
    trial->time = lf_bench_since(start);

    for (size_t i = 0; i < count; i++)
        zactor_destroy(&stages[i].actor);
    for (size_t i = 0; i < count; i++) {
        close_sockets(&stages[i]);
        trial->sum += stages[i].node.sum;
    }
    sem_destroy(&over);
    return LF_OK;
}
