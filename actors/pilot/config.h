// What a pilot is told when it is installed.
#pragma once

#include "actor/actor.h"
#include "base/sink.h"
#include "metrics/metrics.h"
#include "pilot/directory.h"
#include "route/leave.h"
#include "route/route.h"
#include "script/source.h"

enum {
    // The pause before another login doubles with each failed try, and up to half as much is added.
    // A server that finds an account in use ends both connections, and frees it two seconds later.
    LF_PILOT_FIRST_PAUSE_SECONDS = 3,
    LF_PILOT_LONGEST_PAUSE_SECONDS = 120,
    LF_PILOT_STEADY_SECONDS = 60,     // in the world, after which the pause starts afresh
    LF_PILOT_FIRST_LOGIN_RETRIES = 3, // with a server or an account that is busy

    LF_MEMBER_MAX_NAME_BYTES = 64,
};

// A client of a roster.
typedef struct lf_member {
    const char *name;
    const char *server; // as it was written; NULL for the sandbox
    lf_script_source_t script;
    bool waits; // until it is started
} lf_member_t;

// What it points to must outlast the system.
typedef struct lf_pilot_config {
    lf_script_source_t script;
    bool has_script_file;       // which can be read again, unlike the tour
    const lf_member_t *members; // optional: `client_count` of them, whose scripts replace `script`
    const lf_route_t *route;    // optional: each client walks it
    struct lf_saver *saver;     // optional: for the routes that are recorded
    lf_leave_t allowed;         // to any route
    uint64_t stay_ns;    // in the world, after which a client logs off; LF_NEVER for no limit
    bool json;           // events go to standard output as JSON lines
    bool quiet;          // without that, only the script's output and errors are printed
    bool console;        // chat goes to standard output too
    bool reconnects;     // a client that has been in the world logs in again when it is cut off
    bool unattended;     // the first login waits for the server for as long as it takes
    bool starts_at_list; // the script and the console begin at the character list
    bool simulated;      // scripts get the virtual clock, and an order for `pairs` that repeats

    bool on_demand; // each client waits for its StartClient, and the run lasts until a Quit for all
    uint32_t client_count;
    uint64_t join_interval_ns; // between one client's login and the next one's
    lf_metrics_t *metrics;     // optional
    struct lf_store *store;    // optional: for bot.store
    const char *server;        // as it was written, unless `members` say; NULL for the sandbox
    bool is_test;              // the last client fails unless its script returns
    lf_log_files_t *logs;      // optional: for /log
    lf_address_t
        output; // optional: it gets an Entering once a client is in the world or at the list
} lf_pilot_config_t;

typedef struct lf_pilot_post {
    lf_address_t placement, streaming;
    lf_address_t render;  // optional: shows the first client
    lf_address_t control; // optional

    lf_address_t relay;          // optional: passes any client on to windows in other processes
    uint32_t shard, shard_count; // its clients: (client - 1) % shard_count == shard
    lf_directory_t *directory;
} lf_pilot_post_t;

typedef struct lf_pilot lf_pilot_t;
