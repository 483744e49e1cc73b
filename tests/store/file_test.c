// The store's file: where it is, and what it survives.
#include <signal.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "support/runs.h"

#define DEFAULT_FILE "XDG_DATA_HOME/landfall/store.sqlite"
#define COUNT "print(select(2, bot.store.update('n', function(n) return (n or 0) + 1 end)))"

static void assert_printed(lf_process_t run, const char *output)
{
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
}

static lf_process_t simulate(void *folder, const char *store, const char *script)
{
    return LF_RUN("--sim", "1", "--quiet", "--store", store, "--script",
                  lf_scratch_text(folder, "bot.lua", script));
}

static lf_process_t start_live(const char *store, const char *script)
{
    return lf_process_start(
        LF_ARGS(LF_HEADLESS, "run", "--quiet", "--store", store, "--script", script));
}

static sqlite3 *open_and_run(const char *path, const char *sql)
{
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    return database;
}

static void assert_next_line(const lf_process_t *run, const char *expected)
{
    char line[64];
    assert_non_null(fgets(line, sizeof line, run->output));
    assert_string_equal(line, expected);
}

static void the_sample_of_version_1_is_read(void **folder)
{
    lf_mapping_t sample;
    lf_error_t error;
    assert_ok(lf_mapping_open(LF_TEST_DATA "/stores/version-1.sqlite", &sample, &error), &error);
    const char *copy = lf_scratch_write(*folder, "store", sample.bytes, sample.size);
    lf_mapping_close(&sample);
    const char *script = LF_TEST_DATA "/stores/version-1.lua";
    assert_printed(LF_RUN("--sim", "1", "--store", copy, "--script", script), "10\tshared\n");
    assert_printed(LF_RUN("--sim", "1", "--script", script, "--", "write"), "10\tshared\n");
}

static void only_a_server_has_a_file_and_the_sandbox_keeps_apart(void **folder)
{
    const char *file = lf_scratch_path(*folder, DEFAULT_FILE);
    const char *script = lf_scratch_text(*folder, "count.lua", COUNT);
    assert_printed(LF_RUN("--sim", "1", "--script", script), "1\n");
    assert_printed(LF_RUN("--script", script), "1\n");
    assert_printed(simulate(*folder, file, "print(bot.store.get('n'))"), "nil\n");
    assert_int_not_equal(access(file, F_OK), 0);

    char address[32];
    lf_process_t server = lf_serve(address);
    assert_printed(LF_RUN("--server", address, "--account", "wanderer", "--password-file",
                          lf_scratch_text(*folder, "password", "secret"), "--script", script),
                   "1\n");
    lf_serve_stop(&server);
    struct stat facts;
    assert_int_equal(stat(file, &facts), 0);
    assert_int_equal(facts.st_mode & ACCESSPERMS, S_IRUSR | S_IWUSR);
    assert_printed(simulate(*folder, file, COUNT), "1\n");
    assert_printed(simulate(*folder, file, COUNT), "2\n");
}

static void two_processes_share_it_and_a_kill_loses_nothing(void **folder)
{
    const char *store = lf_scratch_path(*folder, "store");
    const char *script = lf_scratch_text(*folder, "count.lua", "while true do " COUNT " end");
    lf_process_t runs[] = {start_live(store, script), start_live(store, script)};
    bool seen[1 << 16] = {0};
    long highest = 0;
    for (size_t i = 0; i < 20; i++) {
        char line[32];
        assert_non_null(fgets(line, sizeof line, runs[i % 2].output));
        const long count = strtol(line, NULL, 10);
        assert_in_range(count, 1, LF_COUNT(seen) - 1);
        assert_false(seen[count]);
        seen[count] = true;
        highest = LF_MAX(highest, count);
    }
    for (size_t i = 0; i < LF_COUNT(runs); i++) {
        kill(runs[i].pid, SIGKILL);
        lf_process_wait(&runs[i]);
        lf_process_free(&runs[i]);
    }
    lf_process_t after = simulate(*folder, store, COUNT);
    assert_exit_code(&after, 0);
    assert_true(strtol(after.out, NULL, 10) > highest);
    lf_process_free(&after);
}

