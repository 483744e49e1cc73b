// A load test's thresholds, and what its report says was run.
#include <time.h>

#include "base/file.h"
#include "support/runs.h"

// One of four fails, and a login takes some times the latency.
static lf_process_t run_with(void *folder, const char *thresholds, const char *report)
{
    return LF_RUN("--sim", "1", "--clients", "4", "--latency", "100", "--thresholds", thresholds,
                  "--report", lf_scratch_path(folder, report), "--script",
                  lf_scratch_text(folder, "<b>.lua", "assert(bot.client ~= 4)"), "--", "s3cret");
}

static void they_set_the_exit_code(void **folder)
{
    static const struct {
        const char *thresholds;
        int exit_code;
        const char *words;
    } cases[] = {
        {"failures=1,login.p99=9000,echo.unanswered=0", 0, ""},
        {"Login.MAX = 9000,5 ms, failures = 25 %", 0, ""},
        {"failures=24%", 1, "failures is 1, over its threshold of 0.96"},
        {"failures=1,login.p50=199", 1, "ms, over its threshold of 199"},
        {"failures=1,teleport.p99=1000", 1, "teleport.p99 has a threshold, but was never"},
        {"login.p99=9000", 1, "assertion failed"},
        {"login.p98=1", 2, "'login.p98' is not"},
        {"login.p99=5%", 2, "not '5%'"},
        {"failures=-1", 2, "not '-1'"},
        {"failures", 2, "is not NAME=MOST"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_process_t run = run_with(*folder, cases[i].thresholds, "report.json");
        assert_exit_code(&run, cases[i].exit_code);
        assert_contains(run.err, cases[i].words);
        lf_process_free(&run);
    }
    lf_process_t run = LF_RUN("--thresholds", "failures=0", "--thresholds=echo.max=1");
    assert_exit_code(&run, 2);
    lf_process_free(&run);
}

// Release it with free().
static char *report_of(void *folder, const char *name)
{
    lf_process_t run = run_with(folder, "failures=0,login.max=9000", name);
    assert_exit_code(&run, 1);
    lf_process_free(&run);
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(lf_scratch_path(folder, name), INT32_MAX, &text, &error), &error);
    assert_contains(text, "landfall-headless run --sim 1 --clients 4 --latency 100 --thresholds");
    assert_null(strstr(text, "s3cret"));
    return text;
}

static void the_report_says_what_was_run_and_when(void **folder)
{
    const time_t before = time(NULL);
    char *text = report_of(*folder, "report.json");
    assert_contains(text,
                    "[{\"name\":\"failures\",\"most\":0.0,\"measured\":1.0,\"holds\":false},");
    json_t *report = json_loads(text, 0, NULL);
    assert_int_equal(json_integer_value(json_object_get(report, "version")), 1);
    struct tm started = {0};
    assert_non_null(
        strptime(json_string_value(json_object_get(report, "started")), "%FT%TZ", &started));
    assert_in_range(timegm(&started), before, time(NULL));
    json_decref(report);
    free(text);

    text = report_of(*folder, "report.html");
    assert_contains(text, "<td>failures<td>0<td>1<td><b>fails</b>");
    assert_null(strstr(text, "<b>.lua"));
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(they_set_the_exit_code),
        lf_scratch_test(the_report_says_what_was_run_and_when),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
