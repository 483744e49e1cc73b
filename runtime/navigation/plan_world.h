// The collision world that paths are planned in. It loads its own landblocks, so a plan can reach
// past the near tier, and has a body for each object that can be in a walker's way.
#pragma once

#include "navigation/agent.h"
#include "path/scout.h"

enum {
    LF_PLAN_WORLD_KEEP_RADIUS = 2, // in landblocks from the player, from one plan to the next
};

typedef struct lf_plan_world {
    const lf_agent_t *agent;
    lf_world_t *collision;
    lf_scout_t scout; // has no body until the player's shape has come
    uint32_t loads_pending;
    bool avoids_every_portal; // even one at the goal

    // Private.
    lf_map_t loads;
    LF_ARRAY(lf_body_t *) bodies;
    LF_ARRAY(uint32_t) open_barriers;
} lf_plan_world_t;

// A door that has been used.
typedef struct lf_door_record {
    uint32_t id;
    uint32_t uses;
    bool opening; // it counts as open, whatever the scene still says
    bool locked;  // it counts as a wall
} lf_door_record_t;

typedef LF_ARRAY(lf_door_record_t) lf_door_records_t;

// NULL if the door has none.
lf_door_record_t *lf_door_record(const lf_door_records_t *records, uint32_t id);

lf_plan_world_t lf_plan_world_make(const lf_agent_t *agent);
void lf_plan_world_free(lf_plan_world_t *plan_world);

void lf_plan_world_load(lf_plan_world_t *plan_world, uint16_t landblock);

// Takes ownership of the handle. `plan_world` is NULL if the movement that asked has ended.
void lf_plan_world_loaded(lf_plan_world_t *plan_world, lf_actor_t *actor, const Lf__Loaded *loaded);

// Releases far landblocks. No plan may be under way.
void lf_plan_world_trim(lf_plan_world_t *plan_world);

// Makes the bodies match the scene's objects. It leaves out objects at the goal, creatures if
// `optimistic`, and objects whose shape is not loaded yet (it requests those).
void lf_plan_world_sync_objects(lf_plan_world_t *plan_world, const lf_position_t *goal,
                                const lf_door_records_t *doors, bool optimistic);