static void a_full_disk_fails_the_set_and_keeps_the_rest(void **folder)
{
    const char *store = lf_scratch_path(*folder, "store");
    assert_printed(simulate(*folder, store, COUNT), "1\n");
    const char *script =
        lf_scratch_text(*folder, "full.lua",
                        "print((bot.store.set('n', ('x'):rep(1e6))), bot.store.get('n'))" COUNT);
    lf_process_t run =
        lf_process_run(LF_ARGS("sh", "-c", "ulimit -f 200; exec \"$@\"", "sh", LF_HEADLESS, "run",
                               "--sim", "1", "--store", store, "--script", script));
    assert_contains(run.err, "'n' was not stored");
    assert_printed(run, "false\t1\n2\n");
}

static void only_the_caller_waits_for_a_locked_file(void **folder)
{
    const char *store = lf_scratch_path(*folder, "store");
    sqlite3 *other = open_and_run(store, "BEGIN IMMEDIATE");
    lf_process_t run = start_live(
        store, lf_scratch_text(*folder, "bot.lua",
                               "bot.after(0, function() print(bot.face(90)) end) " COUNT));
    assert_next_line(&run, "true\n");
    sqlite3_close(other);
    lf_process_wait(&run);
    assert_printed(run, "1\n");
}

// The lock keeps the first finalizer waiting until the script has begun to close.
static void the_last_finalizer_follows_one_that_was_waiting(void **folder)
{
    const char *store = lf_scratch_path(*folder, "store");
    sqlite3 *other = open_and_run(store, "BEGIN IMMEDIATE");
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        "local function last_words() print(bot.store.set('k', 1)) end\n"
        "KEEP = setmetatable({}, {__gc = last_words}) setmetatable({}, {__gc = last_words})\n"
        "bot.after(0, function() collectgarbage() end) bot.face(90)\n");
    lf_process_t run = lf_process_start(
        LF_ARGS(LF_HEADLESS, "run", "--json", "--store", store, "--script", script));
    char line[1024];
    do
        assert_non_null(fgets(line, sizeof line, run.output));
    while (!strstr(line, "logged_off"));
    sqlite3_close(other);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    assert_int_equal(lf_count_lines(run.out), 2);
    assert_null(strstr(run.out, "false"));
    lf_process_free(&run);
}

static void what_is_no_store_of_this_version_is_left_alone(void **folder)
{
    const char *notes = lf_scratch_text(*folder, "notes", "These are somebody's notes.\n");
    lf_assert_one_error(simulate(*folder, notes, COUNT), "is not a store");
    lf_assert_one_error(simulate(*folder, *folder, COUNT), "is not a store");
    const char *other = lf_scratch_path(*folder, "other");
    sqlite3_close(open_and_run(other, "CREATE TABLE entries (a)"));
    lf_assert_one_error(simulate(*folder, other, COUNT), "is not a store");

    const char *store = lf_scratch_path(*folder, "store");
    assert_printed(simulate(*folder, store, COUNT), "1\n");
    lf_process_t run = LF_RUN("--sim", "1", "--trace", store);
    assert_exit_code(&run, 2);
    lf_process_free(&run);
    sqlite3_close(open_and_run(store, "UPDATE entries SET value = x'0A02000000010101'"));
    lf_assert_one_error(simulate(*folder, store, "bot.store.get('n')"), "is damaged");
    sqlite3_close(open_and_run(store, "PRAGMA user_version = 2"));
    lf_assert_one_error(simulate(*folder, store, COUNT), "of version 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_sample_of_version_1_is_read),
        lf_scratch_test(only_a_server_has_a_file_and_the_sandbox_keeps_apart),
        lf_scratch_test(two_processes_share_it_and_a_kill_loses_nothing),
        lf_scratch_test(a_full_disk_fails_the_set_and_keeps_the_rest),
        lf_scratch_test(only_the_caller_waits_for_a_locked_file),
        lf_scratch_test(the_last_finalizer_follows_one_that_was_waiting),
        lf_scratch_test(what_is_no_store_of_this_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
