// Using a door, a portal, a townsperson or an item.
#pragma once

#include "pilot/action.h"

#define LF_WHY_LOCKED "locked"

// Its arguments are the object, and optionally a target to use it on.
extern const lf_action_type_t lf_use_action;

// For an action that is a Use and more. Its state begins with this, and it calls the functions of
// lf_use_action from its own.
typedef struct lf_use {
    // The server says "done" even after a walk that came to nothing, so the walk is watched.
    uint32_t goal;
    uint64_t since_ns;
    uint32_t last_order;
    float use_radius;
    bool walks;
    float gap_metres;      // the least by which the goal has been out of reach; 0 without a walk
    float progress_metres; // the gap when the player last came nearer or stood still
    uint64_t held_up_ns;   // since then
    uint64_t watched_ns;

    bool is_portal, has_teleported;
    uint32_t ping; // sent after "done", if no teleport has come by then

    // Of a chest, a corpse or a pack on the ground.
    bool is_container, has_opened, has_closed;
    bool asks_why, knows_why; // it has done neither

    // Of an item of the player's. The server may ask before it uses that up. It then says "done" at
    // once, and never again.
    bool is_carried, is_cancelled;
    uint32_t question;
    bool is_answered, is_done;
    bool is_craft, is_crafted; // only a line of chat ends a craft that was agreed to
    uint32_t outcome_ping;
    uint32_t product; // the last item that it has made, which is described later
} lf_use_t;

bool lf_use_judge(lf_action_t *action, const lf_msg_t *message);

extern const lf_feature_t lf_use_feature;
