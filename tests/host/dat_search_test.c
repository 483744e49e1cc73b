// Where the game's files are looked for when a server is named and they are not.
#include "host-common/dat_search.h"

#include <unistd.h>

#include "base/file.h"
#include "support/runs.h"

#define INSTALLED "drive_c/Turbine/Asheron's Call"

// Makes the scratch folder the user's home, but for the cache that holds the demo world.
static void move_in(void *folder)
{
    char *cache = lf_format("%s/.cache", getenv("HOME"));
    setenv("XDG_CACHE_HOME", cache, false);
    free(cache);
    setenv("HOME", folder, true);
    const char *const others[] = {"WINEPREFIX", "OPENAC_DAT_DIR", "HOLTBURGER_DATS", "AC_DATA_DIR"};
    for (size_t i = 0; i < LF_COUNT(others); i++)
        unsetenv(others[i]);
}

static void assert_finds(const char *in_path, const char *in_origin)
{
    lf_dat_t *dat;
    char *origin;
    bool demo_world;
    lf_error_t error;
    assert_ok(lf_dat_search(&dat, &origin, &demo_world, &error), &error);
    assert_contains(lf_dat_path(dat, LF_DAT_PORTAL), in_path);
    assert_contains(origin, in_origin);
    lf_dat_close(dat);
    free(origin);
}

static void with_none_installed_the_demo_world_says_where_they_were_sought(void **folder)
{
    move_in(*folder);
    assert_finds("/landfall/demo-", "/.wine/" INSTALLED ", ");
}

static void those_under_wine_are_found_and_a_variable_goes_first(void **folder)
{
    move_in(*folder);
    assert_int_equal(lf_folder_make(lf_scratch_path(*folder, ".wine/drive_c/Turbine"), NULL),
                     LF_OK);
    assert_int_equal(symlink(LF_TEST_WORLD, lf_scratch_path(*folder, ".wine/" INSTALLED)), 0);
    assert_finds("/.wine/" INSTALLED, "ours are those in");
    setenv("AC_DATA_DIR", LF_TEST_WORLD, true);
    assert_finds(LF_TEST_WORLD, LF_TEST_WORLD);
}

static lf_process_t serve_test_world(char address[32])
{
    lf_process_t server =
        lf_process_start(LF_ARGS(LF_HEADLESS, "serve", "--port", "0", "--dat", (LF_TEST_WORLD)));
    assert_int_equal(fscanf(server.output, "The sandbox is ready on %31s", address), 1);
    return server;
}

static void assert_refused(lf_process_t run, const char *words)
{
    assert_null(strstr(run.err, "created"));
    lf_assert_one_error(run, words);
}

// The test world has the retail files' iterations.
static void another_world_than_the_servers_is_refused_before_a_character_is_made(void **folder)
{
    move_in(*folder);
    setenv("LANDFALL_PASSWORD", "secret", true);
    char address[32];
    lf_process_t server = serve_test_world(address);
    assert_refused(LF_RUN("--server", address, "--account", "ann"), "/.wine/" INSTALLED ", ");
    lf_serve_stop(&server);

    server = lf_serve(address);
    assert_refused(LF_RUN("--dat", (LF_TEST_WORLD), "--server", address, "--account", "ann"),
                   "the server refused our DAT files");
    lf_serve_stop(&server);
}

static void with_nothing_to_do_a_server_is_only_entered_and_a_new_character_is_named(void **folder)
{
    move_in(*folder);
    setenv("LANDFALL_PASSWORD", "secret", true);
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_process_t run = LF_RUN("--server", address, "--account", "ann", "--quiet");
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "");
    assert_string_equal(run.err, "the account has no character, so Ann is being created\n");
    lf_process_free(&run);

    run = LF_RUN("--server", address, "--account", "bob%d", "--clients", "2", "--json");
    assert_exit_code(&run, 0);
    assert_contains(run.out, "\"event\":\"creating\",\"name\":\"Bob2\"}");
    assert_contains(run.out, "\"client\":2,\"event\":\"logged_off\"");
    assert_null(strstr(run.out, "\"print\""));
    lf_process_free(&run);
    lf_serve_stop(&server);
}

static void the_tour_does_not_take_found_files_for_the_demo_world(void **folder)
{
    move_in(*folder);
    setenv("AC_DATA_DIR", LF_TEST_WORLD, true);
    setenv("LANDFALL_PASSWORD", "secret", true);
    char address[32];
    lf_process_t server = serve_test_world(address);
    lf_process_t tour = LF_RUN("--server", address, "--account", "ann", "--tour", "--seconds", "4");
    lf_serve_stop(&server);
    assert_exit_code(&tour, 0);
    assert_contains(tour.out, " m, to 0xA9B4");
    lf_process_free(&tour);
}

static void damaged_ones_stop_a_run_that_names_a_server_and_no_other(void **folder)
{
    move_in(*folder);
    setenv("WINEPREFIX", *folder, true);
    assert_int_equal(lf_folder_make(lf_scratch_path(*folder, INSTALLED), NULL), LF_OK);
    lf_scratch_text(*folder, INSTALLED "/Client_Portal.dat", "not one");
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_assert_one_error(LF_RUN("--server", address, "--account", "ann"), "Client_Portal.dat");
    lf_serve_stop(&server);
    lf_assert_prints(*folder, "print(bot.status())", "playing\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(with_none_installed_the_demo_world_says_where_they_were_sought),
        lf_scratch_test(those_under_wine_are_found_and_a_variable_goes_first),
        lf_scratch_test(another_world_than_the_servers_is_refused_before_a_character_is_made),
        lf_scratch_test(with_nothing_to_do_a_server_is_only_entered_and_a_new_character_is_named),
        lf_scratch_test(the_tour_does_not_take_found_files_for_the_demo_world),
        lf_scratch_test(damaged_ones_stop_a_run_that_names_a_server_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
