// landfall-headless serve: the sandbox alone, for clients in other processes.
#include <string.h>

#include "actor/system.h"
#include "base/options.h"
#include "demo/open.h"
#include "host-common/run.h"
#include "host-common/signals.h"
#include "host-headless/commands.h"
#include "sandbox/sandbox.h"
#include "streaming/streaming.h"
#include "wire/transport.h"

#define COMMAND "landfall-headless serve"

enum {
    HELP_COLUMNS = 82,
};

static lf_status_t start_actors(lf_system_t *system, const lf_streaming_config_t *streaming_config,
                                lf_sandbox_options_t options, lf_error_t *error)
{
    lf_actor_t *streaming = lf_system_add(system, &(lf_actor_options_t){.name = "streaming"});
    lf_streaming_install(streaming, streaming_config);

    options.dat = streaming_config->dat;
    options.streaming = lf_actor_address(streaming);
    options.portal_iteration = (int32_t)lf_dat_iteration(streaming_config->dat, LF_DAT_PORTAL);
    options.cell_iteration = (int32_t)lf_dat_iteration(streaming_config->dat, LF_DAT_CELL);
    lf_actor_t *actor = lf_system_add(system, &(lf_actor_options_t){.name = "sandbox"});
    lf_sandbox_t *sandbox;
    lf_status_t status = lf_sandbox_install(actor, &options, &sandbox, error);
    if (status == LF_OK)
        status = lf_system_start(system, error);
    if (status != LF_OK)
        return status;

    lf_sink_write_text(lf_stdout, "The sandbox is ready on ",
                       lf_udp_address_text(lf_sandbox_address(sandbox)).text);
    return LF_OK;
}

static lf_status_t serve_until_stopped(const lf_streaming_config_t *streaming_config,
                                       const lf_sandbox_options_t *options, lf_error_t *error)
{
    lf_system_t *system = lf_system_new_live(&lf_schema);
    lf_signals_wake(system);
    const lf_status_t status = start_actors(system, streaming_config, *options, error);
    if (status == LF_OK)
        lf_system_run(system, LF_NEVER);
    lf_signals_wake(NULL);
    lf_system_destroy(system);
    return status;
}

static lf_status_t serve(const char *folder, const lf_sandbox_options_t *options, lf_error_t *error)
{
    lf_dat_t *dat;
    lf_status_t status = lf_demo_open_unless(folder, &dat, error);
    if (status != LF_OK)
        return status;

    lf_catalog_t *catalog;
    status = lf_sandbox_check_start(dat, options->start, error);
    if (status == LF_OK)
        status = lf_catalog_open(dat, &catalog, error);
    if (status == LF_OK) {
        const lf_streaming_config_t streaming_config = {.dat = dat, .catalog = catalog};
        status = serve_until_stopped(&streaming_config, options, error);
        lf_catalog_close(catalog);
    }
    lf_dat_close(dat);
    return status;
}

// For --help. Release it with free().
static char *describe_command(void)
{
    char *commands = lf_sandbox_list_commands();
    char *about = lf_format(
        "Runs the sandbox server until Ctrl-C. It creates any account at its first login,\n"
        "and saves nothing. Players can type %s.",
        commands);
    free(commands);

    // A line is broken only before an @.
    const char *line = strrchr(about, '\n') + 1;
    for (char *gap = about; (gap = strstr(gap, " @")); gap++) {
        const char *next_gap = strstr(gap + 1, " @");
        if ((next_gap ? next_gap : strchr(gap, '\0')) - line > HELP_COLUMNS) {
            *gap = '\n';
            line = gap + 1;
        }
    }
    return about;
}

int lf_command_serve(int argc, char **argv)
{
    const char *folder = NULL, *start_text = NULL, *host = "127.0.0.1";
    uint64_t port = LF_DEFAULT_PORT, creatures = 0;
    double latency_ms = 0;
    lf_sandbox_options_t sandbox = {0};
    const lf_option_t options[] = {
        {"port", "N", "use ports N (9000) and N + 1; 0 takes any free pair", .integer = &port,
         .max = UINT16_MAX - 1},
        {"listen", "ADDRESS", "listen there instead of on loopback", .text = &host},
        lf_dat_option(&folder),
        {"start", "LOC", "where new characters enter: /loc text or map coordinates",
         .text = &start_text},
        {"creatures", "N", "let N creatures wander near the start", .integer = &creatures,
         .max = LF_SANDBOX_MAX_OBJECTS},
        {"solo", NULL, "hide players from each other", .flag = &sandbox.solo},
        {"loss", "P", "the chance, 0 to 1, of losing each datagram", .number = &sandbox.faults.loss,
         .max = 1},
        {"latency", "MS", "delay each datagram, in both directions", .number = &latency_ms,
         .max = LF_RUN_MAX_DELAY_MS},
        {"verbose", NULL, "log who comes and goes", .flag = &sandbox.verbose},
    };
    char *about = describe_command();
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "[OPTION...]",
        .about = about,
        .examples = "  " COMMAND "\n"
                    "  " COMMAND " --port 9100 --solo --creatures 10\n",
        .options = options,
        .option_count = LF_COUNT(options),
    };
    lf_operands_t operands;
    int exit_code;
    const bool proceeds = lf_options_parse(&usage, argc, argv, &operands, &exit_code);
    free(about);
    if (!proceeds)
        return exit_code;

    lf_loc_t start;
    lf_error_t error;
    if (start_text && lf_loc_parse(start_text, 0, &start, &error) != LF_OK)
        return lf_usage_error(COMMAND, "--start: %s", error.text);
    if (strchr(host, ':'))
        return lf_usage_error(COMMAND, "--listen takes an IPv4 address alone; --port has the port");
    if (lf_udp_resolve(host, (uint16_t)port, &sandbox.address, &error) != LF_OK)
        return lf_usage_error(COMMAND, "--listen: %s", error.text);
    sandbox.demo_world = !folder;
    sandbox.start = start_text ? &start : NULL;
    sandbox.creatures = (uint32_t)creatures;
    sandbox.faults.latency_ns = lf_duration(latency_ms / 1000);
    lf_run_prepare_process(false);
    return lf_exit_code(serve(folder, &sandbox, &error), &error);
}
