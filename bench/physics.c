// The physics suite: the cases of tests/data, timed with their landblocks loaded.
#include "bench/bench.h"
#include "collision/probe.h"
#include "game/object.h"

#define DATA LF_SOURCE_DIR "/tests/data"

enum {
    PASSES = 15,
    QUICK_PASSES = 2,
    REPEATS = 10, // of each placement and sweep
    REGISTRATIONS = 20000,
};

typedef struct cases {
    lf_probe_t *probe;
    LF_ARRAY(lf_case_t) list;
} cases_t;

// Does the part of a case that is timed, and gives the number of operations.
typedef size_t operation_t(lf_case_t *self);

static size_t place(lf_case_t *self)
{
    for (int i = 0; i < REPEATS; i++)
        lf_body_place(self->mover, &self->plan.position, self->flags);
    return REPEATS;
}

static size_t sweep(lf_case_t *self)
{
    lf_position_t end;
    for (int i = 0; i < REPEATS; i++)
        lf_body_try_move(self->mover, self->offset, &end);
    return REPEATS;
}

static size_t drive(lf_case_t *self)
{
    size_t ticks = 0;
    LF_ARRAY_EACH (const lf_case_leg_t, leg, &self->legs) {
        lf_case_drive(self, leg);
        ticks += leg->ticks;
    }
    return ticks;
}

static lf_status_t add_case(void *context, json_t *source, lf_error_t *error)
{
    cases_t *cases = context;
    lf_case_t loaded;
    const lf_status_t status = lf_case_load(cases->probe, source, &loaded, error);
    if (status == LF_OK)
        LF_ARRAY_PUSH(&cases->list, loaded);
    return status;
}

static double time_pass(const cases_t *cases, operation_t *operation)
{
    LF_ARRAY_EACH (lf_case_t, each, &cases->list)
        lf_case_start(each);

    size_t count = 0;
    const lf_bench_time_t start = lf_bench_now();
    LF_ARRAY_EACH (lf_case_t, each, &cases->list)
        count += operation(each);
    return (double)lf_bench_since(start).cpu_ns / (double)count;
}

static lf_status_t time_cases(const lf_bench_t *bench, lf_probe_t *probe, const char *name,
                              const char *path, operation_t *operation, lf_error_t *error)
{
    cases_t cases = {.probe = probe};
    const lf_status_t status = lf_json_each_line(path, add_case, &cases, error);
    if (status == LF_OK) {
        double best_ns = INFINITY;
        for (int pass = bench->quick ? QUICK_PASSES : PASSES; pass > 0; pass--)
            best_ns = fmin(best_ns, time_pass(&cases, operation));
        lf_bench_report(bench, name, best_ns, "ns");
    }
    LF_ARRAY_EACH (lf_case_t, each, &cases.list)
        lf_case_free(each);
    LF_ARRAY_FREE(&cases.list);
    return status;
}

// One body goes to and fro between two cells, which all the others share.
static void time_registering(const lf_bench_t *bench, const lf_landblock_t *town,
                             const lf_model_t *model, size_t count)
{
    const lf_position_t spots[] = {
        {0xA9B40025, {108, 108, 94}, LF_QUAT_IDENTITY},
        {0xA9B4001D, {84, 108, 94}, LF_QUAT_IDENTITY},
    };
    lf_world_t *world = lf_world_create();
    lf_world_install(world, town);
    lf_body_t **bodies = lf_alloc_array(count, sizeof *bodies);
    for (size_t i = 0; i < count; i++) {
        bodies[i] = lf_body_create(world, model, 0, 1);
        lf_body_put(bodies[i], &spots[i % 2]);
    }

    double best_ns = INFINITY;
    for (int pass = bench->quick ? QUICK_PASSES : PASSES; pass > 0; pass--) {
        const lf_bench_time_t start = lf_bench_now();
        for (int i = 0; i < REGISTRATIONS; i++)
            lf_body_put(bodies[count / 2], &spots[i % 2]);
        best_ns = fmin(best_ns, (double)lf_bench_since(start).cpu_ns / REGISTRATIONS);
    }
    char *name = lf_format("register.among_%zu", count);
    lf_bench_report(bench, name, best_ns, "ns");
    free(name);

    for (size_t i = 0; i < count; i++)
        lf_body_destroy(bodies[i]);
    free(bodies);
    lf_world_destroy(world);
}

static lf_status_t time_crowds(const lf_bench_t *bench, const lf_dat_t *dat, lf_error_t *error)
{
    lf_catalog_t *catalog = NULL;
    lf_landblock_t *town = NULL;
    const lf_model_t *human = NULL;
    lf_status_t status = lf_catalog_open(dat, &catalog, error);
    if (status == LF_OK)
        status = lf_landblock_load(catalog, 0xA9B4, &town, error);
    if (status == LF_OK)
        status = lf_model_load(catalog, LF_HUMAN_SETUP, &human, error);
    if (status == LF_OK) {
        time_registering(bench, town, human, 10);
        time_registering(bench, town, human, 10000);
    }
    lf_model_release(human);
    lf_landblock_free(town);
    lf_catalog_close(catalog);
    return status;
}

lf_status_t lf_bench_physics(const lf_bench_t *bench, lf_error_t *error)
{
    lf_dat_t *dat = NULL;
    lf_probe_t *probe = NULL;
    lf_status_t status = lf_dat_open(DATA "/world", &dat, error);
    if (status == LF_OK)
        status = lf_probe_open(dat, &probe, error);
    if (status == LF_OK)
        status = time_cases(bench, probe, "place", DATA "/physics/place.jsonl", place, error);
    if (status == LF_OK)
        status = time_cases(bench, probe, "sweep", DATA "/physics/sweep.jsonl", sweep, error);
    if (status == LF_OK)
        status = time_cases(bench, probe, "tick", DATA "/physics/drive.jsonl", drive, error);
    if (status == LF_OK)
        status = time_crowds(bench, dat, error);
    lf_probe_close(probe);
    lf_dat_close(dat);
    return status;
}
