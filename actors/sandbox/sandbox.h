// The sandbox: a small game server that speaks ACE's bytes over UDP and is as strict as ACE, so
// that a client that works against it works against ACE. It asks a streaming actor for geometry,
// and exchanges no other message with any actor.
//
// core/ is the server without a game, features/ has a file for each subject of the game, and
// content/ has its items, spells and creatures as data. Start at core/feature.h.
#pragma once

#include "sandbox/options.h"

// Fails for map coordinates with no ground to put a player on. `start` may be NULL.
lf_status_t lf_sandbox_check_start(const lf_dat_t *dat, const lf_loc_t *start, lf_error_t *error);

// Binds the ports, and makes `actor` the sandbox. The actor owns the result, and has its behaviour
// even after a failure.
lf_status_t lf_sandbox_install(lf_actor_t *actor, const lf_sandbox_options_t *options,
                               lf_sandbox_t **sandbox, lf_error_t *error);

// Where clients send to. It never changes, so any thread may ask.
lf_udp_address_t lf_sandbox_address(const lf_sandbox_t *sandbox);

// The commands that players can type, as "@door LOC, @myloc and @strand". Release it with free().
char *lf_sandbox_list_commands(void);
