// One particle. All its life is settled at its birth, so it can be shown at any age.
#pragma once

#include "base/random.h"
#include "dat/effect.h"

typedef struct lf_particle {
    double born;  // by its emitter's clock
    float life;   // in seconds
    float travel; // the most that it strays from `start`, in metres

    // From the corner of its emitter's landblock; from its owner, if it follows that.
    lf_vec3_t start;
    lf_vec3_t velocity, bend; // what a second and its square add
    lf_vec3_t rates, swing;   // of a swarm's or an implosion's waves; `rates` is also a spin
    lf_quat_t rotation;       // its owner's, at its birth
    float scale, scale_rate, opacity, opacity_rate;
} lf_particle_t;

// `offset` is the hook's origin, in the frame of the owner.
lf_particle_t lf_particle_make(const lf_dat_emitter_t *record, const lf_frame_t *owner,
                               lf_vec3_t offset, lf_random_t *random);

typedef struct lf_particle_scales {
    float least, most;
} lf_particle_scales_t;

// Of all that an emitter gives birth to.
lf_particle_scales_t lf_particle_scales(const lf_dat_emitter_t *record);

static inline bool lf_particles_spin(uint32_t motion)
{
    return motion == LF_DAT_PARTICLE_SPUN || motion == LF_DAT_PARTICLE_SPUN_LOCAL ||
           motion == LF_DAT_PARTICLE_SPUN_GLOBAL;
}

// Measured from where `start` is.
static inline lf_vec3_t lf_particle_place(const lf_particle_t *particle, uint32_t motion, float age)
{
    const lf_vec3_t pace = lf_vec3_add_scaled(particle->velocity, particle->bend, age);
    const lf_vec3_t place = lf_vec3_add_scaled(particle->start, pace, age);
    const lf_vec3_t rates = particle->rates, swing = particle->swing;
    if (motion == LF_DAT_PARTICLE_SWARM)
        return lf_vec3_add(place,
                           lf_vec3(swing.x * cosf(rates.x * age), swing.y * sinf(rates.y * age),
                                   swing.z * cosf(rates.z * age)));
    if (motion == LF_DAT_PARTICLE_IMPLODE)
        return lf_vec3_add_scaled(place, swing, cosf(rates.x * age));
    return place;
}

// Of one that spins. `owner` is the rotation that it spins from.
static inline lf_quat_t lf_particle_rotation(const lf_particle_t *particle, lf_quat_t owner,
                                             float age)
{
    return lf_quat_multiply(owner, lf_quat_from_turn(lf_vec3_scale(particle->rates, age)));
}
