// Ctrl-C and SIGTERM, as wake-ups of a system. The one piece of process-wide state.
#pragma once

#include "actor/system.h"

// Makes a write past the limit on a file's size fail, as on a full disk, and not end the process.
void lf_signals_init(void);

// Makes SIGINT, SIGTERM, a closed terminal and a closed pipe end lf_system_run() with
// LF_RUN_WOKEN. NULL ends that, and must come before the system is destroyed.
void lf_signals_wake(lf_system_t *system);

// Whether SIGINT or SIGTERM has come.
bool lf_signals_ask_to_stop(void);

// Whether Ctrl-C has been pressed twice at the terminal. Signals sent by a program do not count:
// timeout(1) sends each one twice, and a wrapper repeats the Ctrl-C that the terminal has already
// sent.
bool lf_signals_insist(void);
