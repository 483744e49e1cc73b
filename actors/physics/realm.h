// All that physics has for one client: its landblocks, its bodies, and the player's controls.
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
    lf_map_t realms; // by client
    lf_ticker_t ticker;
    uint32_t last_follower; // the client of the last Follow
} lf_physics_t;

typedef struct lf_installed {
    uint16_t landblock;
    lf_handle_t handle; // 0 for one that is absent
} lf_installed_t;

struct lf_realm {
    lf_physics_t *physics;
    uint32_t client;
    bool busy; // it is being ticked
    TAILQ_ENTRY(lf_realm) among_busy;
    lf_world_t *world;
    LF_ARRAY(lf_installed_t) landblocks;
    lf_map_t residents; // by object
    // In the order of their waking. One that falls asleep leaves NULL, until the next tick's end.
    LF_ARRAY(lf_resident_t *) awake;
    size_t awake_count;
    lf_controls_t controls;
};

// The first three arguments of a send.
#define LF_TO_PLACEMENT(realm) (realm)->physics->actor, (realm)->physics->placement, (realm)->client

lf_realm_t *lf_realm_create(lf_physics_t *physics, uint32_t client);
void lf_realm_destroy(lf_realm_t *realm);

// Takes the reference over.
void lf_realm_install(lf_realm_t *realm, uint16_t landblock, lf_handle_t handle);
void lf_realm_remove(lf_realm_t *realm, uint16_t landblock);

static inline lf_resident_t *lf_realm_find(const lf_realm_t *realm, uint32_t object)
{
    return lf_map_get(&realm->residents, object);
}

static inline uint64_t lf_realm_now(const lf_realm_t *realm)
{
    return lf_actor_now(realm->physics->actor);
}

static inline bool lf_resident_is_player(const lf_resident_t *resident)
{
    return resident == resident->realm->controls.player;
}

// Updates the residents that are awake and sends their poses. False if no further tick is needed.
bool lf_realm_tick(lf_realm_t *realm, uint64_t time_ns);
