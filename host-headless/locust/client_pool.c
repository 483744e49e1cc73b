#include "host-headless/locust/client_pool.h"

#include "proto/messages.h"

typedef enum berth {
    EMPTY,
    RUNNING,
    STOPPING,
    ABANDONED, // its client ended by itself
} berth_t;

struct lf_client_pool {
    const lf_pipeline_t *pipeline;
    lf_actor_t *actor;
    uint32_t first_client, capacity, wanted, present;
    berth_t berths[];
};

static void settle(lf_client_pool_t *pool, uint32_t index)
{
    const uint32_t client = pool->first_client + index;
    const lf_address_t pilot = lf_pipeline_pilot_of(pool->pipeline, client);
    const bool is_wanted = index < pool->wanted;
    berth_t *berth = &pool->berths[index];
    if (is_wanted && *berth == EMPTY) {
        lf_send_start_client(pool->actor, pilot, client, &(Lf__StartClient){0});
        *berth = RUNNING;
        pool->present++;
    } else if (!is_wanted && *berth == RUNNING) {
        lf_send_quit(pool->actor, pilot, client, &(Lf__Quit){0});
        *berth = STOPPING;
    } else if (!is_wanted && *berth == ABANDONED) {
        *berth = EMPTY;
    }
}

static void on_client_gone(lf_client_pool_t *pool, uint32_t client,
                           LF_UNUSED const Lf__ClientGone *gone)
{
    const uint32_t index = client - pool->first_client;
    LF_ASSERT(index < pool->capacity);
    pool->berths[index] = pool->berths[index] == STOPPING ? EMPTY : ABANDONED;
    pool->present--;
    settle(pool, index);
}

LF_HANDLERS(receive, lf_client_pool_t, { LF_ON(client_gone, on_client_gone); })

lf_client_pool_t *lf_client_pool_install(lf_pipeline_t *pipeline, uint32_t capacity)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = free};
    lf_client_pool_t *pool = lf_alloc(sizeof *pool + capacity * sizeof *pool->berths);
    pool->pipeline = pipeline;
    pool->capacity = capacity;
    pool->actor = lf_system_add(
        pipeline->system, &(lf_actor_options_t){.name = "client_pool", .worker = LF_WORKER_HOST});
    lf_actor_become(pool->actor, &behaviour, pool);
    return pool;
}

void lf_client_pool_renumber(lf_client_pool_t *pool, uint32_t first_client)
{
    LF_ASSERT(!pool->wanted && !pool->present);
    pool->first_client = first_client;
}

void lf_client_pool_want(lf_client_pool_t *pool, uint32_t count)
{
    LF_ASSERT(count <= pool->capacity && (pool->first_client || !count));
    const uint32_t low = LF_MIN(count, pool->wanted), high = LF_MAX(count, pool->wanted);
    pool->wanted = count;
    for (uint32_t index = low; index < high; index++)
        settle(pool, index);
}

uint32_t lf_client_pool_present(const lf_client_pool_t *pool)
{
    return pool->present;
}
