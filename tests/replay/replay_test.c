// A run and its replay, as users make them.
#include "visits.h"

#include <signal.h>
#include <unistd.h>

#include "pipeline.h"
#include "scene/scene.h"

static void live_run_and_its_replay_give_one_trace(void **state)
{
    const char *script = lf_scratch_text(*state, "bot.lua",
                                         "bot.command('@spawn 5')\n"
                                         "bot.run(0.3)\n"
                                         "bot.command('@teleloc 0xC95B0001 [10 10 12.005]')\n"
                                         "assert(bot.wait_for('teleported', 30))\n");
    lf_record(*state, "--script", script, "--latency", "5", "--load-delay", "20");
    lf_assert_replays(*state);
}

static void crowd_under_loss_and_slow_loads_replays(void **state)
{
    for (char seed[] = "1"; seed[0] <= '3'; seed[0]++) {
        lf_record(*state, "--sim", seed, "--script", VISIT_SCRIPT, "--clients", seed, "--loss",
                  "0.1", "--latency", "200", "--load-delay", "500");
        lf_assert_replays(*state);
    }
}

static void played_capture_replays(void **state)
{
    lf_record(*state, "--sim", "1", "--play", (LF_TEST_DATA "/wire/clean.pcap"));
    lf_assert_replays(*state);
}

static void recording_does_not_change_a_seeds_run(void **state)
{
    lf_record(*state, "--sim", "4", "--script", VISIT_SCRIPT);
    lf_expect_success(LF_RUN("--dat", (LF_TEST_WORLD), "--sim", "4", "--script", VISIT_SCRIPT,
                             "--trace", SECOND_TRACE(*state)));
    lf_expect_success(lf_process_run(LF_ARGS("cmp", FIRST_TRACE(*state), SECOND_TRACE(*state))));
}

static void replay_may_find_the_dat_files_elsewhere(void **state)
{
    // Placement's words for a missing landblock name the folder.
    const char *script = lf_scratch_text(*state, "bot.lua",
                                         "bot.command('@teleloc 0x10100001 [10 10 0]')\n"
                                         "assert(bot.wait_for('unplaceable', 30))\n");
    lf_record(*state, "--sim", "1", "--script", script);
    const char *link = lf_scratch_path(*state, "elsewhere");
    assert_int_equal(symlink(LF_TEST_WORLD, link), 0);
    lf_process_t replay = LF_RUN("--dat", link, "--replay", RECORDING(*state));
    assert_contains(replay.err, "elsewhere");
    lf_expect_success(replay);
}

// Drops the player over the dungeon's pit, and gives the height at which it comes to rest.
static double fall_into_the_pit(void *folder, const char *preparation)
{
    char *text = lf_format("%s\n"
                           "bot.command('@teleloc 0x00070108 [30 -40 2.5]')\n"
                           "assert(bot.wait_for('teleported', 30))\n"
                           "bot.wait(4)\n",
                           preparation);
    lf_record(folder, "--sim", "1", "--start", "0x00070108 [30 -43.5 0.005]", "--script",
              lf_scratch_text(folder, "bot.lua", text));
    free(text);
    lf_assert_replays(folder);

    json_t *trace = lf_trace_load(SECOND_TRACE(folder));
    const json_t *last_report = json_array_get(trace, json_array_size(trace) - 2);
    const double z = json_real_value(json_array_get(json_object_get(last_report, "origin"), 2));
    json_decref(trace);
    return z;
}

static void body_rests_on_a_servers_object_over_a_pit_in_the_replay_too(void **state)
{
    const char *lid = "bot.command('@door 0x00070108 [30 -41.25 0.3] 0.7071068 -0.7071068 0 0')\n"
                      "assert(bot.wait_for('object_added', 30))";
    assert_near(fall_into_the_pit(*state, ""), -5.995, 0.01);
    assert_near(fall_into_the_pit(*state, lid), 0.405, 0.01);
}

static bool holds_a_steer(const char *path)
{
    lf_recording_t *recording = NULL;
    if (lf_recording_open(path, &recording, NULL) != LF_OK)
        return false;
    bool found = false;
    for (lf_step_t step; !found && lf_recording_next(recording, &step, NULL) == LF_READ_STEP;)
        found = step.type == LF_TYPE_steer;
    lf_recording_close(recording);
    return found;
}

