// The streaming suite: landblocks of the demo world, asked of a streaming actor on its own thread.
#include "streaming/streaming.h"
#include "actor/system.h"
#include "bench/bench.h"
#include "demo/land/terrain.h"
#include "demo/open.h"
#include "geom/cell_id.h"

enum {
    RADIUS = 12,
    PASSES = 7,
};

typedef struct asker {
    lf_actor_t *actor;
    lf_address_t streaming;
    uint32_t awaited, failed;
} asker_t;

static void on_loaded(asker_t *self, LF_UNUSED uint32_t client, const Lf__Loaded *loaded)
{
    self->failed += !loaded->handle;
    lf_handle_release(self->actor, loaded->handle);
    if (--self->awaited == 0)
        lf_actor_end_run(self->actor);
}

LF_HANDLERS(receive, asker_t, { LF_ON(loaded, on_loaded); })

// Gives landblocks a second.
static double load_around_town(lf_system_t *system, asker_t *asker, int radius)
{
    const lf_bench_time_t start = lf_bench_now();
    for (int east = -radius; east <= radius; east++) {
        for (int north = -radius; north <= radius; north++, asker->awaited++) {
            const uint16_t id = lf_landblock_id(lf_landblock_x(LF_TERRAIN_TOWN) + east,
                                                lf_landblock_y(LF_TERRAIN_TOWN) + north);
            lf_send_load(asker->actor, asker->streaming, 0, &(Lf__Load){.id = id});
        }
    }
    const uint32_t count = asker->awaited;
    lf_system_run(system, LF_NEVER);
    return count / lf_seconds(lf_bench_since(start).wall_ns);
}

typedef struct rates {
    double town, cold, cached;
} rates_t;

static lf_status_t run_pass(const lf_streaming_config_t *config, rates_t *best, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive};
    lf_system_t *system = lf_system_new_live(&lf_schema);
    lf_actor_t *streaming = lf_system_add(system, &(lf_actor_options_t){.name = "streaming"});
    asker_t asker = {
        .actor = lf_system_add(system, &(lf_actor_options_t){"asker", LF_WORKER_HOST, .shard = 1}),
        .streaming = lf_actor_address(streaming)};
    lf_streaming_install(streaming, config);
    lf_actor_become(asker.actor, &behaviour, &asker);

    lf_status_t status = lf_system_start(system, error);
    if (status == LF_OK) {
        best->town = fmax(best->town, load_around_town(system, &asker, 0));
        best->cold = fmax(best->cold, load_around_town(system, &asker, RADIUS));
        best->cached = fmax(best->cached, load_around_town(system, &asker, RADIUS));
    }
    if (asker.failed)
        status = lf_fail(error, LF_CORRUPT, "%u landblocks did not load", asker.failed);
    lf_system_destroy(system);
    return status;
}

lf_status_t lf_bench_streaming(const lf_bench_t *bench, lf_error_t *error)
{
    lf_dat_t *dat = NULL;
    lf_streaming_config_t config = {.cache_bytes = SIZE_MAX};
    lf_status_t status = lf_demo_open_unless(NULL, &dat, error);
    if (status == LF_OK)
        status = lf_catalog_open(dat, &config.catalog, error);
    config.dat = dat;

    rates_t best = {0};
    for (int pass = 0; pass < (bench->quick ? 1 : PASSES) && status == LF_OK; pass++)
        status = run_pass(&config, &best, error);
    if (status == LF_OK) {
        lf_bench_report(bench, "landblock_loads", best.cold, "/s");
        lf_bench_report(bench, "landblock_loads.cached", best.cached, "/s");
        lf_bench_report(bench, "town_landblock", 1e6 / best.town, "us");
    }
    if (config.catalog)
        lf_catalog_close(config.catalog);
    lf_dat_close(dat);
    return status;
}
