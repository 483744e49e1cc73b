// Ctrl-C, SIGTERM and a closed terminal, for the commands that run actors. A thread of their own
// takes them, so they work whatever else is blocked.
//
// The first asks the run to stop. A second insists, and a second later the process ends with exit
// code 1, whatever it is doing. A program's repeat is less sure a sign than a second key press:
// timeout(1) sends each signal twice, and a wrapper passes on the Ctrl-C that the terminal has
// already sent. So it insists only after a delay, which is long if the two came together.
#pragma once

#include "actor/system.h"

// Makes a write past the limit on a file's size fail, as on a full disk, and not end the process.
void lf_signals_init(void);

// Call it before any other thread is started. Until the first lf_signals_wake() there is nothing to
// stop in good order, and a signal ends the process as usual.
void lf_signals_watch(void);

// Makes a request to stop end lf_system_run() with LF_RUN_WOKEN. NULL ends that, and must come
// before the system is destroyed.
void lf_signals_wake(lf_system_t *system);

// Stops the run as a first signal would, but counts as none. Safe on any thread, as are the rest.
void lf_signals_stop_run(void);

// Whether a signal has come; and whether a second one insists.
bool lf_signals_ask_to_stop(void);
bool lf_signals_insist(void);

// Turns the echo of standard input's terminal off, or on again, which any end by a signal does too.
void lf_signals_hide_typing(bool hidden);
