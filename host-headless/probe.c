// landfall-headless probe: runs physics cases, and prints what happened in each.
#include "collision/probe.h"

#include "base/options.h"
#include "demo/open.h"
#include "host-headless/commands.h"

#define COMMAND "landfall-headless probe"

static lf_status_t run_case(void *probe, json_t *source, lf_error_t *error)
{
    json_t *result;
    const lf_status_t status = lf_probe_run(probe, source, &result, error);
    if (status == LF_OK)
        lf_json_print_line(stdout, result, LF_JSON_FLOAT_DIGITS);
    return status;
}

static lf_status_t run_file(const char *folder, const char *path, lf_error_t *error)
{
    lf_dat_t *dat = NULL;
    lf_probe_t *probe = NULL;
    lf_status_t status = lf_demo_open_unless(folder, &dat, error);
    if (status == LF_OK)
        status = lf_probe_open(dat, &probe, error);
    if (status == LF_OK)
        status = lf_json_each_line(path, run_case, probe, error);
    lf_probe_close(probe);
    lf_dat_close(dat);
    return status;
}

int lf_command_probe(int argc, char **argv)
{
    const char *folder = NULL;
    const lf_option_t options[] = {
        lf_dat_option(&folder),
    };
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "CASES.jsonl [OPTION...]",
        .about = "Runs the physics case on each line of a file, with the code that moves the\n"
                 "player, and prints a line of JSON for each. A case's \"kind\" is one of:\n"
                 "  land     the ground at \"pos\", or the offset from there to \"to\"\n"
                 "  scenery  the trees and rocks of a \"landblock\"\n"
                 "  cells    the cells in which a \"setup\" at \"pos\" can be hit\n"
                 "  place    SetPosition at \"pos\" with \"flags\"\n"
                 "  sweep    one move from \"pos\" by an \"offset\"\n"
                 "  drive    \"legs\" of walking and jumping from \"pos\", in ticks of \"dt\"",
        .examples = "  " COMMAND " --dat tests/data/world tests/data/physics/sweep.jsonl\n"
                    "  echo '{\"kind\":\"scenery\",\"landblock\":\"0xA9B3FFFF\"}' |\n"
                    "    " COMMAND " /dev/stdin\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .min_operands = 1,
        .max_operands = 1,
        .reads_operands = true,
    };
    lf_operands_t operands;
    int exit_code;
    if (!lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        return exit_code;

    lf_error_t error;
    return lf_exit_code(run_file(folder, operands.items[0], &error), &error);
}
