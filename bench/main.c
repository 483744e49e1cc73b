#include <string.h>

#include "base/alloc.h"
#include "base/options.h"
#include "bench/bench.h"

#define COMMAND "landfall-bench"

typedef struct suite {
    const char *name;
    lf_status_t (*run)(const lf_bench_t *bench, lf_error_t *error);
    const char *about;
    bool only_by_name;
} suite_t;

static const suite_t suites[] = {
    {"actors", lf_bench_actors, "the cost of a message, beside other runtimes", false},
    {"physics", lf_bench_physics, "placing, sweeping and ticking a body", false},
    {"placement", lf_bench_placement, "corrections, teleports and remotes, from socket to socket",
     false},
    {"streaming", lf_bench_streaming, "loading landblocks", false},
    {"fleet", lf_bench_fleet, "the memory and CPU of one client, and of thousands", false},
    {"frames", lf_bench_frames, "what a frame of the window costs, along fixed paths", false},
    {"scale", lf_bench_scale,
     "large files, captures, dungeons and crowds; writes 1.2 GB for a moment", true},
};

static const suite_t *find_suite(const char *name)
{
    for (size_t i = 0; i < LF_COUNT(suites); i++) {
        if (strcmp(suites[i].name, name) == 0)
            return &suites[i];
    }
    return NULL;
}

static char *describe_suites(void)
{
    char *text = lf_strdup("Measures Landfall's speed. With no SUITE, it runs all but the last:\n");
    for (size_t i = 0; i < LF_COUNT(suites); i++) {
        char *longer = lf_format("%s\n  %-10s %s", text, suites[i].name, suites[i].about);
        free(text);
        text = longer;
    }
    return text;
}

static bool parse(int argc, char **argv, lf_bench_t *bench, lf_operands_t *names, int *exit_code)
{
    const lf_option_t options[] = {
        {"json", .help = "one JSON object a result", .flag = &bench->json},
        {"quick", .help = "fewer and shorter rounds, for rough results", .flag = &bench->quick},
        {"plot", "FILE", "draw the fleet suite's CPU time a client, as SVG", .text = &bench->plot,
         .file = LF_FILE_WRITTEN},
    };
    char *about = describe_suites();
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "[SUITE...] [OPTION...]",
        .about = about,
        .examples = "  " COMMAND " --quick\n  " COMMAND " actors --json\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .max_operands = SIZE_MAX,
    };
    const bool parsed = lf_options_parse(&usage, argc, argv, names, exit_code);
    free(about);
    return parsed;
}

static int run(lf_bench_t bench, lf_operands_t names)
{
    for (size_t i = 0; i < names.count; i++) {
        if (!find_suite(names.items[i]))
            return lf_usage_error(COMMAND, "there is no suite '%s'", names.items[i]);
    }

    lf_error_t error;
    lf_status_t status = LF_OK;
    const size_t count = names.count ? names.count : LF_COUNT(suites);
    for (size_t i = 0; status == LF_OK && i < count; i++) {
        const suite_t *suite = names.count ? find_suite(names.items[i]) : &suites[i];
        bench.suite = suite->name;
        if (names.count || !suite->only_by_name)
            status = suite->run(&bench, &error);
    }
    return lf_exit_code(status, &error);
}

int main(int argc, char **argv)
{
    lf_bench_t bench = {0};
    lf_operands_t names;
    int exit_code;
    if (parse(argc, argv, &bench, &names, &exit_code))
        exit_code = run(bench, names);
    return lf_finish_output(exit_code);
}
