#include <stdio.h>
#include <string.h>

#include "base/options.h"
#include "host-common/run.h"
#include "host-common/signals.h"
#include "host-headless/commands.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *about;
} commands[] = {
    {"run", lf_command_run, "log in and run a script; by default, a tour of the demo world"},
    {"serve", lf_command_serve, "run the sandbox server alone"},
    {"call", lf_command_call, "make a call on a run's control socket, or follow its events"},
    {"test", lf_command_test, "run Lua scripts as tests, on a virtual clock"},
    {"definitions", lf_command_definitions, "print Lua definitions for an editor"},
    {"dat", lf_command_dat, "list, show, verify or export DAT records; write the demo world"},
    {"decode", lf_command_decode, "print the game messages of a packet capture"},
    {"probe", lf_command_probe, "answer physics cases: placements, sweeps and walks"},
    {"where", lf_command_where, "convert between /loc text and map coordinates"},
    {"route", lf_command_route, "list the waypoints of a Virindi Tank route"},
};

static void print_help(FILE *stream)
{
    fputs("usage: landfall-headless COMMAND [OPTION...]\n\n"
          "An Asheron's Call client without a window, and its tools.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < LF_COUNT(commands); i++)
        fprintf(stream, "  %-12s %s\n", commands[i].name, commands[i].about);
    fputs("\nEach has its own --help.\n\nExamples:\n"
          "  landfall-headless run\n"
          "  landfall-headless run --sim 1 --script bot.lua\n"
          "  landfall-headless where '42.1N, 33.6E'\n",
          stream);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return LF_EXIT_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_help(stdout);
        return LF_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        lf_print_version();
        return LF_EXIT_OK;
    }
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    }
    if (argv[1][0] == '-')
        return lf_usage_error("landfall-headless", "options follow a command, such as 'run'");
    return lf_usage_error("landfall-headless", "there is no command '%s'", argv[1]);
}

int main(int argc, char **argv)
{
    lf_signals_init();
    return lf_run_end_process(dispatch(argc, argv));
}
