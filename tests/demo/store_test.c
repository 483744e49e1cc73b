// Writing DAT files, and keeping them in the user's cache.
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "dat/dat.h"
#include "demo/cache.h"
#include "demo/open.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    FIRST_ID = 0x0E000000,
    LARGE_RECORD_BYTES = 2 * 1024 * 1024,
    NOBODY = 65534,
};

static lf_error_t error;

static lf_dat_t *open_folder(const char *folder)
{
    lf_dat_t *dat = NULL;
    assert_ok(lf_dat_open(folder, &dat, &error), &error);
    return dat;
}

static lf_dat_t *save_and_open(lf_builder_t *builder, const char *folder)
{
    assert_ok(lf_builder_save(builder, folder, &error), &error);
    lf_builder_free(builder);
    return open_folder(folder);
}

static void records_read_back_whatever_blocks_they_end_in(void **state)
{
    const uint32_t longest = 3 * 256;
    lf_builder_t builder = {0};
    for (uint32_t length = 0; length <= longest; length++) {
        lf_writer_t *record = lf_builder_cell(&builder, FIRST_ID + length);
        for (uint32_t i = 0; i < length; i++)
            lf_write_u8(record, (uint8_t)(i + length));
    }
    lf_dat_t *dat = save_and_open(&builder, *state);

    for (uint32_t length = 0; length <= longest; length++) {
        lf_dat_entry_t entry;
        uint8_t *bytes = NULL;
        assert_ok(lf_dat_find(dat, LF_DAT_CELL, FIRST_ID + length, &entry, &error), &error);
        assert_ok(lf_dat_read(dat, &entry, &bytes, &error), &error);
        assert_int_equal(entry.size, sizeof entry.id + length);
        assert_memory_equal(bytes, &entry.id, sizeof entry.id);
        for (uint32_t i = 0; i < length; i++)
            assert_int_equal(bytes[sizeof entry.id + i], (uint8_t)(i + length));
        free(bytes);
    }
    lf_dat_close(dat);
}

static lf_status_t expect_next_id(void *context, const lf_dat_entry_t *entry,
                                  LF_UNUSED lf_error_t *failure)
{
    uint32_t *next = context;
    assert_int_equal(entry->id, *next);
    ++*next;
    return LF_OK;
}

// With the iteration record, 60 records fill one node and 3,842 fill two levels.
static void directory_lists_every_record_as_it_gains_levels(void **state)
{
    static const uint32_t counts[] = {0, 60, 61, 62, 123, 3842, 3843, 9000};
    for (size_t i = 0; i < LF_COUNT(counts); i++) {
        lf_builder_t builder = {0};
        for (uint32_t k = counts[i]; k > 0; k--)
            lf_builder_cell(&builder, FIRST_ID + k - 1);
        lf_dat_t *dat = save_and_open(&builder, *state);
        uint32_t next = FIRST_ID;
        assert_ok(lf_dat_each(dat, LF_DAT_CELL, 0, 2 * FIRST_ID, expect_next_id, &next, &error),
                  &error);
        assert_int_equal(next - FIRST_ID, counts[i]);
        lf_dat_close(dat);
    }
}

static void files_have_retails_iterations(void **state)
{
    lf_dat_t *dat = save_and_open(&(lf_builder_t){0}, *state);
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_PORTAL), 7101);
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_CELL), 7101);
    lf_dat_close(dat);
}

// Each generation adds a byte to this file, in whichever process it runs.
static const char *tally_path;

static void generate(lf_builder_t *builder)
{
    const int tally = open(tally_path, O_WRONLY | O_APPEND | O_CLOEXEC);
    assert_int_equal(write(tally, "+", 1), 1);
    close(tally);
    lf_builder_portal(builder, FIRST_ID);
    lf_write_zeros(lf_builder_cell(builder, FIRST_ID), LARGE_RECORD_BYTES);
}

static off_t generations(void)
{
    struct stat facts;
    assert_int_equal(stat(tally_path, &facts), 0);
    return facts.st_size;
}

