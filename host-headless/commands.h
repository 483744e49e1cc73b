// The commands of landfall-headless, one file each. Each takes the command line from its own name
// on, and gives the exit code.
#pragma once

#include "base/options.h"

int lf_command_run(int argc, char **argv);
int lf_command_call(int argc, char **argv);
int lf_command_test(int argc, char **argv);
int lf_command_definitions(int argc, char **argv);
int lf_command_serve(int argc, char **argv);
int lf_command_dat(int argc, char **argv);
int lf_command_decode(int argc, char **argv);
int lf_command_probe(int argc, char **argv);
int lf_command_where(int argc, char **argv);
int lf_command_route(int argc, char **argv);

// The tools' --dat, for lf_demo_open_unless().
static inline lf_option_t lf_dat_option(const char **folder)
{
    return (lf_option_t){"dat", "DIR", "the game's DAT files (default: the demo world)",
                         .text = folder};
}
