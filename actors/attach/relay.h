// The relay: a run's end of the windows that are attached to it. It passes on what the pilots send
// it, and decides who has each client's controls.
//
// It never waits for a window. One that is silent for LF_ATTACH_SILENCE_SECONDS, is more than
// LF_ATTACH_MAX_BEHIND_BYTES behind, or has gone, is dropped: its controls go back to the bot, and
// its pilot stops copying for it. If it wakes, it joins afresh.
#pragma once

#include "attach/frames.h"
#include "base/json.h"

// What it points to must outlast the system.
typedef struct lf_relay_config {
    const char *control;        // the control socket's path; the relay's own is beside it
    const char *dat_folder;     // absolute; NULL for the demo world
    const lf_address_t *pilots; // a client's is [(client - 1) % pilot_count]
    uint32_t pilot_count, client_count;
    uint64_t fingerprint; // of the DAT files
} lf_relay_config_t;

// For a live system. Its socket, which is its owner's alone, exists from here until the system is
// destroyed. Gives what a window needs to attach, as an object; or a string that says why none can,
// which is no reason to end a run.
json_t *lf_relay_install(lf_actor_t *actor, const lf_relay_config_t *config, uint64_t origin_ns);