static int cache_setup(void **state)
{
    if (lf_scratch_setup(state) != 0)
        return -1;
    tally_path = lf_scratch_text(*state, "tally", "");
    return setenv("XDG_CACHE_HOME", lf_scratch_path(*state, "cache"), true);
}

#define cache_test(test) cmocka_unit_test_setup_teardown(test, cache_setup, lf_scratch_teardown)

// Whether the cache gives a folder with the whole world in it.
static bool gets_whole_world(const char *version)
{
    char *folder = NULL;
    lf_dat_t *dat = NULL;
    lf_dat_entry_t entry;
    uint8_t *bytes = NULL;
    const bool whole = lf_demo_cache_get(version, generate, &folder, &error) == LF_OK &&
                       lf_dat_open(folder, &dat, &error) == LF_OK &&
                       lf_dat_find(dat, LF_DAT_CELL, FIRST_ID, &entry, &error) == LF_OK &&
                       lf_dat_read(dat, &entry, &bytes, &error) == LF_OK;
    free(bytes);
    lf_dat_close(dat);
    free(folder);
    return whole;
}

static bool exists(void *scratch, const char *name)
{
    return access(lf_scratch_path(scratch, name), F_OK) == 0;
}

static int count_versions(void *scratch)
{
    DIR *root = opendir(lf_scratch_path(scratch, "cache/landfall"));
    assert_non_null(root);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(root));)
        count += strncmp(entry->d_name, "demo-", 5) == 0;
    closedir(root);
    return count;
}

// Runs a check in another process, which ends with 0 if it holds.
static pid_t start(bool (*check)(void))
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(!check());
    return child;
}

static int finish(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void world_is_generated_at_first_use_only(void **state)
{
    assert_true(gets_whole_world("one"));
    assert_true(gets_whole_world("one"));
    assert_int_equal(generations(), 1);
    assert_true(exists(*state, "cache/landfall/demo-one"));
}

static void new_version_replaces_the_old_and_spares_other_files(void **state)
{
    assert_true(gets_whole_world("one"));
    lf_dat_t *in_use = open_folder(lf_scratch_path(*state, "cache/landfall/demo-one"));
    lf_scratch_text(*state, "cache/landfall/notes", "mine");
    assert_int_equal(symlink(*state, lf_scratch_path(*state, "cache/landfall/demo-link")), 0);

    assert_true(gets_whole_world("two"));
    assert_int_equal(generations(), 2); // The tally lies behind the link.
    assert_false(exists(*state, "cache/landfall/demo-one"));
    assert_true(exists(*state, "cache/landfall/notes"));

    lf_dat_entry_t entry;
    assert_ok(lf_dat_find(in_use, LF_DAT_CELL, FIRST_ID, &entry, &error), &error);
    lf_dat_close(in_use);
}

static void world_that_lost_a_file_is_generated_again(void **state)
{
    assert_true(gets_whole_world("one"));
    assert_int_equal(unlink(lf_scratch_path(*state, "cache/landfall/demo-one/client_cell_1.dat")),
                     0);
    assert_true(gets_whole_world("one"));
    assert_int_equal(generations(), 2);
}

static bool first_run(void)
{
    return gets_whole_world("one");
}

static void damaged_demo_world_is_generated_again(LF_UNUSED void **state)
{
    char *folder;
    lf_dat_t *dat;
    assert_ok(lf_demo_folder(&folder, &error), &error);
    char *path = lf_format("%s/client_cell_1.dat", folder);
    assert_int_equal(truncate(path, 5000), 0);
    assert_int_equal(lf_demo_open_unless(folder, &dat, &error), LF_CORRUPT);
    assert_ok(lf_demo_open_unless(NULL, &dat, &error), &error);
    lf_dat_close(dat);
    free(path);
    free(folder);
}

static void first_runs_at_once_share_one_generation(void **state)
{
    pid_t children[6];
    for (size_t i = 0; i < LF_COUNT(children); i++)
        children[i] = start(first_run);
    for (size_t i = 0; i < LF_COUNT(children); i++)
        assert_int_equal(finish(children[i]), 0);
    assert_int_equal(generations(), 1);
    assert_int_equal(count_versions(*state), 1);
}

// The portal file fits, and the cell file does not.
static void on_running_out_of_room(void (*handler)(int))
{
    signal(SIGXFSZ, handler);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGE_RECORD_BYTES / 2, LARGE_RECORD_BYTES / 2});
}

