// How a fleet logs in, on the whole pipeline under the simulated scheduler.
#include "support/test.h"

#include "demo/open.h"
#include "pipeline.h"

enum {
    CLIENTS = 150,
};

typedef struct joined {
    uint64_t soon, in_the_end;
} joined_t;

static uint64_t in_world_after(lf_pipeline_t *pipeline, lf_metrics_t *metrics, uint64_t delay_ms)
{
    lf_pipeline_run(pipeline, delay_ms * LF_MILLISECOND);
    lf_readings_t readings;
    lf_metrics_read(metrics, &readings);
    return lf_readings_in_world(&readings);
}

// A client comes each millisecond, among creatures that keep physics ticking.
static joined_t join_with_a_stall(uint64_t stall_ms)
{
    lf_error_t error;
    lf_loc_t start;
    lf_dat_t *dat;
    assert_ok(lf_loc_parse("0xC85A0001 96 96 12", 0, &start, &error), &error);
    assert_ok(lf_demo_open_unless(NULL, &dat, &error), &error);
    const lf_pipeline_config_t config = {
        .dat = dat,
        .simulated = true,
        .metrics = lf_metrics_new(),
        .sandbox = {.demo_world = true, .start = &start, .creatures = 2, .solo = true},
        .session = {.account = "a%d", .password = "p"},
        .pilot = {.stay_ns = LF_NEVER,
                  .quiet = true,
                  .client_count = CLIENTS,
                  .join_interval_ns = LF_MILLISECOND},
    };
    lf_pipeline_t pipeline;
    assert_ok(lf_pipeline_open(&pipeline, &config, &error), &error);
    assert_ok(lf_system_start(pipeline.system, &error), &error);

    lf_pipeline_run(&pipeline, 60 * LF_MILLISECOND);
    lf_actor_pause(pipeline.shards[0].physics);
    lf_pipeline_run(&pipeline, stall_ms * LF_MILLISECOND);
    lf_actor_resume(pipeline.shards[0].physics);
    joined_t joined;
    joined.soon = in_world_after(&pipeline, config.metrics, 180 - stall_ms);
    joined.in_the_end = in_world_after(&pipeline, config.metrics, 200);

    assert_int_equal(lf_pipeline_close(&pipeline), 0);
    lf_metrics_free(config.metrics);
    lf_dat_close(dat);
    return joined;
}

static void logins_keep_their_rate_while_ticks_are_on_time(LF_UNUSED void **state)
{
    assert_int_equal(join_with_a_stall(0).soon, CLIENTS);
}

static void logins_are_spaced_out_behind_a_late_tick_and_all_get_in(LF_UNUSED void **state)
{
    const joined_t joined = join_with_a_stall(50);
    assert_in_range(joined.soon, 110, CLIENTS - 10);
    assert_int_equal(joined.in_the_end, CLIENTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logins_keep_their_rate_while_ticks_are_on_time),
        cmocka_unit_test(logins_are_spaced_out_behind_a_late_tick_and_all_get_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
