// Makes a creature's Animations and MotionTable from the moves that it knows. All creatures move at
// the speeds of the retail game's human.
#pragma once

#include "demo/builder.h"
#include "demo/creatures/rig.h"

typedef enum lf_creature_motion {
    LF_CREATURE_STAND,
    LF_CREATURE_WALK,
    LF_CREATURE_RUN,
    LF_CREATURE_SIDESTEP,
    LF_CREATURE_TURN,
    LF_CREATURE_FALL,
    LF_CREATURE_CROUCH,

    // A creature may lack these.
    LF_CREATURE_SIT,
    LF_CREATURE_SLEEP,
    LF_CREATURE_WAVE,
    LF_CREATURE_GUARD,   // the stance of melee
    LF_CREATURE_CONJURE, // and of magic
    LF_CREATURE_WIND_UP, // for a spell
    LF_CREATURE_CAST,
    LF_CREATURE_STOOP, // to pick something up
    LF_CREATURE_EAT,
    LF_CREATURE_STRIKE,
    LF_CREATURE_BIND, // to a lifestone
    LF_CREATURE_RECALL,
    LF_CREATURE_DEAD,
    LF_CREATURE_SLASH,   // with a weapon
    LF_CREATURE_ARCHERY, // the stance for missiles, and the only one that has the next two
    LF_CREATURE_AIM,
    LF_CREATURE_RELOAD,

    LF_CREATURE_COUNT,
} lf_creature_motion_t;

// The posture at a phase of an act, from 0 up to 1.
typedef lf_posture_t lf_performer_t(float phase);

typedef struct lf_motions {
    const lf_rig_t *rig;
    lf_performer_t *acts[LF_CREATURE_COUNT];
} lf_motions_t;

// The Animations take ids from `first_animation` on, fewer than 0x40 of them.
void lf_motions_build(lf_builder_t *builder, const lf_motions_t *motions, uint32_t motion_table,
                      uint32_t first_animation);