static void die(LF_UNUSED int signal_number)
{
    raise(SIGKILL);
}

static bool killed_while_writing(void)
{
    on_running_out_of_room(die);
    return first_run();
}

static void run_that_is_killed_leaves_nothing_in_the_way(void **state)
{
    assert_int_equal(finish(start(killed_while_writing)), 128 + SIGKILL);
    assert_int_equal(count_versions(*state), 1);
    assert_false(exists(*state, "cache/landfall/demo-one"));

    assert_true(gets_whole_world("one"));
    assert_int_equal(count_versions(*state), 1);
}

static bool fails_for_want_of_room(void)
{
    on_running_out_of_room(SIG_IGN);
    return !first_run() && strstr(error.text, "client_cell_1.dat: File too large");
}

static void failed_write_is_reported_and_cleaned_up(void **state)
{
    assert_int_equal(finish(start(fails_for_want_of_room)), 0);
    assert_int_equal(count_versions(*state), 0);
}

static bool reads_but_cannot_write(void)
{
    if (geteuid() == 0 && setuid(NOBODY) != 0) // Root may write anywhere.
        return false;
    return gets_whole_world("one") && !gets_whole_world("two") &&
           strstr(error.text, "Permission denied; set XDG_CACHE_HOME");
}

static void read_only_cache_serves_what_it_has_and_explains_the_rest(void **state)
{
    const char *root = lf_scratch_path(*state, "cache/landfall");
    const mode_t mask = umask(022);
    assert_true(gets_whole_world("one"));
    umask(mask);
    assert_int_equal(chmod(*state, 0755) | chmod(root, 0555), 0);
    assert_int_equal(chmod(lf_scratch_path(*state, "cache/landfall/demo.lock"), 0444), 0);
    const int exit_code = finish(start(reads_but_cannot_write));
    assert_int_equal(chmod(root, 0755), 0);
    assert_int_equal(exit_code, 0);
}

static void cache_that_is_not_a_folder_is_named(void **state)
{
    const char *path = lf_scratch_text(*state, "cache", "");
    assert_false(gets_whole_world("one"));
    assert_contains(error.text, path);
    assert_contains(error.text, "Not a directory");
}

static void cache_falls_back_on_the_home_folder(void **state)
{
    setenv("XDG_CACHE_HOME", "relative", true);
    setenv("HOME", *state, true);
    assert_true(gets_whole_world("one"));
    assert_true(exists(*state, ".cache/landfall/demo-one"));

    unsetenv("HOME");
    assert_false(gets_whole_world("one"));
    assert_contains(error.text, "set HOME or XDG_CACHE_HOME");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(records_read_back_whatever_blocks_they_end_in),
        lf_scratch_test(directory_lists_every_record_as_it_gains_levels),
        lf_scratch_test(files_have_retails_iterations),
        cache_test(world_is_generated_at_first_use_only),
        cache_test(new_version_replaces_the_old_and_spares_other_files),
        cache_test(world_that_lost_a_file_is_generated_again),
        cache_test(damaged_demo_world_is_generated_again),
        cache_test(first_runs_at_once_share_one_generation),
        cache_test(run_that_is_killed_leaves_nothing_in_the_way),
        cache_test(failed_write_is_reported_and_cleaned_up),
        cache_test(read_only_cache_serves_what_it_has_and_explains_the_rest),
        cache_test(cache_that_is_not_a_folder_is_named),
        cache_test(cache_falls_back_on_the_home_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
