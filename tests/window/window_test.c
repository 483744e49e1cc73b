// The real window, under Xvfb: what its keys do, and what its pixels show.
#include <string.h>

#include "base/file.h"
#include "geom/loc.h"
#include "screen.h"

#define OPEN_GROUND "0xA9B40025 [100 100 94.005]"
#define MIDDLE ((lf_patch_t){47, 50, 53, 62})

static bool is_grass(lf_rgba_t pixel)
{
    return pixel.g > pixel.r + 15 && pixel.g > pixel.b + 25;
}

static bool is_black(lf_rgba_t pixel)
{
    return pixel.r + pixel.g + pixel.b < 10;
}

// The test world in the late morning, with the player at `start`.
static const char *photograph(void *folder, const char *start, uint32_t cell, lf_vec3_t eye,
                              float heading, const char *pitch)
{
    const char *path = lf_scratch_path(folder, "shot.png");
    const lf_loc_text_t loc =
        lf_loc_format(&(lf_position_t){cell, eye, lf_quat_from_heading(heading)});
    lf_run_ok(LF_WINDOW("--dat", (LF_TEST_WORLD), "--sim", "1", "--seconds", "0", "--hour", "11.3",
                        "--start", start, "--eye", loc.text, "--pitch", pitch, "--no-overlay",
                        "--screenshot", path));
    return path;
}

static void keys_move_the_player_and_the_camera_follows(void **state)
{
    const char *script = lf_scratch_text(
        *state, "watch.lua",
        "local start = bot.position()\n"
        "local function await(what, has_happened)\n"
        "    print('awaiting ' .. what)\n"
        "    repeat bot.wait(0.1) until has_happened(bot.position())\n"
        "end\n"
        "await('a run', function(at) return at.y > start.y + 1 end)\n"
        "await('a step', function(at) return at.x < start.x - 0.5 end)\n"
        "assert(bot.position().heading == 0)\n"
        "await('a turn', function(at) return at.heading > 5 and at.heading < 180 end)\n"
        "local last = start\n"
        "await('rest', function(at)\n"
        "    local before = last\n"
        "    last = at\n"
        "    return at.heading == before.heading and at.x == before.x\n"
        "end)\n"
        "bot.face(270)\n"
        "bot.wait(1) -- for the camera to swing round\n");
    const char *shot = lf_scratch_path(*state, "shot.png");
    lf_process_t window = lf_process_start(
        LF_WINDOW("--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, "--script", script, "--seconds",
                  "60", "--no-overlay", "--hour", "11.3", "--screenshot", shot));
    lf_await_line(&window, "a run");
    LF_KEYS("keydown", "w");
    lf_await_line(&window, "a step");
    LF_KEYS("keyup", "w", "keydown", "z");
    lf_await_line(&window, "a turn");
    LF_KEYS("keyup", "z", "keydown", "Right");
    lf_await_line(&window, "rest");
    LF_KEYS("keyup", "Right");
    lf_process_wait(&window);
    assert_exit_code(&window, 0);
    lf_process_free(&window);

    assert_true(lf_share_of(shot, MIDDLE, lf_is_tunic) > 0.4);
    assert_true(lf_share_of(shot, (lf_patch_t){0, 0, 100, 10}, lf_is_sky) > 0.5);
}

static char *read_text(const char *path)
{
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, SIZE_MAX / 2, &text, &error), &error);
    return text;
}

static void a_simulation_gives_the_headless_trace_whatever_keys_are_pressed(void **state)
{
    const char *script = lf_scratch_text(
        *state, "trip.lua",
        "print('off we go') bot.run(1) bot.command('@force 0xC85A0025 [100 100 12.005]')\n"
        "assert(bot.wait_for('forced', 10)) bot.run(0.3)\n"
        "bot.command('@force 0xC85A0025 [110 100 12.005]') assert(bot.wait_for('forced', 10))\n"
        "bot.command('@teleloc 0x00070109 [30 -68 -5.995]') bot.run(0.5)\n"
        "assert(bot.position().cell == 0x00070109 or bot.wait_for('teleported', 10))\n");
    const char *seen = lf_scratch_path(*state, "window.jsonl");
    const char *unseen = lf_scratch_path(*state, "headless.jsonl");
    const char *shot = lf_scratch_path(*state, "shot.png");
    lf_process_t window =
        lf_process_start(LF_WINDOW("--sim", "7", "--loss", "0.05", "--script", script, "--trace",
                                   seen, "--workings", "--screenshot", shot));
    lf_await_line(&window, "off we go");
    LF_KEYS("keydown", "d");
    lf_process_wait(&window);
    LF_KEYS("keyup", "d");
    assert_exit_code(&window, 0);
    lf_process_free(&window);
    lf_run_ok(LF_ARGS(LF_HEADLESS, "run", "--sim", "7", "--loss", "0.05", "--script", script,
                      "--trace", unseen));

    char *want = read_text(unseen), *got = read_text(seen);
    assert_contains(want, "\"force\"");
    assert_contains(want, "\"portal\"");
    assert_string_equal(got, want);
    free(want);
    free(got);
    assert_true(lf_share_of(shot, LF_EVERYWHERE, is_black) < 0.01);
}

static void a_cellar_is_not_painted_over_by_the_grass_that_passes_through_it(void **state)
{
    const char *shot =
        photograph(*state, OPEN_GROUND, 0xA9B4010A, lf_vec3(57.8f, 136.3f, 96.2f), 195, "-22");
    const lf_patch_t hatch = {53, 50, 62, 95}, doorway = {42, 20, 50, 30};
    assert_true(lf_share_of(shot, doorway, is_grass) > 0.9);
    assert_near(lf_share_of(shot, hatch, is_grass), 0, 0);
    assert_true(lf_share_of(shot, hatch, is_black) < 0.01);
}

