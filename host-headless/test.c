// landfall-headless test: scripts under --sim, each run in a process of its own.
#include <inttypes.h>

#include "base/log.h"
#include "base/text.h"
#include "demo/open.h"
#include "host-common/run.h"
#include "host-headless/commands.h"
#include "host-headless/isolated.h"
#include "host-headless/shell_word.h"

#define COMMAND "landfall-headless test"

enum {
    DEFAULT_SECONDS = 600,
    DEFAULT_TIMEOUT_SECONDS = 60,
    MAX_SEEDS = 1000000,
};

typedef struct test {
    lf_run_options_t run;
    uint64_t first_seed, seeds;
    double timeout_seconds;
    const char *start, *allow;
} test_t;

static int simulate(void *options)
{
    lf_run_prepare_process(true);
    lf_run_t run;
    lf_error_t error;
    lf_status_t status = lf_run_open(&run, options, &error);
    if (status == LF_OK)
        status = lf_run_start(&run, &error);
    while (status == LF_OK && lf_run_for(&run, LF_SECOND))
        continue;
    return lf_run_end_process(lf_run_close(&run, status, &error));
}

static void print_text_option(const char *name, const char *value)
{
    if (!value)
        return;
    printf(" --%s ", name);
    lf_shell_word_print(stdout, value);
}

static void print_number_option(const char *name, double value, double usual)
{
    if (value != usual)
        printf(" --%s %.15g", name, value);
}

static void print_replay(const test_t *test)
{
    const lf_run_options_t *run = &test->run;
    printf("  replay: " COMMAND " ");
    lf_shell_word_print(stdout, run->script);
    printf(" --sim %" PRIu64, run->seed);
    print_number_option("clients", (double)run->clients, 1);
    print_number_option("seconds", run->seconds, DEFAULT_SECONDS);
    print_number_option("timeout", test->timeout_seconds, DEFAULT_TIMEOUT_SECONDS);
    print_number_option("loss", run->loss, 0);
    print_number_option("latency", run->latency_ms, 0);
    print_number_option("outage", run->outage_seconds, 0);
    print_number_option("outage-at", run->outage_at, 0);
    print_text_option("dat", run->dat);
    print_text_option("start", test->start);
    print_text_option("allow", test->allow);
    for (size_t i = 0; i < run->script_arguments.count; i++) {
        fputs(i ? " " : " -- ", stdout);
        lf_shell_word_print(stdout, run->script_arguments.items[i]);
    }
    putchar('\n');
}

// It stops at the first seed that fails.
static bool passes(test_t *test, const char *script)
{
    test->run.script = script;
    bool passed = true;
    for (uint64_t i = 0; passed && i < test->seeds; i++) {
        test->run.seed = test->first_seed + i;
        int exit_code = LF_EXIT_FAILURE;
        lf_error_t error;
        const lf_status_t status = lf_run_isolated(
            simulate, &test->run, lf_duration(test->timeout_seconds), &exit_code, &error);
        if (status == LF_TOO_LARGE)
            lf_log_error("it had not ended after %g real seconds; --timeout allows more",
                         test->timeout_seconds);
        else if (status != LF_OK)
            lf_log_error("%s", error.text);
        passed = status == LF_OK && exit_code == LF_EXIT_OK;
    }
    fputs(passed ? "ok   " : "FAIL ", stdout);
    lf_text_print(stdout, script);
    if (passed) {
        putchar('\n');
    } else {
        printf(", seed %" PRIu64 "\n", test->run.seed);
        print_replay(test);
    }
    return passed;
}

// Making the demo world takes from no test's time, and wrong files are one error.
static lf_status_t check_world(const char *folder, lf_error_t *error)
{
    lf_dat_t *dat = NULL;
    const lf_status_t status = lf_demo_open_unless(folder, &dat, error);
    lf_dat_close(dat);
    return status;
}

static int run_all(test_t *test, lf_operands_t files)
{
    lf_run_options_t *run = &test->run;
    lf_error_t error;
    run->has_start = test->start != NULL;
    if (test->start && lf_loc_parse(test->start, 0, &run->start, &error) != LF_OK)
        return lf_usage_error(COMMAND, "--start: %s", error.text);
    if (test->allow && !lf_leave_parse(test->allow, &run->allowed))
        return lf_usage_error(COMMAND, "--allow takes any of " LF_LEAVE_NAMES ", not '%s'",
                              test->allow);
    if (run->outage_at > 0 && !(run->outage_seconds > 0))
        return lf_usage_error(COMMAND, "--outage-at needs --outage");
    const lf_status_t status = check_world(run->dat, &error);
    if (status != LF_OK)
        return lf_exit_code(status, &error);
    size_t failed = 0;
    for (size_t i = 0; i < files.count; i++)
        failed += !passes(test, files.items[i]);
    printf("%zu passed, %zu failed\n", files.count - failed, failed);
    return failed ? LF_EXIT_FAILURE : LF_EXIT_OK;
}

int lf_command_test(int argc, char **argv)
{
    test_t test = {.run = {.simulated = true,
                           .is_test = true,
                           .quiet = true,
                           .clients = 1,
                           .has_seconds = true,
                           .seconds = DEFAULT_SECONDS},
                   .first_seed = 1,
                   .seeds = 1,
                   .timeout_seconds = DEFAULT_TIMEOUT_SECONDS};
    lf_run_options_t *run = &test.run;
    const lf_option_t options[] = {
        {"seeds", "N", "run each script with N seeds (default: 1)", .integer = &test.seeds,
         .min = 1, .max = MAX_SEEDS},
        {"sim", "SEED", "the first of them (default: 1)", .integer = &test.first_seed},
        {"clients", "N", "run it in N clients at once", .integer = &run->clients, .min = 1,
         .max = LF_PIPELINE_MAX_CLIENTS},
        {"seconds", "N", "the simulated time that it has to return (default: 600)",
         .number = &run->seconds, .min = 0.001},
        {"timeout", "SECONDS", "the real time that one run may take (default: 60)",
         .number = &test.timeout_seconds, .min = 0.001},
        lf_dat_option(&run->dat),
        {"start", "LOC", "where the sandbox first puts the player", .text = &test.start},
        {"allow", "LIST", "what a route may do that cannot be undone: " LF_LEAVE_NAMES,
         .text = &test.allow},
        {"loss", "P", "the chance, 0 to 1, of losing each datagram", .number = &run->loss,
         .max = 1},
        {"latency", "MS", "a delay on each datagram", .number = &run->latency_ms,
         .max = LF_RUN_MAX_DELAY_MS},
        {"outage", "SECONDS", "cut the link to the sandbox once, for this long",
         .number = &run->outage_seconds},
        {"outage-at", "SECONDS", "when the outage begins", .number = &run->outage_at},
    };
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "FILE... [OPTION...] [-- ARGUMENT...]",
        .about = "Runs each Lua script against the sandbox, as run --sim does. It passes only if\n"
                 "no client fails, and the last client's script returns within --seconds.",
        .examples = "  " COMMAND " tests/*.lua\n"
                    "  " COMMAND " customer.lua --clients 2 --seeds 20 --loss 0.1\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .min_operands = 1,
        .max_operands = SIZE_MAX,
        .reads_operands = true,
    };
    int own = 1;
    while (own < argc && strcmp(argv[own], "--") != 0)
        own++;
    if (own < argc)
        run->script_arguments = (lf_operands_t){argv + own + 1, (size_t)(argc - own - 1)};
    lf_operands_t files;
    int exit_code;
    return lf_options_parse(&usage, own, argv, &files, &exit_code) ? run_all(&test, files)
                                                                   : exit_code;
}
