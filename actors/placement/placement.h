// The placement authority: the one actor that decides where objects are put, and what the server
// is told of it.
//
//   objects.c      what each client knows of each object, kept current by the server's messages
//   view.c         which of them the server has forgotten
//   positions.c    what a position from the server leads to
//   operations.c   one placing of a body, from its beginning to its end
//   stranding.c    what follows when the player cannot be placed
//   tier.c         which landblocks a client holds
//   reports.c      what goes to the server
//   viewers.c      what goes to the pilot and render
//   debug_stats.c  counts of all this, for the ledger and for the window
#pragma once

#include "actor/actor.h"
#include "metrics/metrics.h"

enum {
    LF_PLACEMENT_MAX_VIEWERS = 2,
    LF_PLACEMENT_MAX_OBJECTS = 50000, // for one client; a server that sends more ends it
    LF_PLACEMENT_MAX_DESCRIBED_BYTES = 64 * 1024 * 1024, // in all their descriptions; likewise
    LF_PLACEMENT_MAX_EARLY_DELETES = 1024,               // remembered at once; more are not
    LF_PLACEMENT_MAX_HELD_ACTIONS = 1024,
};

typedef struct lf_placement_config {
    lf_address_t session, physics, streaming, pilot;
    lf_address_t render;   // optional; it watches the first client
    lf_address_t output;   // optional
    lf_metrics_t *metrics; // optional

    // The session plays a capture. The player then takes no controls, and moves as a remote does.
    bool mirrors;

    // For the replay of a recording by release 0.1.0, which must behave as that did: every cell of
    // the 3 by 3 landblocks is in view, and the player is never stranded.
    bool old_rules;
} lf_placement_config_t;

// When messages and loads stop, the first three return to zero.
typedef struct lf_ledger {
    uint32_t open;         // operations, parked ones included
    uint32_t parked;       // on a landblock that is not loaded
    uint32_t pending_acks; // forced positions that are not yet acknowledged to the server
    uint32_t abandoned;    // operations that were still parked when their client left the world
    uint32_t landblocks;   // held or asked for
    uint32_t objects;      // retained
} lf_ledger_t;

typedef struct lf_placement lf_placement_t;

// The result lasts until the system is destroyed, when it adds its counts to `final_ledger`.
lf_placement_t *lf_placement_install(lf_actor_t *actor, const lf_placement_config_t *config,
                                     lf_ledger_t *final_ledger);

// Adds the counts of all its clients to `ledger`. Only while the actor is not running.
void lf_placement_count(const lf_placement_t *placement, lf_ledger_t *ledger);
