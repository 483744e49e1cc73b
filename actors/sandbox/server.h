// The sandbox's state, which its files share.
//
//     link        its two sockets                   entity      what is in the world, as it is told
//     peer        one connection                    avatar      a player, from entering to leaving
//     accounts    who exists                        movement    its positions and teleports
//     login       from LoginRequest to EnterWorld   relay       its keys and jumps
//     geometry    landblocks and shapes             use         walking up to things and using them
//     visibility  who is told of what               chat        speech, tells
//     fixtures    doors and portals                 commands    what starts with @
//     creatures   those that wander                 vitals      its vitals and enchantments
//     townsfolk   the lifestone and the warden      magic       its spells and recalls
//     articles    items                             handling    taking, dropping and giving them
//     inspect     the tests' window                 wielding    wearing and holding them
//     rooms       what each interior cell sees
//
// A handler that gives false has changed nothing, and waits for geometry. It gets the same message
// again after the next load, and that client's later messages wait behind it.
#pragma once

#include "sandbox/accounts.h"
#include "sandbox/geometry.h"
#include "sandbox/link.h"
#include "sandbox/rooms.h"

typedef struct lf_peer lf_peer_t;
typedef struct lf_avatar lf_avatar_t;
typedef struct lf_fixture lf_fixture_t;

// Creatures that are to wander within `radius` of one place.
typedef struct lf_herd {
    lf_position_t centre;
    float radius;
    uint32_t count;
    lf_breed_t breed;
    bool restless; // they jump, and never pause
} lf_herd_t;

struct lf_sandbox {
    lf_actor_t *actor;
    lf_sandbox_options_t options; // but for `start`
    lf_loc_t start;
    lf_position_t first_portal_tie; // of a new character
    lf_link_t link;
    lf_geometry_t geometry;
    lf_room_views_t rooms;
    lf_accounts_t accounts;

    lf_map_t peers;   // by address
    lf_map_t cookies; // the same, by cookie
    lf_map_t waiting; // those that wait for geometry
    uint16_t next_client_id;
    uint64_t strays; // packets that did not belong on the second port

    lf_map_t entities;                   // by id
    lf_map_t regions;                    // by landblock
    uint32_t object_count, objects_ever; // not counting players
    LF_ARRAY(lf_fixture_t *) portals;

    lf_map_t creatures;
    LF_ARRAY(lf_herd_t) herds_to_come; // once their landblocks are here
    lf_timer_t creature_timer;
    uint64_t creature_ticks;

    lf_arena_t arena;   // for the message that is being handled
    lf_writer_t writer; // for the one that is being sent
};

static inline uint64_t lf_sandbox_now(const lf_sandbox_t *sandbox)
{
    return lf_actor_now(sandbox->actor);
}

static inline bool lf_sandbox_is_full(const lf_sandbox_t *sandbox)
{
    return sandbox->object_count >= LF_SANDBOX_MAX_OBJECTS;
}

// The first moment after now on a clock that beats `per_second` times a second.
static inline uint64_t lf_sandbox_next_beat(const lf_sandbox_t *sandbox, uint64_t per_second)
{
    const uint64_t period_ns = LF_SECOND / per_second;
    return (lf_sandbox_now(sandbox) / period_ns + 1) * period_ns;
}
