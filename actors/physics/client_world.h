// Physics' state for one client: its landblocks, its objects, and the player's controls.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "physics/controls.h"
#include "physics/ticker.h"

// The actor's state.
typedef struct lf_physics {
    lf_actor_t *actor;
    lf_address_t placement;
    bool old_rules;
    lf_map_t worlds; // by client
    lf_ticker_t ticker;
    uint32_t last_follower; // the client of the last Follow
} lf_physics_t;

typedef struct lf_installed {
    uint16_t landblock;
    lf_handle_t handle; // 0 for one that is absent
} lf_installed_t;

struct lf_client_world {
    lf_physics_t *physics;
    uint32_t client;
    bool busy; // it is being ticked
    TAILQ_ENTRY(lf_client_world) among_busy;
    lf_world_t *collision;
    LF_ARRAY(lf_installed_t) landblocks;
    lf_map_t objects; // by object
    // The awake objects, in the order in which they woke. One that falls asleep leaves a NULL here
    // until the end of the next tick.
    LF_ARRAY(lf_physics_object_t *) awake;
    size_t awake_count;
    lf_controls_t controls;
};

// The first three arguments of a send.
#define LF_TO_PLACEMENT(world) (world)->physics->actor, (world)->physics->placement, (world)->client

lf_client_world_t *lf_client_world_create(lf_physics_t *physics, uint32_t client);
void lf_client_world_destroy(lf_client_world_t *world);

// Takes ownership of the caller's reference to `handle`.
void lf_client_world_install(lf_client_world_t *world, uint16_t landblock, lf_handle_t handle);
void lf_client_world_remove(lf_client_world_t *world, uint16_t landblock);

static inline lf_physics_object_t *lf_client_world_find(const lf_client_world_t *world, uint32_t id)
{
    return lf_map_get(&world->objects, id);
}

static inline uint64_t lf_client_world_now(const lf_client_world_t *world)
{
    return lf_actor_now(world->physics->actor);
}

static inline bool lf_physics_object_is_player(const lf_physics_object_t *object)
{
    return object == object->world->controls.player;
}

// Updates the objects that are awake and sends their poses. False if no further tick is needed.
bool lf_client_world_tick(lf_client_world_t *world, uint64_t time_ns);
