// One timed run of one scenario on one runtime.
//
// Sources send samples, through a chain of relays that each change two fields, to a sink that adds
// them up. A source starts with LF_CREDITS credits, each good for LF_CREDIT_SAMPLES samples, and
// the sink returns one for each that it has received. In a round trip the sink returns each
// sample instead, and the source waits for it. Handlers take and send one message at a time.
#pragma once

#include "bench/bench.h"

enum {
    LF_CREDITS = 8,
    LF_CREDIT_SAMPLES = 1000,
    LF_SOURCES_MAX = 4,
    LF_NODES_MAX = 5,
    LF_THREAD_EACH = 0, // as a number of workers
};

typedef struct lf_scenario {
    const char *name;
    uint32_t sources, relays;
    bool round_trip;
} lf_scenario_t;

typedef struct lf_trial {
    lf_scenario_t scenario;
    uint32_t quota; // of samples from each source: whole credits
    uint32_t workers;

    // The results. Starting and stopping are not timed.
    lf_bench_time_t time;
    uint64_t sum; // of each sample's `object` and `flags`, at its end
} lf_trial_t;

// LF_NOT_FOUND if the runtime is not installed.
typedef lf_status_t lf_trial_run_t(lf_trial_t *trial, lf_error_t *error);

lf_trial_run_t lf_trial_landfall;
lf_trial_run_t lf_trial_czmq;
lf_trial_run_t lf_trial_raw_zmq;
lf_trial_run_t lf_trial_ring;
lf_trial_run_t lf_trial_caf;
lf_trial_run_t lf_trial_erlang;
