// libzmq alone: a thread and a PULL socket for each node, and one plain struct in each frame.
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <zmq.h>

#include "base/assert.h"
#include "bench/actors/node.h"

typedef struct stage {
    lf_node_t node;
    pthread_t thread;
    void *inbox;
    void *to[LF_NODES_MAX];
    sem_t *over;
} stage_t;

static void *open_socket(void *context, int type, size_t node)
{
    char name[32];
    snprintf(name, sizeof name, "inproc://%zu", node);
    void *socket = zmq_socket(context, type);
    LF_ASSERT(socket);
    zmq_setsockopt(socket, type == ZMQ_PULL ? ZMQ_RCVHWM : ZMQ_SNDHWM, &(int){0}, sizeof(int));
    const int failure = type == ZMQ_PULL ? zmq_bind(socket, name) : zmq_connect(socket, name);
    LF_ASSERT(!failure);
    return socket;
}

static inline void post(void *stage, uint32_t to, const lf_plain_t *message)
{
    zmq_send(((stage_t *)stage)->to[to], message, sizeof *message, 0);
}

// Until the context is shut down.
static void *work(void *argument)
{
    stage_t *stage = argument;
    lf_plain_t message;
    while (zmq_recv(stage->inbox, &message, sizeof message, 0) >= 0) {
        if (lf_node_handle(&stage->node, &message, post, stage))
            sem_post(stage->over);
    }
    return NULL;
}

static size_t start_stages(const lf_trial_t *trial, void *context, sem_t *over, stage_t *stages)
{
    lf_node_t nodes[LF_NODES_MAX];
    const size_t count = lf_nodes_make(trial, nodes);
    for (size_t i = 0; i < count; i++)
        stages[i] =
            (stage_t){.node = nodes[i], .inbox = open_socket(context, ZMQ_PULL, i), .over = over};
    for (size_t i = 0; i < count; i++) {
        for (size_t to = 0; to < count; to++) {
            if (lf_node_sends_to(&nodes[i], &nodes[to]))
                stages[i].to[to] = open_socket(context, ZMQ_PUSH, to);
        }
        const int failure = pthread_create(&stages[i].thread, NULL, work, &stages[i]);
        LF_ASSERT(!failure);
    }
    return count;
}

static void stop_stage(stage_t *stage)
{
    pthread_join(stage->thread, NULL);
    zmq_close(stage->inbox);
    for (size_t to = 0; to < LF_NODES_MAX; to++) {
        if (stage->to[to])
            zmq_close(stage->to[to]);
    }
}

lf_status_t lf_trial_raw_zmq(lf_trial_t *trial, lf_error_t *error LF_UNUSED)
{
    void *context = zmq_ctx_new();
    zmq_ctx_set(context, ZMQ_BLOCKY, false);
    sem_t over;
    sem_init(&over, 0, 0);
    stage_t stages[LF_NODES_MAX];
    const size_t count = start_stages(trial, context, &over, stages);
    void *starters[LF_NODES_MAX];
    uint32_t credits[LF_NODES_MAX];
    for (size_t i = 0; i < count; i++) {
        starters[i] = open_socket(context, ZMQ_PUSH, i);
        credits[i] = lf_node_first_credits(&stages[i].node);
    }

    const lf_bench_time_t start = lf_bench_now();
    for (size_t i = 0; i < count; i++) {
        for (uint32_t n = credits[i]; n; n--)
            zmq_send(starters[i], &(lf_plain_t){.is_credit = true}, sizeof(lf_plain_t), 0);
    }
    sem_wait(&over);
    trial->time = lf_bench_since(start);

    zmq_ctx_shutdown(context);
    for (size_t i = 0; i < count; i++) {
        stop_stage(&stages[i]);
        zmq_close(starters[i]);
        trial->sum += stages[i].node.sum;
    }
    zmq_ctx_term(context);
    sem_destroy(&over);
    return LF_OK;
}
