// landfall-headless run: clients, until the last has logged off.
#include "host-common/run.h"
#include "base/log.h"
#include "host-common/behaviours.h"
#include "host-headless/commands.h"
#include "host-headless/console.h"
#include "host-headless/locust/worker.h"
#include "host-headless/shell_word.h"

// What the command line says of measuring.
typedef struct watching {
    uint64_t metrics_port;
    const char *thresholds;
    char **words; // as they were given
    size_t word_count;
} watching_t;

static bool has_a_task(const lf_run_options_t *options)
{
    return options->script || options->route || options->tour || options->has_seconds ||
           options->play || options->replay || options->behaviour || options->locust ||
           options->roster || options->control;
}

static void wait_for_the_end(lf_run_t *run, lf_monitor_t *monitor)
{
    if (run->options->console && !lf_console_run(run, monitor))
        return;
    if (!has_a_task(run->options))
        lf_pipeline_end_typing(&run->pipeline);
    while (lf_run_for(run, LF_SECOND - lf_system_now(run->pipeline.system) % LF_SECOND))
        lf_monitor_sample(monitor, lf_system_now(run->pipeline.system));
}

static lf_status_t run_to_the_end(lf_run_t *run, lf_monitor_t *monitor, lf_error_t *error)
{
    if (run->options->locust)
        return lf_locust_work(run, monitor, error);
    const lf_status_t status = lf_run_start(run, error);
    if (status == LF_OK)
        wait_for_the_end(run, monitor);
    return status;
}

static int run_watched(const lf_run_options_t *options, lf_monitor_t *monitor)
{
    lf_run_t run;
    lf_error_t error;
    lf_status_t status = lf_run_open(&run, options, &error);
    if (status == LF_OK)
        status = run_to_the_end(&run, monitor, &error);
    const bool holds = status != LF_OK ||
                       lf_monitor_finish(monitor, lf_system_now(run.pipeline.system), run.report);
    const int exit_code = lf_run_close(&run, status, &error);
    return holds || exit_code != LF_EXIT_OK ? exit_code : LF_EXIT_FAILURE;
}

static const char *server_name(const lf_run_options_t *options)
{
    if (options->roster && lf_members_have_servers(options))
        return "the roster's servers";
    return options->server ? options->server : "the sandbox";
}

// No option takes a password, but a script's argument may be one. Release it with free().
static char *command_text(const lf_run_options_t *options, const watching_t *watching)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    LF_ASSERT(stream);
    fputs("landfall-headless", stream);
    for (size_t i = 0; i < watching->word_count; i++) {
        bool is_hidden = false;
        for (size_t j = 0; options->script && j < options->script_arguments.count; j++)
            is_hidden |= options->script_arguments.items[j] == watching->words[i];
        fputc(' ', stream);
        lf_shell_word_print(stream, is_hidden ? "..." : watching->words[i]);
    }
    fclose(stream);
    return text;
}

static int run_with(lf_run_options_t options, const watching_t *watching)
{
    // The tour talks, moves and uses things, which nobody should do unasked with a real character.
    const bool is_idle = !has_a_task(&options) && !options.console;
    options.tour |= is_idle && !options.server && !options.character_list;
    options.has_seconds |= is_idle && !options.tour;
    if (options.locust && !options.clients)
        options.clients = LF_LOCUST_DEFAULT_CLIENTS;

    lf_monitor_options_t measuring = {
        .server = server_name(&options),
        .clients = LF_MAX(options.clients, 1),
        .report = options.report,
        .port = (uint16_t)watching->metrics_port,
        // A family of bots is no load test, unless it is measured.
        .quiet = options.quiet || (options.roster && !options.report && !watching->thresholds)};
    lf_error_t error;
    if (watching->thresholds && lf_thresholds_parse(watching->thresholds, measuring.clients,
                                                    &measuring.thresholds, &error) != LF_OK)
        return lf_usage_error("landfall-headless run", "--thresholds: %s", error.text);
    options.forgives_clients = measuring.thresholds.counts_failures;
    char *command = command_text(&options, watching);
    measuring.command = command;
    lf_run_prepare_process(options.simulated);
    lf_monitor_t monitor;
    const lf_status_t status = lf_monitor_open(&monitor, &measuring, &error);
    options.metrics = monitor.metrics;
    const int exit_code =
        status == LF_OK ? run_watched(&options, &monitor) : lf_exit_code(status, &error);
    lf_monitor_close(&monitor);
    free(command);
    if (is_idle && options.server && !options.character_list && exit_code == LF_EXIT_OK &&
        !options.quiet && !options.json)
        lf_log("There was nothing to do: give --script, --route, --console, --seconds or --tour.");
    return exit_code;
}

