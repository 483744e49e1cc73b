// Writes Animations, which pose a Setup's parts, and the MotionTables that choose them.
#pragma once

#include "demo/builder.h"
#include "geom/vec.h"

// Makes the object ethereal or solid as a frame is left, lands its blow, or sounds.
typedef struct lf_hook_plan {
    size_t frame;
    int32_t direction; // 1 when playing forward, -1 backward, 0 either way
    bool ethereal;
    // With one of these it does nothing else.
    bool attacks;
    uint32_t sound; // a key of the object's table
    uint32_t wave;
} lf_hook_plan_t;

typedef struct lf_animation_plan {
    size_t part_count, frame_count;
    const lf_frame_t *parts; // every part of the first frame, then of the second, and so on
    const lf_vec3_t *steps;  // how far each frame moves the object; or NULL
    const lf_hook_plan_t *hooks;
    size_t hook_count;
} lf_animation_plan_t;

void lf_build_animation(lf_builder_t *builder, uint32_t id, const lf_animation_plan_t *plan);

typedef enum lf_motion_kind {
    LF_MOTION_PLAN_CYCLE,
    LF_MOTION_PLAN_MODIFIER,
    LF_MOTION_PLAN_LINK,
} lf_motion_kind_t;

// One entry of a table. Commands and styles are those of game/command.h.
typedef struct lf_motion_plan {
    lf_motion_kind_t kind;
    uint32_t style; // 0 for a modifier that serves every style
    uint32_t from;  // the substate that a link leaves
    uint32_t command;
    uint32_t animation; // 0 for none
    int32_t low, high;  // its frames; a `high` of -1 is the last
    float rate;         // frames a second; negative plays backward
    uint8_t bits;       // LF_DAT_MOTION_*
    lf_vec3_t velocity, omega;
} lf_motion_plan_t;

// A style's first cycle is its default, and the first style is the table's.
void lf_build_motion_table(lf_builder_t *builder, uint32_t id, const lf_motion_plan_t *plans,
                           size_t count);
