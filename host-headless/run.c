#include "host-common/run.h"
#include "host-headless/commands.h"
#include "host-headless/console.h"

static bool has_a_task(const lf_run_options_t *options)
{
    return options->script || options->tour || options->has_seconds || options->play ||
           options->replay;
}

static void run_to_the_end(lf_run_t *run)
{
    if (run->options->console && !lf_console_run(run))
        return;
    if (!has_a_task(run->options))
        lf_pipeline_end_typing(&run->pipeline);
    while (lf_run_for(run, LF_NEVER))
        continue;
}

int lf_command_run(int argc, char **argv)
{
    lf_run_options_t options = {0};
    const lf_option_t own[] = {
        {"json", NULL, "print events as JSON lines", .flag = &options.json},
        {"console", NULL, "take chat and commands from standard input; type /help for a list",
         .flag = &options.console},
        {"clients", "N", "run N clients; %d in --account and --character is each one's number",
         .integer = &options.clients, .min = 1, .max = LF_PIPELINE_MAX_CLIENTS},
        {"shards", "N", "spread the clients over N sets of actors, to use more cores",
         .integer = &options.shards, .min = 1, .max = LF_PIPELINE_MAX_SHARDS},
        {"join-rate", "R", "log in R clients a second (default: all at once)",
         .number = &options.join_rate, .min = 0.001},
    };
    const lf_usage_t usage = {
        .command = "landfall-headless run",
        .synopsis = "[OPTION...] [-- ARGUMENT...]",
        .about = "Logs in and runs a script. With no script and no --seconds, plays a short tour.",
        .examples = "  landfall-headless run\n"
                    "  landfall-headless run --console\n"
                    "  landfall-headless run --sim 1 --loss 0.1 --latency 200 --trace trace.jsonl\n"
                    "  landfall-headless run --dat ~/ac --server localhost --account me --script "
                    "bot.lua\n",
        .options = own,
        .option_count = LF_COUNT(own),
    };
    int exit_code;
    if (!lf_run_options_parse(&options, &usage, argc, argv, &exit_code))
        return exit_code;
    options.tour |= !has_a_task(&options) && !options.console;

    lf_run_t run;
    lf_error_t error;
    lf_status_t status = lf_run_open(&run, &options, &error);
    if (status == LF_OK)
        status = lf_run_start(&run, &error);
    if (status == LF_OK)
        run_to_the_end(&run);
    return lf_run_close(&run, status, &error);
}