// The last would silently take the place of the others.
static bool repeats_thresholds(const watching_t *watching)
{
    size_t count = 0;
    for (size_t i = 0; i < watching->word_count && strcmp(watching->words[i], "--") != 0; i++)
        count += strncmp(watching->words[i], "--thresholds", strlen("--thresholds")) == 0;
    return count > 1;
}

static int parse_and_run(int argc, char **argv, watching_t *watching)
{
    lf_run_options_t options = {0};
    const lf_option_t own[] = {
        {"json", NULL, "print events as JSON lines", .flag = &options.json},
        {"console", NULL, "take chat and commands from standard input; type /help for a list",
         .flag = &options.console},
        {"roster", "FILE",
         "run the different clients that the file lists, each with its own script",
         .text = &options.roster_path, .file = LF_FILE_READ},
        {"clients", "N", "run N clients; %d in --account and --character is each one's number",
         .integer = &options.clients, .min = 1, .max = LF_PIPELINE_MAX_CLIENTS},
        {"shards", "N", "spread the clients over N sets of actors, to use more cores",
         .integer = &options.shards, .min = 1, .max = LF_PIPELINE_MAX_SHARDS},
        {"join-rate", "R", "log in R clients a second (default: all at once)",
         .number = &options.join_rate, .min = 0.001},
        {"behaviour", "NAME", "what each client does: " LF_BEHAVIOUR_NAMES,
         .text = &options.behaviour},
        {"report", "FILE", "write a load test's report: HTML if FILE ends in .html, else JSON",
         .text = &options.report, .file = LF_FILE_WRITTEN},
        {"thresholds", "LIST", "fail if a figure is over its own, as in echo.p99=250,failures=1%",
         .text = &watching->thresholds},
        {"metrics", "PORT", "serve Prometheus metrics on that port of loopback",
         .integer = &watching->metrics_port, .min = 1, .max = UINT16_MAX},
        {"locust", "HOST[:PORT]",
         "work for that Locust master, which starts up to --clients (1000)",
         .text = &options.locust},
    };
    const lf_usage_t usage = {
        .command = "landfall-headless run",
        .synopsis = "[OPTION...] [-- ARGUMENT...]",
        .about = "Logs in and runs a script. With nothing to do, it plays a short tour in the\n"
                 "sandbox, and on a --server only logs in and off.",
        .examples = "  landfall-headless run\n"
                    "  landfall-headless run --console\n"
                    "  landfall-headless run --sim 1 --loss 0.1 --latency 200 --trace trace.jsonl\n"
                    "  landfall-headless run --dat ~/ac --server localhost --account me --script "
                    "bot.lua\n"
                    "  landfall-headless run --roster family.ini --console\n",
        .options = own,
        .option_count = LF_COUNT(own),
    };
    int exit_code;
    if (!lf_run_options_parse(&options, &usage, argc, argv, &exit_code))
        return exit_code;
    if ((options.report || watching->metrics_port || watching->thresholds) &&
        (options.replay || options.play))
        return lf_usage_error(usage.command, "--report, --thresholds and --metrics measure a "
                                             "server, so they cannot go with --replay or --play");
    if (repeats_thresholds(watching))
        return lf_usage_error(usage.command, "give --thresholds once, with commas between them");
    if (!options.roster_path)
        return run_with(options, watching);

    lf_roster_file_t roster;
    lf_error_t error;
    lf_status_t status = lf_roster_file_read(options.roster_path, &roster, &error);
    if (status == LF_OK)
        status = lf_members_choose(&roster, &options, &error);
    exit_code = lf_check_streams(usage.command); // The roster has named more inputs.
    if (exit_code == LF_EXIT_OK)
        exit_code = status == LF_OK ? run_with(options, watching) : lf_exit_code(status, &error);
    lf_roster_file_free(&roster);
    return exit_code;
}

int lf_command_run(int argc, char **argv)
{
    watching_t watching = {.words = lf_copy(argv, (size_t)argc * sizeof *argv),
                           .word_count = (size_t)argc};
    const int exit_code = parse_and_run(argc, argv, &watching);
    free(watching.words);
    return exit_code;
}