static void killed_process_replays_up_to_the_cut(void **state)
{
    const char *script = lf_scratch_text(*state, "bot.lua", "bot.run(600)");
    lf_process_t run = lf_process_start(RECORD_ARGS(*state, "--script", script));
    for (int tries = 0; !holds_a_steer(RECORDING(*state)); tries++) {
        assert_true(tries < 6000);
        usleep(10000);
    }
    kill(run.pid, SIGKILL);
    lf_process_wait(&run);
    lf_process_free(&run);

    lf_process_t replay = lf_replay(*state, RECORDING(*state));
    assert_contains(replay.err, "run.rec is cut short at");
    assert_contains(replay.out, "\"event\":\"entered\"");
    lf_expect_success(replay);

    // Either file may have been a moment ahead of the other.
    char *first = lf_text_of(FIRST_TRACE(*state));
    char *second = lf_text_of(SECOND_TRACE(*state));
    const size_t shared = LF_MIN(strlen(first), (size_t)(strrchr(second, '{') - second));
    assert_contains(second, "\"event\":\"commit\"");
    assert_memory_equal(first, second, shared);
    free(first);
    free(second);
}

static lf_process_t serve_test_world(char address[32])
{
    lf_process_t server =
        lf_process_start(LF_ARGS(LF_HEADLESS, "serve", "--port", "0", "--dat", (LF_TEST_WORLD)));
    assert_int_equal(fscanf(server.output, "The sandbox is ready on %31s", address), 1);
    return server;
}

static void client_that_gave_up_on_its_server_does_so_again(void **state)
{
    char address[32], line[16];
    lf_process_t server = serve_test_world(address);
    const char *script = lf_scratch_text(*state, "bot.lua", "print('in') bot.wait(600)");
    lf_process_t run = lf_process_start(RECORD_ARGS(
        *state, "--server", address, "--account", "me", "--password-file",
        lf_scratch_text(*state, "password", "swordfish"), "--script", script, "--no-reconnect"));
    assert_non_null(fgets(line, sizeof line, run.output));
    lf_serve_stop(&server);
    lf_process_wait(&run);
    assert_exit_code(&run, 1);
    lf_process_free(&run);

    lf_process_t replay = lf_replay(*state, RECORDING(*state));
    assert_contains(replay.out, "\"event\":\"error\"");
    assert_contains(replay.err, "The replay matches");
    assert_exit_code(&replay, 1);
    lf_process_free(&replay);
}

static bool file_holds(const char *path, const char *text)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    const bool holds = memmem(file.bytes, file.size, text, strlen(text));
    lf_mapping_close(&file);
    return holds;
}

static void recording_holds_no_password(void **state)
{
    char address[32];
    lf_process_t server = serve_test_world(address);
    const char *script = lf_scratch_text(*state, "bot.lua",
                                         "bot.command('@passwd swordfish marlinspike')\n"
                                         "bot.say('Good morning')\n"
                                         "repeat local line = bot.wait_for('chat', 30)\n"
                                         "until line.text == 'Good morning'\n");
    lf_record(*state, "--server", address, "--account", "me", "--password-file",
              lf_scratch_text(*state, "password", "swordfish\n"), "--script", script);
    lf_serve_stop(&server);

    assert_true(file_holds(RECORDING(*state), "Good morning"));
    assert_false(file_holds(RECORDING(*state), "swordfish"));
    assert_false(file_holds(RECORDING(*state), "marlinspike"));
    lf_assert_replays(*state);
}

static void full_disk_is_reported_and_the_run_goes_on(void **state)
{
    lf_assert_one_error(LF_RUN("--dat", (LF_TEST_WORLD), "--record", "/dev/full"),
                        "cannot write /dev/full: No space left on device");

    lf_process_t run = lf_process_run(
        LF_ARGS("prlimit", "--fsize=4000", LF_HEADLESS, "run", "--dat", (LF_TEST_WORLD), "--sim",
                "1", "--json", "--script", VISIT_SCRIPT, "--record", RECORDING(*state)));
    assert_contains(run.out, "\"event\":\"logged_off\"");
    lf_assert_one_error(run, "run.rec: File too large; the rest is lost");
}

