// The floor: plain structs through a single-producer, single-consumer ring for each pair of nodes,
// polled by workers that never sleep. It has no encoding, timers or causal order.
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "base/alloc.h"
#include "base/assert.h"
#include "bench/actors/node.h"

enum {
    RING_SLOTS = 8192,
};

_Static_assert(RING_SLOTS >= LF_CREDITS * LF_CREDIT_SAMPLES,
               "credits must keep a ring from filling");

typedef struct ring {
    atomic_size_t written;
    char apart[LF_CACHE_LINE_BYTES];
    size_t read;
    lf_plain_t slots[RING_SLOTS];
} ring_t;

typedef struct stage {
    lf_node_t node;
    ring_t *to[LF_NODES_MAX];
    ring_t *inputs[LF_NODES_MAX];
    size_t input_count;
} stage_t;

typedef struct worker {
    pthread_t thread;
    stage_t *first, *end;
    atomic_bool *over;
} worker_t;

static inline void push(ring_t *ring, const lf_plain_t *message)
{
    const size_t written = atomic_load_explicit(&ring->written, memory_order_relaxed);
    ring->slots[written % RING_SLOTS] = *message;
    atomic_store_explicit(&ring->written, written + 1, memory_order_release);
}

static inline void post(void *stage, uint32_t to, const lf_plain_t *message)
{
    push(((stage_t *)stage)->to[to], message);
}

// A call for each message, as in any runtime.
__attribute__((noinline)) static bool handle(stage_t *stage, const lf_plain_t *message)
{
    return lf_node_handle(&stage->node, message, post, stage);
}

// False if nothing was waiting.
static bool poll_ring(stage_t *stage, ring_t *ring, atomic_bool *over)
{
    const size_t written = atomic_load_explicit(&ring->written, memory_order_acquire);
    if (ring->read == written)
        return false;
    for (size_t i = ring->read; i < written; i++) {
        if (handle(stage, &ring->slots[i % RING_SLOTS]))
            atomic_store(over, true);
    }
    ring->read = written;
    return true;
}

static void *work(void *argument)
{
    const worker_t *worker = argument;
    while (!atomic_load(worker->over)) {
        bool worked = false;
        for (stage_t *stage = worker->first; stage < worker->end; stage++) {
            for (size_t i = 0; i < stage->input_count; i++)
                worked |= poll_ring(stage, stage->inputs[i], worker->over);
        }
        if (!worked)
            sched_yield();
    }
    return NULL;
}

static size_t make_stages(const lf_trial_t *trial, stage_t *stages)
{
    lf_node_t nodes[LF_NODES_MAX];
    const size_t count = lf_nodes_make(trial, nodes);
    for (size_t to = 0; to < count; to++) {
        stages[to].node = nodes[to];
        for (size_t from = 0; from < count; from++) {
            if (!lf_node_sends_to(&nodes[from], &nodes[to]))
                continue;
            ring_t *ring = stages[from].to[to] = lf_alloc(sizeof *ring);
            stages[to].inputs[stages[to].input_count++] = ring;
            for (uint32_t n = lf_node_first_credits(&nodes[to]); n; n--)
                push(ring, &(lf_plain_t){.is_credit = true});
        }
    }
    return count;
}

lf_status_t lf_trial_ring(lf_trial_t *trial, lf_error_t *error LF_UNUSED)
{
    stage_t stages[LF_NODES_MAX] = {0};
    const size_t count = make_stages(trial, stages);
    worker_t workers[LF_NODES_MAX];
    atomic_bool over = false;

    const lf_bench_time_t start = lf_bench_now();
    const size_t worker_count = trial->workers;
    for (size_t i = 0; i < worker_count; i++) {
        workers[i] = (worker_t){.first = stages + count * i / worker_count,
                                .end = stages + count * (i + 1) / worker_count,
                                .over = &over};
        const int failure = pthread_create(&workers[i].thread, NULL, work, &workers[i]);
        LF_ASSERT(!failure);
    }
    for (size_t i = 0; i < worker_count; i++)
        pthread_join(workers[i].thread, NULL);
    trial->time = lf_bench_since(start);

    for (size_t i = 0; i < count; i++) {
        trial->sum += stages[i].node.sum;
        for (size_t input = 0; input < stages[i].input_count; input++)
            free(stages[i].inputs[input]);
    }
    return LF_OK;
}
