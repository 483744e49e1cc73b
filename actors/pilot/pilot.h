// The pilot steers players: by a Lua script, by typed commands, or by the keys that render sends.
// It logs each of its clients in and off, and ends the run when the last has gone.
//
//     bot        one client's logins               deeds      using, casting and moving items
//     character  its vitals, spells and items      hearing    the server's verdict on a deed
//     sight      the objects around it             console    typed lines, in their turn
//     chat       what it says and hears            commands   what each typed line does
//     events     what is printed and shown         script     Lua
//     navigation going, following and routes       spells     their names and targets
#pragma once

#include "actor/actor.h"
#include "dat/dat.h"
#include "metrics/metrics.h"
#include "route/route.h"

enum {
    LF_SCRIPT_MAX_BYTES = 16 * 1024 * 1024,

    // The pause before another login doubles with each setback, and up to half as much is added.
    // A server that finds an account in use ends both connections, and frees it two seconds later.
    LF_PILOT_FIRST_PAUSE_SECONDS = 3,
    LF_PILOT_LONGEST_PAUSE_SECONDS = 120,
    LF_PILOT_STEADY_SECONDS = 60,     // in the world, after which the pause starts afresh
    LF_PILOT_FIRST_LOGIN_RETRIES = 3, // with a server or an account that is busy
};

typedef struct lf_script_source {
    const char *path; // names it in errors, and says where its modules are
    const char *text; // NULL for no script
    char *const *arguments;
    size_t argument_count;
} lf_script_source_t;

// What it points to must outlast the system.
typedef struct lf_pilot_config {
    lf_script_source_t script;
    const lf_route_t *route; // optional: each client walks it
    uint64_t stay_ns;        // in the world, after which a client logs off; LF_NEVER for no limit
    bool json;               // events go to standard output as JSON lines
    bool quiet;              // without that, only the script's output and errors are printed
    bool console;            // chat goes to standard output too
    bool reconnects;         // a client that has been in the world logs in again when it is cut off
    bool simulated;          // scripts get the virtual clock, and an order for `pairs` that repeats

    bool on_demand; // each client waits for its StartClient, and the run lasts until a Quit for all
    uint32_t client_count;
    uint64_t join_interval_ns; // between one client's login and the next one's
    lf_metrics_t *metrics;     // optional
} lf_pilot_config_t;

typedef struct lf_pilot_post {
    lf_address_t placement, streaming;
    lf_address_t render;         // optional: shows the first client
    uint32_t shard, shard_count; // it has each client whose number, less 1, leaves `shard` over
    const lf_dat_t *dat;         // streaming's
} lf_pilot_post_t;

typedef struct lf_pilot lf_pilot_t;

// Fails, with the file and line, if the script does not compile.
lf_status_t lf_pilot_check(const lf_pilot_config_t *config, lf_error_t *error);

// The result lasts until the system is destroyed.
lf_pilot_t *lf_pilot_install(lf_actor_t *actor, const lf_pilot_config_t *config,
                             const lf_pilot_post_t *post);

// How many of its clients have ended in an error, which it has printed. Safe on any thread.
uint32_t lf_pilot_failures(const lf_pilot_t *pilot);
