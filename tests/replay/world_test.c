// Recordings of the demo world, which carry it, and those of a user's files, which must not.
#include "visits.h"

#include <libgen.h>
#include <unistd.h>

#include "dat/image.h"
#include "demo/cache.h"
#include "demo/portable.h"
#include "host-common/recorded_world.h"

#define SAMPLE (LF_TEST_DATA "/recordings/version1_demo.rec")
#define SAMPLE_TRACE (LF_TEST_DATA "/recordings/version1_demo.jsonl")

static void assert_same_files(const char *first, const char *second)
{
    lf_expect_success(lf_process_run(LF_ARGS("cmp", first, second)));
}

// The line of the player's commit on that route.
static const json_t *commit_of(const json_t *trace, const char *route)
{
    size_t index;
    const json_t *line;
    json_array_foreach (trace, index, line) {
        const char *its_route = json_string_value(json_object_get(line, "route"));
        if (its_route && strcmp(its_route, route) == 0 &&
            strcmp(json_string_value(json_object_get(line, "event")), "commit") == 0)
            return line;
    }
    fail_msg("the trace has no commit of a %s", route);
    return NULL;
}

// Its generator made no houses and no dungeon. A release whose physics differs may diverge from it,
// but must play it to its end, and write a trace with the same keys.
static void sample_of_version_1_plays_in_the_world_that_it_carries(void **state)
{
    lf_process_t replay = LF_RUN("--replay", SAMPLE, "--json", "--trace", SECOND_TRACE(*state));
    assert_int_equal(lf_count_lines(replay.err), 1);
    assert_contains(replay.err, replay.exit_code ? "the replay diverges" : "The replay matches");
    assert_contains(replay.out, "\"event\":\"teleported\",\"position\":{\"cell\":\"0xC95B0026\"");
    assert_contains(replay.out, "\"event\":\"logged_off\"");

    json_t *old = lf_trace_load(SAMPLE_TRACE), *new = lf_trace_load(SECOND_TRACE(*state));
    assert_int_equal(json_integer_value(json_object_get(json_array_get(new, 0), "version")), 1);
    const char *key;
    const json_t *value;
    json_object_foreach (lf_unconst(commit_of(old, "portal")), key, value) {
        const json_t *now = json_object_get(commit_of(new, "portal"), key);
        assert_true(now && json_typeof(now) == json_typeof(value));
    }
    json_decref(old);
    json_decref(new);
    lf_process_free(&replay);
}

// "XDG_CACHE_HOME=..." for a cache in which the demo world is the test world, as if another
// release had generated it.
static char *plant_other_demo(void *folder)
{
    char *demo = NULL;
    lf_error_t error;
    assert_ok(lf_demo_folder(&demo, &error), &error);
    assert_ok(lf_folder_make(lf_scratch_path(folder, "cache/landfall"), &error), &error);
    char *name = lf_format("cache/landfall/%s", basename(demo));
    assert_int_equal(symlink(LF_TEST_WORLD, lf_scratch_path(folder, name)), 0);
    free(name);
    free(demo);
    return lf_format("XDG_CACHE_HOME=%s", lf_scratch_path(folder, "cache"));
}

static void recording_replays_exactly_after_the_generator_has_changed(void **state)
{
    char *cache = plant_other_demo(*state);
    lf_expect_success(lf_process_run(LF_ARGS("env", cache, LF_HEADLESS, "run", "--sim", "1",
                                             "--script", VISIT_SCRIPT, "--record",
                                             RECORDING(*state), "--trace", FIRST_TRACE(*state))));
    free(cache);

    lf_process_t replay = LF_RUN("--replay", RECORDING(*state), "--trace", SECOND_TRACE(*state));
    assert_contains(replay.err, "The replay matches the recording");
    lf_expect_success(replay);
    assert_same_files(FIRST_TRACE(*state), SECOND_TRACE(*state));
}

static lf_recording_t *open_recording(const char *path)
{
    lf_recording_t *recording = NULL;
    lf_error_t error;
    assert_ok(lf_recording_open(path, &recording, &error), &error);
    return recording;
}

static lf_dat_t *world_of(const char *path, bool drawn)
{
    lf_recording_t *recording = open_recording(path);
    lf_dat_t *dat = NULL;
    lf_error_t error;
    assert_ok(lf_recorded_world_open(recording, NULL, drawn, &dat, &error), &error);
    lf_recording_close(recording);
    return dat;
}

