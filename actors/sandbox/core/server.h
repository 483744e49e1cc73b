// The sandbox's own state. Its names begin with lf_sb_, since a client has players, items and
// connections too. A module of the core includes only those before it here:
//
//     feature     the table that a feature fills in    visibility  who knows of what
//     registry    the features that are listed         broadcast   updates to those who know
//     link        the two sockets                      world       adding and deleting entities
//     geometry    landblocks and models                gestures    motions that a player plays
//     cells       what each interior cell sees         approach    walking up to things
//     accounts    accounts and characters              relay       a player's keys and jumps
//     server      this                                 movement    its positions and teleports
//     connection  sending to one client                use         the Use message
//     entity      anything in the world, and kinds     commands    what starts with @
//     player      an entity with a client              lifecycle   entering and leaving the world
//     describe    CreateObject                         login       up to EnterWorld
//     welcome     a player's first messages            listener    from datagrams to handlers
#pragma once

#include "sandbox/core/accounts.h"
#include "sandbox/core/cells.h"
#include "sandbox/core/geometry.h"
#include "sandbox/core/link.h"
#include "sandbox/core/registry.h"

typedef struct lf_sb_entity lf_sb_entity_t;

struct lf_sandbox {
    lf_actor_t *actor;
    lf_sandbox_options_t options; // but for `start`
    lf_loc_t start;               // of new characters; it gets its height once the land has loaded
    lf_sb_registry_t registry;
    lf_sb_link_t link;
    lf_sb_geometry_t geometry;
    lf_sb_cells_t cells;
    lf_sb_accounts_t accounts;

    lf_map_t connections; // by address
    lf_map_t cookies;     // the same, by cookie
    lf_map_t waiting;     // those that wait for geometry
    uint16_t next_client_id;
    uint64_t stray_packets; // that did not belong on the second port

    lf_map_t entities;                   // by id
    lf_map_t regions;                    // by landblock
    uint32_t object_count, objects_ever; // not counting players
    LF_ARRAY(lf_sb_entity_t *) triggers; // the entities whose kind has `touch`

    lf_arena_t arena;   // for the message that is being handled
    lf_writer_t writer; // for the one that is being sent
};

static inline void *lf_sb_world_state(const lf_sandbox_t *sandbox, const lf_sb_feature_t *feature)
{
    return lf_sb_registry_find(&sandbox->registry, feature)->world_state;
}

static inline uint64_t lf_sb_now(const lf_sandbox_t *sandbox)
{
    return lf_actor_now(sandbox->actor);
}

// The first moment after now on a clock that ticks `per_second` times a second.
static inline uint64_t lf_sb_next_tick(const lf_sandbox_t *sandbox, uint64_t per_second)
{
    const uint64_t period_ns = LF_SECOND / per_second;
    return (lf_sb_now(sandbox) / period_ns + 1) * period_ns;
}
