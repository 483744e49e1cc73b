#include "streaming/streaming.h"

#include "base/alloc.h"
#include "collision/landblock.h"
#include "dat/tables/rulebook.h"
#include "motion/shape.h"
#include "proto_values/handles.h"
#include "streaming/cache.h"

enum {
    PRIORITIES = 32, // lower priorities all share the last queue
};

typedef struct lf_streaming lf_streaming_t;

typedef struct request {
    TAILQ_ENTRY(request) link;
    lf_streaming_t *streaming;
    Lf__Load load;
    lf_address_t asker;
    uint32_t client;
    lf_timer_t delay;
} request_t;

typedef TAILQ_HEAD(, request) queue_t;

struct lf_streaming {
    lf_actor_t *actor;
    lf_streaming_config_t config;
    lf_cache_t cache;
    queue_t delayed;
    queue_t due[PRIORITIES];
    lf_timer_t step;
};

static lf_status_t load_landblock(void *context, const Lf__Load *load, void **data, size_t *bytes,
                                  lf_error_t *error)
{
    const lf_streaming_config_t *config = context;
    lf_landblock_t *landblock = NULL;
    const lf_status_t status =
        lf_landblock_load(config->catalog, (uint16_t)load->id, &landblock, error);
    *data = landblock;
    *bytes = status == LF_OK ? lf_landblock_bytes(landblock) : 0;
    return status;
}

static lf_status_t load_shape(void *context, const Lf__Load *load, void **data, size_t *bytes,
                              lf_error_t *error)
{
    const lf_streaming_config_t *config = context;
    lf_shape_t *shape = NULL;
    const lf_status_t status =
        lf_shape_load(config->dat, config->catalog, load->id, load->detail, &shape, error);
    *data = shape;
    *bytes = status == LF_OK ? lf_shape_bytes(shape) : 0;
    return status;
}

static lf_status_t load_table(void *context, const Lf__Load *load, void **data, size_t *bytes,
                              lf_error_t *error)
{
    const lf_streaming_config_t *config = context;
    *data = lf_unconst(lf_dat_rule_table(config->dat, (lf_rule_table_t)load->id));
    *bytes = 0; // Evicting it would free nothing.
    return *data ? LF_OK : lf_fail(error, LF_NOT_FOUND, "the DAT files have no such table");
}

static void answer(lf_streaming_t *self, request_t *request)
{
    const lf_cached_t *entry =
        lf_cache_get(&self->cache, &self->config.loaders[request->load.kind], &request->load);
    lf_send_loaded(self->actor, request->asker, request->client,
                   &(Lf__Loaded){.load = &request->load,
                                 .handle = lf_handle_retain(self->actor, entry->handle),
                                 .failure = entry->failure,
                                 .damaged = entry->damaged});
    free(request);
}

// Handles one request a turn, so that its answer leaves and a more urgent request can come in. A
// cached request takes a turn too, so that a simulation's order does not depend on what is cached.
static void on_step(void *context, LF_UNUSED uint32_t client)
{
    lf_streaming_t *self = context;
    for (queue_t *queue = self->due; queue < self->due + PRIORITIES; queue++) {
        request_t *request = TAILQ_FIRST(queue);
        if (request) {
            TAILQ_REMOVE(queue, request, link);
            answer(self, request);
            lf_timer_after(&self->step, 0);
            return;
        }
    }
}

static void enqueue(lf_streaming_t *self, request_t *request)
{
    TAILQ_INSERT_TAIL(&self->due[LF_MIN(request->load.priority, PRIORITIES - 1)], request, link);
    if (!lf_timer_is_set(&self->step))
        lf_timer_after(&self->step, 0);
}

static void on_delay_over(void *context, LF_UNUSED uint32_t client)
{
    request_t *request = context;
    TAILQ_REMOVE(&request->streaming->delayed, request, link);
    enqueue(request->streaming, request);
}

static void on_load(lf_streaming_t *self, uint32_t client, const Lf__Load *load)
{
    LF_ASSERT((size_t)load->kind < LF_STREAMING_MAX_KINDS && self->config.loaders[load->kind].load);
    request_t *request = lf_alloc(sizeof *request);
    *request = (request_t){.streaming = self,
                           .load = *load,
                           .asker = lf_actor_sender(self->actor),
                           .client = client,
                           .delay = lf_timer(self->actor, on_delay_over, request, client)};

    uint64_t delay_ns = load->slowed ? self->config.delay_ns : 0;
    if (self->config.jitter_ns)
        delay_ns += lf_random_u64(lf_actor_random(self->actor)) % self->config.jitter_ns;
    if (delay_ns) {
        TAILQ_INSERT_TAIL(&self->delayed, request, link);
        lf_timer_after(&request->delay, delay_ns);
    } else {
        enqueue(self, request);
    }
}

LF_HANDLERS(receive, lf_streaming_t, { LF_ON(load, on_load); })

static void free_queue(queue_t *queue)
{
    for (request_t *request = TAILQ_FIRST(queue), *next; request; request = next) {
        next = TAILQ_NEXT(request, link);
        free(request);
    }
}

static void stop(void *state)
{
    lf_streaming_t *self = state;
    free_queue(&self->delayed);
    for (size_t i = 0; i < PRIORITIES; i++)
        free_queue(&self->due[i]);
    lf_cache_free(&self->cache);
    free(self);
}

void lf_streaming_install(lf_actor_t *actor, const lf_streaming_config_t *config)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_streaming_t *self = lf_alloc(sizeof *self);
    self->actor = actor;
    self->config = *config;
    self->config.loaders[LF__LOAD__KIND__LANDBLOCK] =
        (lf_loader_t){&lf_landblock_kind, load_landblock, &self->config};
    self->config.loaders[LF__LOAD__KIND__SHAPE] =
        (lf_loader_t){&lf_shape_kind, load_shape, &self->config};
    self->config.loaders[LF__LOAD__KIND__TABLE] =
        (lf_loader_t){&lf_table_kind, load_table, &self->config};
    lf_cache_init(&self->cache, actor,
                  config->cache_bytes ? config->cache_bytes : LF_STREAMING_CACHE_BYTES);
    TAILQ_INIT(&self->delayed);
    for (size_t i = 0; i < PRIORITIES; i++)
        TAILQ_INIT(&self->due[i]);
    self->step = lf_timer(actor, on_step, self, 0);
    lf_actor_become(actor, &behaviour, self);
}
