// The command line of a run, as far as both hosts share it.
#pragma once

#include "base/options.h"
#include "geom/loc.h"
#include "host-common/roster_file.h"
#include "metrics/metrics.h"
#include "route/leave.h"

enum {
    LF_RUN_MAX_DELAY_MS = 60000,
    LF_RUN_MAX_KBITS = 100000000,
};

typedef struct lf_run_options {
    const char *dat, *server, *account, *character, *password_file;
    const char *script, *route, *trace, *messages, *play;
    const char *record, *replay, *control, *store;
    bool record_private;
    lf_operands_t script_arguments;
    lf_leave_t allowed;
    bool tour, character_list, no_reconnect, unattended, quiet;

    bool has_start;
    lf_loc_t start;
    bool has_seconds;
    double seconds;
    bool simulated; // as a replay is too
    uint64_t seed;
    double loss, latency_ms, load_delay_ms;
    double rate_kbits, outage_at, outage_seconds;

    // Set by one host or the other.
    const char *report, *screenshot;
    bool json, console;
    uint64_t clients, shards; // 0 is 1
    double join_rate;         // logins a second; 0 for all at once
    bool with_render;
    const char *attach, *attached_client; // a run's control socket; and a number or a name
    const char *behaviour;
    const char *roster_path;
    const lf_roster_file_t *roster; // read from that, which gives `clients`
    const char *locust;             // a master, which starts up to `clients`
    lf_metrics_t *metrics;
    bool is_test;          // the last client's script must return
    bool forgives_clients; // their failures do not set the exit code
    bool attended;         // somebody sits at the window
    const char *password;  // that was typed there
} lf_run_options_t;

// Reads the shared options and those of `usage`, which may point into `options`. False means that
// the program should exit with `*exit_code`.
bool lf_run_options_parse(lf_run_options_t *options, const lf_usage_t *usage, int argc, char **argv,
                          int *exit_code);
