// The player's controls. The player is moved by its keys, by a script's order, or for a while by
// the server. Each change of the keys that it holds is reported to placement. A zeroed struct has
// no player.
#pragma once

#include "physics/keyboard.h"
#include "physics/physics_object.h"
#include "physics/steering.h"

typedef struct lf_controls {
    lf_physics_object_t *player;
    lf_movement_skills_t skills;
    lf_keyboard_t keyboard;
    lf_steering_t steering;

    lf_keys_t keys;    // the ones last applied to the body
    bool held;         // the player is in portal space, and takes no input
    bool server_leads; // its motion is the server's, until that is over or a key is pressed

    bool charging;
    uint64_t charging_since_ns;

    uint32_t gesture; // for the next report, or 0
    uint16_t gesture_stamp;

    bool turn_unreported;
    uint64_t next_turn_report_ns;
} lf_controls_t;

// The player starts in portal space.
void lf_controls_attach(lf_controls_t *controls, lf_physics_object_t *player);
void lf_controls_detach(lf_controls_t *controls);

// The player enters portal space, and leaves it.
void lf_controls_hold(lf_controls_t *controls);
void lf_controls_release(lf_controls_t *controls);

// Before the player takes a motion of the server's, and after. False if it is not to take it.
bool lf_controls_admit(lf_controls_t *controls, const Lf__Movement *movement);
void lf_controls_yield(lf_controls_t *controls);

// Placement has moved the player, as by a teleport or a correction.
void lf_controls_displaced(lf_controls_t *controls);

void lf_controls_set_keys(lf_controls_t *controls, uint32_t down);
void lf_controls_turn(lf_controls_t *controls, float degrees);
void lf_controls_steer(lf_controls_t *controls, const Lf__Steer *steer);
void lf_controls_set_run_rate(lf_controls_t *controls, float rate);

// After each tick of the player's body.
void lf_controls_tick(lf_controls_t *controls);

// Whether the player must be ticked even if its body rests.
bool lf_controls_need_ticks(const lf_controls_t *controls);

// Sends SteerEnd if a script's order has ended and has not been answered yet.
void lf_controls_answer_steer(lf_controls_t *controls);
