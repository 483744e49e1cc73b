// Effects: scripts of hooks, the tables that pick one for an event, and particle emitters. dat.h
// says how records load.
#pragma once

#include "dat/animation.h"

typedef struct lf_dat_script_step {
    double time; // in seconds from the script's start
    lf_dat_hook_t hook;
} lf_dat_script_step_t;

typedef struct lf_dat_script {
    uint32_t id;
    uint32_t step_count;
    const lf_dat_script_step_t *steps; // in the record's order, which need not be that of time
} lf_dat_script_t;

typedef struct lf_dat_script_choice {
    float limit; // the greatest intensity that it is for
    uint32_t script;
} lf_dat_script_choice_t;

typedef struct lf_dat_effect {
    uint32_t key;
    uint32_t script_count;
    const lf_dat_script_choice_t *scripts;
} lf_dat_effect_t;

typedef struct lf_dat_script_table {
    uint32_t id;
    uint32_t effect_count;
    const lf_dat_effect_t *effects;
} lf_dat_script_table_t;

// 0 if the table has none for that key and intensity.
uint32_t lf_dat_script_for(const lf_dat_script_table_t *table, uint32_t key, float intensity);

enum {
    LF_DAT_EMIT_BY_TIME = 1,
    LF_DAT_EMIT_BY_DISTANCE = 2,
};

// LOCAL vectors are in the owner's axes, and GLOBAL ones in the world's. A THROWN particle has the
// velocity `a` and the acceleration `b`, and a SPUN one also turns about `c`.
typedef enum lf_dat_particle_motion {
    LF_DAT_PARTICLE_STILL = 1,
    LF_DAT_PARTICLE_STRAIGHT_LOCAL,
    LF_DAT_PARTICLE_THROWN, // with a local velocity and a global acceleration
    LF_DAT_PARTICLE_SPUN,   // likewise
    LF_DAT_PARTICLE_SWARM,
    LF_DAT_PARTICLE_EXPLODE,
    LF_DAT_PARTICLE_IMPLODE,
    LF_DAT_PARTICLE_THROWN_LOCAL,
    LF_DAT_PARTICLE_SPUN_LOCAL,
    LF_DAT_PARTICLE_THROWN_GLOBAL,
    LF_DAT_PARTICLE_SPUN_GLOBAL,
    LF_DAT_PARTICLE_STRAIGHT_GLOBAL,
} lf_dat_particle_motion_t;

// Each particle takes it times a factor between the two.
typedef struct lf_dat_varied_vector {
    lf_vec3_t vector;
    float min, max;
} lf_dat_varied_vector_t;

// From a particle's birth to its death. Each end varies by up to `spread` either way.
typedef struct lf_dat_ramp {
    float start, end, spread;
} lf_dat_ramp_t;

typedef struct lf_dat_emitter {
    uint32_t id;
    uint32_t trigger; // LF_DAT_EMIT_*
    uint32_t motion;  // an lf_dat_particle_motion_t; unchecked
    uint32_t software_gfxobj, gfxobj;
    double interval;                  // between births, in seconds or metres
    int32_t max_live, initial, total; // unchecked; a `total` of 0 is no limit
    double seconds;                   // of births; 0 is no limit
    double life, life_spread;
    lf_vec3_t axis; // particles are born in the plane across it, or all round if it is zero
    float min_offset, max_offset;
    lf_dat_varied_vector_t a, b, c;
    lf_dat_ramp_t scale, translucency;
    uint32_t follows; // its particles go where the owner does
} lf_dat_emitter_t;

lf_status_t lf_dat_load_script(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                               lf_dat_script_t *script, lf_error_t *error);
lf_status_t lf_dat_load_script_table(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                     lf_dat_script_table_t *table, lf_error_t *error);
lf_status_t lf_dat_load_emitter(const lf_dat_t *dat, uint32_t id, lf_dat_emitter_t *emitter,
                                lf_error_t *error);
