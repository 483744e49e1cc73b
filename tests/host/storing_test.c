// What a run writes, where it cannot: nothing stored is lost, and nothing half written is used.
#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/destination.h"
#include "base/file.h"
#include "support/runs.h"

#define EARLIER "an earlier run's\n"

// A limit on the size of files stands in for a full disk.
#define RUN_WITHIN(bytes, ...)                                                                     \
    lf_process_run(LF_ARGS("prlimit", ("--fsize=" #bytes), LF_HEADLESS, "run", "--sim", "1",       \
                           "--json", __VA_ARGS__))

static void assert_is_the_earlier_one(const char *path)
{
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, sizeof EARLIER, &text, &error), &error);
    assert_string_equal(text, EARLIER);
    free(text);
}

static void assert_no_drafts(void *folder)
{
    glob_t found;
    assert_int_equal(glob(lf_scratch_path(folder, "*.part"), 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

static void a_run_that_fails_at_its_start_spares_earlier_files(void **folder)
{
    const char *trace = lf_scratch_text(*folder, "trace", EARLIER);
    const char *recording = lf_scratch_text(*folder, "recording", EARLIER);
    const char *report = lf_scratch_text(*folder, "report", EARLIER);
    const char *messages = lf_scratch_text(*folder, "messages", EARLIER);
    const char *nowhere = lf_scratch_path(*folder, "no/such");
    const char *const mistakes[][2] = {
        {"--script", nowhere},  {"--script", trace},     {"--dat", nowhere},
        {"--play", nowhere},    {"--route", nowhere},    {"--trace", nowhere},
        {"--trace", *folder},   {"--record", nowhere},   {"--report", nowhere},
        {"--trace", recording}, {"--messages", nowhere}, {"--messages", trace},
    };
    for (size_t i = 0; i < LF_COUNT(mistakes); i++) {
        lf_process_t run =
            LF_RUN("--dat", (LF_TEST_WORLD), "--trace", trace, "--record", recording, "--report",
                   report, "--messages", messages, mistakes[i][0], mistakes[i][1]);
        assert_in_range(run.exit_code, 1, 2);
        assert_int_equal(lf_count_lines(run.err), 1);
        assert_is_the_earlier_one(trace);
        assert_is_the_earlier_one(recording);
        assert_is_the_earlier_one(report);
        assert_is_the_earlier_one(messages);
        lf_process_free(&run);
    }
}

static void a_recording_with_no_room_for_its_world_spares_the_earlier_one(void **folder)
{
    const char *recording = lf_scratch_text(*folder, "recording", EARLIER);
    lf_process_t first = LF_RUN("--sim", "1", "--seconds", "0"); // The demo world is made once.
    lf_process_free(&first);
    lf_assert_one_error(RUN_WITHIN(10000, "--record", recording), "recording: File too large");
    assert_is_the_earlier_one(recording);
    assert_no_drafts(*folder);
}

static void a_report_with_no_room_spares_the_earlier_one(void **folder)
{
    const char *report = lf_scratch_text(*folder, "report.html", EARLIER);
    lf_assert_one_error(
        RUN_WITHIN(1000, "--dat", (LF_TEST_WORLD), "--seconds", "1", "--report", report),
        "report.html: File too large");
    assert_is_the_earlier_one(report);
    assert_no_drafts(*folder);
}

static void a_private_file_stays_private_when_it_is_replaced(void **folder)
{
    const char *path = lf_scratch_text(*folder, "private", EARLIER);
    struct stat facts;
    assert_int_equal(chmod(path, 0700), 0);
    assert_int_equal(lf_destination_save(path, 0, "new", 3, NULL), LF_OK);
    assert_int_equal(stat(path, &facts), 0);
    assert_int_equal(facts.st_mode & ACCESSPERMS, 0700);
}

// Under a limit on its size, and as a user who may not write in the folder.
static lf_status_t save_in_place(void *folder, const char *path, const char *text, rlim_t limit)
{
    const uid_t user = getuid(), nobody = 65534;
    if (user == 0 && (chown(path, nobody, nobody) != 0 || setresuid(nobody, nobody, 0) != 0))
        skip();
    const bool prepared = user == 0 || chmod(folder, 0555) == 0;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, usual.rlim_max});
    const lf_status_t status = lf_destination_save(
        path, LF_DESTINATION_PRIVATE | LF_DESTINATION_INPUT, text, strlen(text), NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(setresuid(user, user, user) == 0 && chmod(folder, 0755) == 0 && prepared);
    return status;
}

static void a_file_in_a_read_only_folder_is_replaced_in_place_if_there_is_room(void **folder)
{
    const char *path = lf_scratch_text(*folder, "recording", EARLIER);
    assert_int_equal(chmod(*folder, 0755), 0);
    assert_int_equal(save_in_place(*folder, path, EARLIER EARLIER, sizeof EARLIER), LF_SYSTEM);
    assert_is_the_earlier_one(path);
    assert_int_equal(save_in_place(*folder, path, "new", 1000), LF_OK);
    struct stat facts;
    assert_int_equal(stat(path, &facts), 0);
    assert_int_equal(facts.st_size, strlen("new"));
    assert_int_equal(facts.st_mode & ACCESSPERMS, 0600);
}

static void a_report_says_which_format_it_has(void **folder)
{
    const char *path = lf_scratch_text(*folder, "report", EARLIER);
    lf_process_t run = LF_RUN("--sim", "1", "--seconds", "0", "--report", path);
    json_t *report = json_load_file(path, 0, NULL);
    assert_int_equal(json_integer_value(json_object_get(report, "version")), 1);
    json_decref(report);
    lf_process_free(&run);
}

static void a_trace_with_no_room_fails_the_run_but_does_not_stop_it(void **folder)
{
    lf_process_t run = RUN_WITHIN(300, "--dat", (LF_TEST_WORLD), "--seconds", "1", "--trace",
                                  lf_scratch_path(*folder, "trace"));
    assert_contains(run.out, "\"event\":\"logged_off\"");
    lf_assert_one_error(run, "trace: File too large");
    lf_assert_one_error(LF_RUN("--sim", "1", "--seconds", "0", "--json", "--trace", "/dev/full"),
                        "/dev/full: No space left");
}

static void a_demo_world_that_cannot_be_stored_is_held_in_memory(LF_UNUSED void **state)
{
    lf_process_t run = lf_process_run(LF_ARGS("env", "XDG_CACHE_HOME=/dev/null", LF_HEADLESS, "run",
                                              "--sim", "1", "--seconds", "0"));
    assert_exit_code(&run, 0);
    assert_contains(run.err, "warning: the demo world cannot be stored");
    assert_contains(run.err, "entered the world");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_run_that_fails_at_its_start_spares_earlier_files),
        lf_scratch_test(a_recording_with_no_room_for_its_world_spares_the_earlier_one),
        lf_scratch_test(a_report_with_no_room_spares_the_earlier_one),
        lf_scratch_test(a_private_file_stays_private_when_it_is_replaced),
        lf_scratch_test(a_file_in_a_read_only_folder_is_replaced_in_place_if_there_is_room),
        lf_scratch_test(a_report_says_which_format_it_has),
        lf_scratch_test(a_trace_with_no_room_fails_the_run_but_does_not_stop_it),
        cmocka_unit_test(a_demo_world_that_cannot_be_stored_is_held_in_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
