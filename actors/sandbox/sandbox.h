// The sandbox: a small game server that speaks ACE's bytes over UDP and is as strict as ACE, so
// that a client that works against it works against ACE. It asks a streaming actor for geometry,
// and exchanges no other message with any actor.
//
// docs/commands.md lists the commands that players can type.
#pragma once

#include "actor/actor.h"
#include "dat/dat.h"
#include "geom/loc.h"
#include "wire/messages/message.h"

enum {
    LF_SANDBOX_MAX_CONNECTIONS = 30000,
    LF_SANDBOX_MAX_ACCOUNTS = 100000,
    LF_SANDBOX_MAX_CHARACTERS = 11,   // of one account
    LF_SANDBOX_MAX_NAME_BYTES = 64,   // of a character
    LF_SANDBOX_MAX_TEXT_BYTES = 4096, // a longer line of chat is dropped
    LF_SANDBOX_MAX_OBJECTS = 20000,   // in the world, not counting players
    LF_SANDBOX_MAX_CARRIED = 102,     // items in a player's pack
    LF_SANDBOX_MAX_LANDBLOCKS = 256,  // in which creatures live
};

typedef struct lf_sandbox_options {
    const lf_dat_t *dat; // the files that streaming serves
    lf_address_t streaming;
    lf_udp_address_t address; // it takes this port and the next; port 0 is any free pair
    bool demo_world;          // streaming serves the demo world, which the sandbox then furnishes
    const lf_loc_t *start;    // copied; NULL is the demo world's start, or else Holtburg
    uint32_t creatures;       // that wander near the start
    bool solo;                // players neither see nor hear each other
    bool verbose;             // logs who comes and goes
    lf_udp_faults_t faults;

    // A client whose DAT files have other iterations is booted. 0 accepts any.
    int32_t portal_iteration, cell_iteration;
} lf_sandbox_options_t;

typedef struct lf_sandbox lf_sandbox_t;

// Fails for map coordinates with no ground to put a player on. `start` may be NULL.
lf_status_t lf_sandbox_check_start(const lf_dat_t *dat, const lf_loc_t *start, lf_error_t *error);

// Binds the ports, and makes `actor` the sandbox. The actor owns the result, and has its behaviour
// even after a failure.
lf_status_t lf_sandbox_install(lf_actor_t *actor, const lf_sandbox_options_t *options,
                               lf_sandbox_t **sandbox, lf_error_t *error);

// Where clients send to. It never changes, so any thread may ask.
lf_udp_address_t lf_sandbox_address(const lf_sandbox_t *sandbox);

// ---- For tests. Call these between runs, with the sandbox on the host's thread.

// What the server believes about a player or another object.
typedef struct lf_sandbox_view {
    uint32_t id;
    const char *name; // until the next run
    lf_position_t position;
    uint32_t state;
    lf_wire_stamps_t stamps;

    // Of a player.
    bool is_player;
    bool in_portal_space;       // its LoginComplete is awaited
    uint32_t positions_taken;   // since it entered the world
    uint32_t positions_refused; // for any reason, portal space included
} lf_sandbox_view_t;

// False if no such object is in the world. A name finds one of the objects that have it.
bool lf_sandbox_view(const lf_sandbox_t *sandbox, uint32_t id, lf_sandbox_view_t *view);
bool lf_sandbox_view_named(const lf_sandbox_t *sandbox, const char *name, lf_sandbox_view_t *view);

// Visits every object in the world, starting from a cursor of 0. False after the last.
bool lf_sandbox_view_next(const lf_sandbox_t *sandbox, uint32_t *cursor, lf_sandbox_view_t *view);

// Whether the player has been told of the object, and has it in view.
bool lf_sandbox_sees(const lf_sandbox_t *sandbox, uint32_t player, uint32_t object);

// Whether it does, or did less than 25 s ago. If so, the server would not send the object again.
bool lf_sandbox_remembers(const lf_sandbox_t *sandbox, uint32_t player, uint32_t object);

// Datagrams that are already on their way keep their fate.
void lf_sandbox_set_faults(lf_sandbox_t *sandbox, lf_udp_faults_t faults);

// These do nothing for a player that is not connected.
void lf_sandbox_type(lf_sandbox_t *sandbox, uint32_t player, const char *line); // as if it had
void lf_sandbox_send(lf_sandbox_t *sandbox, uint32_t player, const lf_msg_t *message);

// Deletes a door, a portal or a creature.
void lf_sandbox_delete(lf_sandbox_t *sandbox, uint32_t object);