static void a_body_shows_through_a_doorway_and_not_through_a_wall(void **state)
{
    const char *in_doorway = "0xA9B4002E [131.4 126.35 94.205]";
    const char *shot =
        photograph(*state, in_doorway, 0xA9B4002E, lf_vec3(133, 122.5f, 96), 335, "-6");
    assert_true(lf_share_of(shot, (lf_patch_t){50, 46, 55, 58}, lf_is_tunic) > 0.6);
    assert_near(lf_share_of(shot, (lf_patch_t){43, 25, 64, 80}, is_grass), 0, 0);

    shot = photograph(*state, in_doorway, 0xA9B4002E, lf_vec3(134, 143, 95), 189, "0");
    assert_near(lf_share_of(shot, (lf_patch_t){40, 40, 60, 70}, lf_is_tunic), 0, 0);
    assert_near(lf_share_of(shot, (lf_patch_t){45, 40, 55, 50}, lf_is_sky), 0, 0);
}

static bool is_brick(lf_rgba_t pixel)
{
    return pixel.r > pixel.g + 50 && pixel.g < pixel.b + 30;
}

// The demo world, once the player has run a script.
static const char *photograph_town(void *folder, const char *start, const char *script,
                                   const char *eye, const char *pitch)
{
    const char *path = lf_scratch_path(folder, "shot.png");
    lf_run_ok(LF_WINDOW("--sim", "1", "--hour", "10", "--start", start, "--script",
                        lf_scratch_text(folder, "act.lua", script), "--eye", eye, "--pitch", pitch,
                        "--no-overlay", "--screenshot", path));
    return path;
}

#define OPEN_THE_DOOR "bot.wait(0.3) assert(bot.use(bot.find('Door'))) bot.wait(1)"

static void a_door_in_town_hides_what_is_behind_it_until_it_swings_open(void **state)
{
    const char *in_the_inn = "0xA9B40114 [67.8 37.17 94.155]";
    const char *eye = "0xA9B40012 [74.5 37.2 95.6] 0.7071 0 0 0.7071";
    const lf_patch_t chest = {48, 52, 51, 58};
    const char *shot = photograph_town(*state, in_the_inn, "bot.wait(0.3)", eye, "0");
    assert_near(lf_share_of(shot, chest, lf_is_tunic), 0, 0);
    shot = photograph_town(*state, in_the_inn, OPEN_THE_DOOR, eye, "0");
    assert_true(lf_share_of(shot, chest, lf_is_tunic) > 0.3);
}

static void a_cellar_in_town_shows_from_the_street_though_paving_passes_through_it(void **state)
{
    const char *shot = photograph_town(*state, "0xA9B30020 [81.8 183 94.005]", OPEN_THE_DOOR,
                                       "0xA9B30020 [79.8 182.6 96.3] 0.8192 0 0 0.5736", "-17");
    assert_true(lf_share_of(shot, (lf_patch_t){50, 52, 56, 54}, is_brick) > 0.4);
}

static void a_dungeon_has_neither_sky_nor_terrain(void **state)
{
    const char *shot =
        photograph(*state, OPEN_GROUND, 0x00070108, lf_vec3(32, -44.5f, 2.5f), 335, "-22");
    assert_true(lf_share_of(shot, LF_EVERYWHERE, lf_is_sky) < 0.001); // but for the lamps' flames
    assert_near(lf_share_of(shot, LF_EVERYWHERE, is_grass), 0, 0);
    assert_true(lf_share_of(shot, LF_EVERYWHERE, is_black) < 0.05);
}

static void without_a_display_or_opengl_one_line_names_the_headless_host(LF_UNUSED void **state)
{
    const char *lacks[] = {"DISPLAY=", "DISPLAY=nowhere", "MESA_GL_VERSION_OVERRIDE=3.1"};
    for (size_t i = 0; i < LF_COUNT(lacks); i++)
        lf_assert_one_error(lf_process_run(LF_ARGS("env", lacks[i], LF_GFX, "--seconds", "0")),
                            "landfall-headless");
}

static void a_missing_dat_file_or_a_bad_size_is_named(void **state)
{
    lf_assert_one_error(lf_process_run(LF_WINDOW("--dat", *state, "--seconds", "0")),
                        "client_portal.dat");
    lf_process_t window = lf_process_run(LF_ARGS(LF_GFX, "--size", "640x"));
    assert_exit_code(&window, 2);
    assert_contains(window.err, "--size");
    lf_process_free(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(keys_move_the_player_and_the_camera_follows),
        lf_scratch_test(a_simulation_gives_the_headless_trace_whatever_keys_are_pressed),
        lf_scratch_test(a_cellar_is_not_painted_over_by_the_grass_that_passes_through_it),
        lf_scratch_test(a_body_shows_through_a_doorway_and_not_through_a_wall),
        lf_scratch_test(a_door_in_town_hides_what_is_behind_it_until_it_swings_open),
        lf_scratch_test(a_cellar_in_town_shows_from_the_street_though_paving_passes_through_it),
        lf_scratch_test(a_dungeon_has_neither_sky_nor_terrain),
        cmocka_unit_test(without_a_display_or_opengl_one_line_names_the_headless_host),
        lf_scratch_test(a_missing_dat_file_or_a_bad_size_is_named),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