static void options_that_cannot_apply_are_wrong_usage(LF_UNUSED void **state)
{
    const char *const *const lines[] = {
        LF_ARGS(LF_HEADLESS, "run", "--record", "x", "--clients", "2", "--shards", "2"),
        LF_ARGS(LF_HEADLESS, "run", "--replay", "x", "--record", "x"),
        LF_ARGS(LF_HEADLESS, "run", "--replay", "x", "--script", "bot.lua"),
    };
    for (size_t i = 0; i < LF_COUNT(lines); i++) {
        lf_process_t run = lf_process_run(lines[i]);
        assert_exit_code(&run, 2);
        lf_process_free(&run);
    }
}

// ---- With a second viewer, as in a window

typedef struct window {
    lf_scene_t scene;
    size_t poses;
} window_t;

static bool watch(void *state, const lf_message_t *message)
{
    window_t *window = state;
    assert_int_equal(message->client, 1);
    window->poses += lf_as_pose(message) != NULL;
    lf_scene_receive(&window->scene, message);
    return true;
}

static void stop_watching(void *window)
{
    lf_scene_clear(&((window_t *)window)->scene);
}

static void slow_window_paces_a_headless_recording_and_watches_its_first_client(void **state)
{
    lf_record(*state, "--sim", "1", "--script", VISIT_SCRIPT, "--clients", "2");
    lf_error_t error;
    lf_dat_t *dat = NULL;
    lf_recording_t *recording = NULL;
    assert_ok(lf_dat_open(LF_TEST_WORLD, &dat, &error), &error);
    assert_ok(lf_recording_open(RECORDING(*state), &recording, &error), &error);
    lf_pipeline_config_t config = {
        .dat = dat, .callers = LF_CALLERS_RENDER, .pilot = {.stay_ns = LF_NEVER}};
    assert_ok(lf_pipeline_configure_replay(&config, recording, &error), &error);
    lf_pipeline_t pipeline;
    assert_ok(lf_pipeline_open(&pipeline, &config, &error), &error);

    static const lf_behaviour_t viewer = {.receive = watch, .stop = stop_watching};
    window_t window = {.scene = {.actor = pipeline.render}};
    lf_actor_become(pipeline.render, &viewer, &window);
    lf_streaming_install(pipeline.render_streaming, &(lf_streaming_config_t){0});
    assert_ok(lf_system_start(pipeline.system, &error), &error);

    const uint64_t frame_ns = 70 * LF_MILLISECOND;
    for (uint64_t frame = 1; lf_pipeline_run(&pipeline, frame_ns) != LF_RUN_OVER; frame++) {
        assert_int_equal(lf_system_now(pipeline.system), frame * frame_ns);
        (frame % 3 ? lf_actor_pause : lf_actor_resume)(pipeline.render);
    }
    assert_true(window.poses > 10);
    assert_int_equal(lf_pipeline_close(&pipeline), 0);
    assert_false(pipeline.journal_failed);
    lf_recording_close(recording);
    lf_dat_close(dat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(live_run_and_its_replay_give_one_trace),
        lf_scratch_test(crowd_under_loss_and_slow_loads_replays),
        lf_scratch_test(played_capture_replays),
        lf_scratch_test(recording_does_not_change_a_seeds_run),
        lf_scratch_test(replay_may_find_the_dat_files_elsewhere),
        lf_scratch_test(body_rests_on_a_servers_object_over_a_pit_in_the_replay_too),
        lf_scratch_test(killed_process_replays_up_to_the_cut),
        lf_scratch_test(client_that_gave_up_on_its_server_does_so_again),
        lf_scratch_test(recording_holds_no_password),
        lf_scratch_test(full_disk_is_reported_and_the_run_goes_on),
        cmocka_unit_test(options_that_cannot_apply_are_wrong_usage),
        lf_scratch_test(slow_window_paces_a_headless_recording_and_watches_its_first_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
