// Runs a real Locust master, which is found on PATH, and its workers.
#pragma once

#include "watch.h"

#define LF_START_MASTER(port, ...)                                                                 \
    lf_process_start(LF_ARGS("env", "PYTHONDONTWRITEBYTECODE=1", "locust", "-f",                   \
                             (LF_SOURCE_DIR "/examples/locustfile.py"), "--master",                \
                             "--master-bind-host", "127.0.0.1", "--master-bind-port",              \
                             (port).number, "--spawn-rate", "100", __VA_ARGS__))

#define LF_START_WORKER(port, ...)                                                                 \
    lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--json", "--locust", (port).address, __VA_ARGS__))

typedef struct lf_port {
    int holder;
    char number[8], address[24];
} lf_port_t;

// Bound but not listening, it is given to no other test, and still free for a master.
lf_port_t lf_reserve_port(void);

// Ends it as lf_end_with() does, checks that it went well, and frees it.
void lf_finish(lf_process_t *process, int signal_number, int exit_code);
