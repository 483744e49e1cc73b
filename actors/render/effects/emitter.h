// An emitter at work: it gives birth at the game's tick, and keeps its particles while they live.
#pragma once

#include "base/array.h"
#include "geom/position.h"
#include "render/effects/particle.h"

enum {
    LF_EMITTER_MAX_PARTICLES = 1024,
    LF_MAX_PARTICLES = 16384,   // of all emitters; no more are born until some die
    LF_EMITTER_MAX_TICKS = 150, // that one update makes up for
};

// What all emitters share.
typedef struct lf_nursery {
    lf_random_t random; // The picture's own, so that it changes no run.
    uint32_t live;
} lf_nursery_t;

// Fill in the first two, and leave the rest zero.
typedef struct lf_emitter {
    lf_dat_emitter_t record;
    lf_vec3_t offset; // the hook's origin

    bool stopped;        // it gives no more births
    double clock;        // the seconds that it has run
    lf_position_t owner; // where that last was, or its part; cell 0 until it has been anywhere
    lf_sphere_t bounds;  // of its particles' places, measured as their `start` is
    LF_ARRAY(lf_particle_t) particles; // among which some may have died since the last tick

    // Private.
    uint64_t ticks, births;
    double last_birth, next_death;
    lf_vec3_t last_birthplace;
} lf_emitter_t;

// Runs it for some seconds, at whose end its owner is there. With cell 0 it only ages.
void lf_emitter_advance(lf_emitter_t *emitter, const lf_position_t *owner, double seconds,
                        lf_nursery_t *nursery);

static inline bool lf_emitter_is_endless(const lf_emitter_t *emitter)
{
    return !emitter->stopped && emitter->record.total <= 0 && emitter->record.seconds <= 0;
}

static inline bool lf_emitter_is_spent(const lf_emitter_t *emitter)
{
    return emitter->stopped && emitter->ticks && !emitter->particles.count;
}

// What its particles' places are measured from, in the landblock of `owner`.
static inline lf_vec3_t lf_emitter_base(const lf_emitter_t *emitter)
{
    return emitter->record.follows ? emitter->owner.origin : (lf_vec3_t){0};
}

void lf_emitter_free(lf_emitter_t *emitter, lf_nursery_t *nursery);
