// Standard input, as lines typed to every client.
#pragma once

#include "host-common/run.h"
#include "host-headless/load/monitor.h"

enum {
    LF_CONSOLE_MAX_LINE_BYTES = 4096,
};

// As lf_run_for(), until the input ends, which a named pipe never does. While it is open a
// simulation keeps to real time, so that someone can type.
bool lf_console_run(lf_run_t *run, lf_monitor_t *monitor);