static lf_vec3_t mean_colour(const lf_dat_t *dat, uint32_t id, uint32_t *width)
{
    lf_arena_t arena = {0};
    lf_image_t image;
    lf_error_t error;
    assert_ok(lf_dat_load_image(dat, id, &arena, &image, &error), &error);
    const size_t count = (size_t)image.width * image.height;
    lf_vec3_t sum = {0};
    for (const lf_rgba_t *pixel = image.pixels; pixel < image.pixels + count; pixel++)
        sum = lf_vec3_add(sum, lf_vec3(pixel->r, pixel->g, pixel->b));
    *width = image.width;
    lf_arena_free(&arena);
    return lf_vec3_scale(sum, 1 / (float)count);
}

static lf_status_t compare_picture(void *worlds, const lf_dat_entry_t *entry,
                                   LF_UNUSED lf_error_t *error)
{
    lf_dat_t *const *sharp_and_shrunk = worlds;
    uint32_t width;
    const lf_vec3_t sharp = mean_colour(sharp_and_shrunk[0], entry->id, &width);
    assert_vec3_near(mean_colour(sharp_and_shrunk[1], entry->id, &width), sharp.x, sharp.y, sharp.z,
                     20);
    assert_in_range(width, 1, 32);
    return LF_OK;
}

static void window_draws_the_demo_world_only_if_it_is_the_recorded_one(void **state)
{
    lf_expect_success(LF_RUN("--sim", "1", "--seconds", "0", "--record", RECORDING(*state)));
    lf_dat_t *worlds[] = {world_of(RECORDING(*state), true), world_of(RECORDING(*state), false),
                          world_of(SAMPLE, true)};
    assert_contains(lf_dat_path(worlds[0], LF_DAT_PORTAL), "landfall/demo-");
    assert_contains(lf_dat_path(worlds[1], LF_DAT_PORTAL), "run.rec/");
    assert_contains(lf_dat_path(worlds[2], LF_DAT_PORTAL), "version1_demo.rec/");

    const uint32_t first = (uint32_t)LF_DAT_TEXTURE << 24;
    lf_error_t error;
    assert_ok(lf_dat_each(worlds[0], LF_DAT_PORTAL, first, first | 0xFFFFFF, compare_picture,
                          worlds, &error),
              &error);
    for (size_t i = 0; i < LF_COUNT(worlds); i++)
        lf_dat_close(worlds[i]);
}

static void users_own_files_are_never_carried(void **state)
{
    lf_record(*state, "--sim", "1", "--seconds", "0");
    lf_recording_t *recording = open_recording(RECORDING(*state));
    assert_int_equal(lf_recording_header(recording)->world.size, 0);
    lf_recording_close(recording);
    lf_assert_one_error(LF_RUN("--replay", RECORDING(*state)), "name their folder with --dat");
}

static void other_dat_files_get_one_line(void **state)
{
    lf_assert_one_error(lf_replay(*state, SAMPLE), "it carries its world, so leave out --dat");

    lf_record(*state, "--sim", "1", "--seconds", "0");
    char *demo = NULL;
    lf_error_t error;
    assert_ok(lf_demo_folder(&demo, &error), &error);
    lf_assert_one_error(LF_RUN("--replay", RECORDING(*state), "--dat", demo),
                        "was recorded with other DAT files");
    free(demo);
}

static lf_process_t replay_carrying(void *folder, const void *world, size_t size)
{
    const lf_recording_header_t header = {.world = lf_reader(world, size), .client_count = 1};
    lf_memory_sink_t file = lf_memory_sink();
    assert_true(lf_recording_finish(lf_recording_create(&file.sink, "it", &header)));
    lf_memory_sink_save(&file, RECORDING(folder));
    return LF_RUN("--replay", RECORDING(folder));
}

static void world_that_is_cut_forged_or_too_large_gets_one_line(void **state)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(SAMPLE, &file, &error), &error);
    lf_assert_one_error(
        LF_RUN("--replay", lf_scratch_write(*state, "cut.rec", file.bytes, file.size / 2)),
        "cut.rec is cut short within its header");
    lf_mapping_close(&file);

    const uint32_t no_zlib[] = {100, 4, 0}, huge[] = {LF_PORTABLE_MAX_FILE_BYTES + 1, 4, 0};
    lf_assert_one_error(replay_carrying(*state, no_zlib, sizeof no_zlib), "run.rec is damaged");
    lf_assert_one_error(replay_carrying(*state, huge, sizeof huge), "over the limit of 134217728");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(sample_of_version_1_plays_in_the_world_that_it_carries),
        lf_scratch_test(recording_replays_exactly_after_the_generator_has_changed),
        lf_scratch_test(window_draws_the_demo_world_only_if_it_is_the_recorded_one),
        lf_scratch_test(users_own_files_are_never_carried),
        lf_scratch_test(other_dat_files_get_one_line),
        lf_scratch_test(world_that_is_cut_forged_or_too_large_gets_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
