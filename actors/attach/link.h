// The link: a window's end, which stands in for placement and the pilot. It checks what the relay
// sends and gives it to render, with landblocks from the window's own DAT files. It belongs on
// render's thread: a window that stalls then reads nothing, and so is dropped and piles nothing up.
//
// It ends the run when the other one has ended or refused it, at a Quit, and when its time is up.
#pragma once

#include "attach/frames.h"
#include "base/error.h"

typedef struct lf_link_config {
    const char *endpoint;
    uint32_t client;
    uint64_t fingerprint; // of the window's DAT files
    uint64_t stay_ns;     // from the first snapshot; LF_NEVER for no limit
    lf_address_t render, streaming;
    lf_address_t output; // optional: it gets an Entering with the first snapshot
    lf_error_t *failure; // is given why it has ended the run, unless that was in order
} lf_link_config_t;

// For a live system that has the other's clock.
lf_status_t lf_link_install(lf_actor_t *actor, const lf_link_config_t *config, lf_error_t *error);
