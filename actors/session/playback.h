// Replaces the session with the server's side of a packet capture, played at its recorded pace. It
// plays the first login that enters the world, to one client, and ignores all that the client does.
#pragma once

#include "actor/actor.h"

// Fails if the file is no capture. One that holds no entry ends in a Disconnected that says so,
// with the server's last refusal.
lf_status_t lf_playback_install(lf_actor_t *actor, lf_address_t placement, const char *path,
                                lf_error_t *error);
