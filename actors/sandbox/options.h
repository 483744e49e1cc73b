// The sandbox's limits, and what it is started with.
#pragma once

#include "actor/actor.h"
#include "dat/dat.h"
#include "geom/loc.h"

enum {
    LF_SANDBOX_MAX_CONNECTIONS = 30000,
    LF_SANDBOX_MAX_ACCOUNTS = 100000,
    LF_SANDBOX_MAX_CHARACTERS = 11,   // of one account
    LF_SANDBOX_MAX_NAME_BYTES = 64,   // of a character
    LF_SANDBOX_MAX_TEXT_BYTES = 4096, // a longer line of chat is dropped
    LF_SANDBOX_MAX_OBJECTS = 20000,   // in the world, not counting players
    LF_SANDBOX_MAX_CARRIED = 102,     // items in a player's main pack
    LF_SANDBOX_MAX_PACKS = 7,         // side packs of a player
    LF_SANDBOX_MAX_CONTAINED = 120,   // items that a chest takes
    LF_SANDBOX_MAX_STOCK = 200,       // of a vendor, with what players have sold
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
