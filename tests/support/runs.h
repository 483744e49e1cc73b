// Runs of the headless host, and what their traces must hold.
#pragma once

#include "support/cases.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

#define LF_RUN(...) lf_process_run(LF_ARGS(LF_HEADLESS, "run", __VA_ARGS__))

// Runs the Lua text under --sim in the demo world.
lf_process_t lf_simulate(void *folder, const char *script);

// The same, and fails unless it succeeds with exactly this output.
void lf_assert_prints(void *folder, const char *script, const char *output);

// Starts `serve` on free ports, and writes "127.0.0.1:PORT".
lf_process_t lf_serve(char address[32]);
void lf_serve_stop(lf_process_t *server);

// Loads a trace. Fails unless each operation begins and ends exactly once, and the ledger is empty.
json_t *lf_trace_load(const char *path);

// Whether one operation of that route has exactly these events, such as "begin commit ack".
bool lf_trace_has(const json_t *trace, const char *route, const char *events);

// Fails unless the program ended with exit code 1 and one line, which has `words`. Another may
// announce a new character.
void lf_assert_one_error(lf_process_t process, const char *words);
