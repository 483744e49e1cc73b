// Makes a creature's Animations and MotionTable from the moves that it knows. All creatures move at
// the speeds of the retail game's human.
#pragma once

#include "demo/builder.h"
#include "demo/creatures/rig.h"

typedef enum lf_act {
    LF_ACT_STAND,
    LF_ACT_WALK,
    LF_ACT_RUN,
    LF_ACT_SIDESTEP,
    LF_ACT_TURN,
    LF_ACT_FALL,
    LF_ACT_CROUCH,

    // A creature may lack these.
    LF_ACT_SIT,
    LF_ACT_SLEEP,
    LF_ACT_WAVE,
    LF_ACT_GUARD,   // the stance of unarmed combat
    LF_ACT_CONJURE, // and of magic
    LF_ACT_WIND_UP, // for a spell
    LF_ACT_CAST,
    LF_ACT_STOOP, // to pick something up
    LF_ACT_EAT,
    LF_ACT_STRIKE,
    LF_ACT_BIND, // to a lifestone
    LF_ACT_RECALL,
    LF_ACT_DEAD,

    LF_ACT_COUNT,
} lf_act_t;

// The posture at a phase of an act, from 0 up to 1.
typedef lf_posture_t lf_performer_t(float phase);

typedef struct lf_motions {
    const lf_rig_t *rig;
    lf_performer_t *acts[LF_ACT_COUNT];
} lf_motions_t;

// The Animations take ids from `first_animation` on, fewer than 0x40 of them.
void lf_motions_build(lf_builder_t *builder, const lf_motions_t *motions, uint32_t motion_table,
                      uint32_t first_animation);
