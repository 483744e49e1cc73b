// From keys to commands, and what skill and burden make of running and jumping. Pure functions.
#pragma once

#include "game/command.h"
#include "geom/vec.h"

// The keys that a player holds, as the server is sent them: the game's "raw motion state". Each
// axis is signed, and its size is the command's speed: 1 for a key. Zeroed, nothing is held.
typedef struct lf_keys {
    float forward;  // negative is backwards
    float sidestep; // positive is to the right
    float turn;     // likewise
    bool run;
    uint32_t posture; // such as LF_COMMAND_SITTING, which shows while `forward` is 0; or none
} lf_keys_t;

// The commands that play, as the server sends them for other objects: the game's "interpreted
// motion state". Zeroed, the body stands ready, out of combat.
typedef struct lf_gait {
    uint32_t style;       // 0 is LF_STYLE_NON_COMBAT
    lf_request_t forward; // no command is LF_COMMAND_READY
    float sidestep;       // the speed of LF_COMMAND_SIDESTEP_RIGHT; 0 is none
    float turn;           // of LF_COMMAND_TURN_RIGHT
} lf_gait_t;

// A character, as far as it matters to moving.
typedef struct lf_movement_skills {
    uint32_t run_skill;
    uint32_t jump_skill; // 0 without stamina
    float burden;        // 1 is a full load
} lf_movement_skills_t;

#define LF_BURDEN_IMMOBILE 2.0f // from here on no skill counts, and no jump is possible

static inline bool lf_keys_any(const lf_keys_t *keys)
{
    return keys->forward != 0 || keys->sidestep != 0 || keys->turn != 0;
}

static inline bool lf_keys_equal(const lf_keys_t *a, const lf_keys_t *b)
{
    return a->forward == b->forward && a->sidestep == b->sidestep && a->turn == b->turn &&
           a->run == b->run && a->posture == b->posture;
}

lf_gait_t lf_gait_from_keys(uint32_t style, const lf_keys_t *keys, float run_rate);

// The velocity, in its own axes, with which a body leaves the ground.
lf_vec3_t lf_gait_velocity(const lf_gait_t *gait, float run_rate);

// Metres a second. It paces corrections and sticking; the ground speed itself is the table's.
float lf_gait_top_speed(const lf_gait_t *gait, float run_rate);

// Whether a posture or a pending action, such as a spell's wind-up, keeps a body from jumping.
bool lf_command_forbids_jump(uint32_t command);

float lf_burden(uint32_t load, uint32_t strength, uint32_t augmentations);
float lf_run_rate(const lf_movement_skills_t *skills);

// `power` runs from 0, a tap, to 1, a full charge.
float lf_jump_speed(const lf_movement_skills_t *skills, float power);
uint32_t lf_jump_stamina(const lf_movement_skills_t *skills, float power);
