// All that the pilots of one run share: where each client is, how it stands, and what keeps the
// run going. Safe on any thread.
#pragma once

#include <stdatomic.h>

#include "actor/actor.h"

enum {
    LF_DIRECTORY_MAX_PILOTS = 32,
};

typedef enum lf_standing {
    LF_STANDING_STARTING,
    LF_STANDING_PLAYING,
    LF_STANDING_AT_LIST,
    LF_STANDING_CUT_OFF,
    LF_STANDING_STOPPING,
    LF_STANDING_STOPPED,
    LF_STANDING_FAILED,
} lf_standing_t;

typedef struct lf_directory_entry {
    _Atomic lf_standing_t standing;
    // Of the values and lines that are on their way to the client, or wait there.
    _Atomic uint32_t waiting, waiting_bytes;
} lf_directory_entry_t;

typedef struct lf_directory {
    lf_address_t pilots[LF_DIRECTORY_MAX_PILOTS]; // client N has that of (N - 1) % pilot_count
    uint32_t pilot_count;
    _Atomic uint32_t holds;         // see lf_pilot_hold_run()
    uint32_t client_count;          // 0 where clients run on demand, and do not know of each other
    lf_directory_entry_t entries[]; // from client 1
} lf_directory_t;
