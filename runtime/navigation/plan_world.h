// The world as a bot plans in it. It asks streaming for its own landblocks, so a plan can reach
// past the near tier, and has a body for each object that a walker must reckon with.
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

    // Private.
    lf_map_t loads;
    LF_ARRAY(lf_body_t *) bodies;
    LF_ARRAY(uint32_t) admissions;
} lf_plan_world_t;

// A door that has been used.
typedef struct lf_door_note {
    uint32_t id;
    uint32_t uses;
    bool opening; // it counts as open, whatever the scene still says
    bool locked;  // it counts as a wall
} lf_door_note_t;

typedef LF_ARRAY(lf_door_note_t) lf_door_notes_t;

// NULL if the door has none.
lf_door_note_t *lf_door_note(const lf_door_notes_t *notes, uint32_t id);

lf_plan_world_t lf_plan_world_make(const lf_agent_t *agent);
void lf_plan_world_free(lf_plan_world_t *plan_world);

void lf_plan_world_ask_for(lf_plan_world_t *plan_world, uint16_t landblock);

// Takes the handle over. `plan_world` is NULL if the bot has none any more.
void lf_plan_world_loaded(lf_plan_world_t *plan_world, lf_actor_t *actor, const Lf__Loaded *loaded);

// Lets far landblocks go. No plan may be under way.
void lf_plan_world_trim(lf_plan_world_t *plan_world);

// Puts the objects where the scene has them, but for any at the goal, and with `hopeful` any that
// may move. An object whose shape has yet to come is left out, and the shape is asked for.
void lf_plan_world_furnish(lf_plan_world_t *plan_world, const lf_position_t *goal,
                           const lf_door_notes_t *doors, bool hopeful);
