#include "render/effects/particle.h"

#include "base/macros.h"

#define MIN_SCALE 0.1f
#define MAX_SCALE 10.0f
#define MAX_LIFE_SECONDS 1e9

// Which of the record's vectors are in the owner's axes.
enum {
    A = 1,
    B = 2,
    C = 4,
};

static const uint8_t turned[] = {
    [LF_DAT_PARTICLE_STRAIGHT_LOCAL] = A,
    [LF_DAT_PARTICLE_THROWN] = A,
    [LF_DAT_PARTICLE_SPUN] = A,
    [LF_DAT_PARTICLE_SWARM] = A,
    [LF_DAT_PARTICLE_THROWN_LOCAL] = A | B,
    [LF_DAT_PARTICLE_SPUN_LOCAL] = A | B | C,
};

static float either_way(lf_random_t *random)
{
    return lf_random_between(random, -1, 1);
}

static lf_vec3_t vary(const lf_dat_varied_vector_t *varied, const lf_frame_t *owner, bool is_local,
                      lf_random_t *random)
{
    const lf_vec3_t vector =
        lf_vec3_scale(varied->vector, lf_random_between(random, varied->min, varied->max));
    return is_local ? lf_quat_rotate(owner->rotation, vector) : vector;
}

static lf_vec3_t scatter(const lf_dat_emitter_t *record, lf_random_t *random)
{
    lf_vec3_t way;
    way.x = either_way(random);
    way.y = either_way(random);
    way.z = either_way(random);
    way = lf_vec3_add_scaled(way, record->axis, -lf_vec3_dot(record->axis, way));
    if (!lf_vec3_normalize(&way))
        return (lf_vec3_t){0};
    return lf_vec3_scale(way, lf_random_between(random, record->min_offset, record->max_offset));
}

static lf_vec3_t by_axes(lf_vec3_t a, lf_vec3_t b)
{
    return lf_vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

static lf_vec3_t blast(lf_vec3_t a, lf_vec3_t c, lf_random_t *random)
{
    const float round = LF_PI * either_way(random), up = LF_PI * either_way(random);
    lf_vec3_t way = by_axes(c, lf_vec3(cosf(round) * cosf(up), sinf(round) * cosf(up), sinf(up)));
    if (!lf_vec3_normalize(&way))
        way = (lf_vec3_t){0};
    return lf_vec3_add_scaled(lf_vec3(0, 0, a.z), way, a.x);
}

// `start` holds its offset from the owner.
static void set_motion(lf_particle_t *particle, const lf_dat_emitter_t *record,
                       const lf_frame_t *owner, lf_random_t *random)
{
    const uint8_t local = record->motion < LF_COUNT(turned) ? turned[record->motion] : 0;
    const lf_vec3_t a = vary(&record->a, owner, local & A, random);
    const lf_vec3_t b = vary(&record->b, owner, local & B, random);
    const lf_vec3_t c = vary(&record->c, owner, local & C, random);
    switch (record->motion) {
    case LF_DAT_PARTICLE_STRAIGHT_LOCAL:
    case LF_DAT_PARTICLE_STRAIGHT_GLOBAL:
        particle->velocity = a;
        break;
    case LF_DAT_PARTICLE_THROWN:
    case LF_DAT_PARTICLE_THROWN_LOCAL:
    case LF_DAT_PARTICLE_THROWN_GLOBAL:
    case LF_DAT_PARTICLE_SPUN:
    case LF_DAT_PARTICLE_SPUN_LOCAL:
    case LF_DAT_PARTICLE_SPUN_GLOBAL:
        particle->velocity = a;
        particle->bend = lf_vec3_scale(b, 0.5f);
        particle->rates = c;
        break;
    case LF_DAT_PARTICLE_SWARM:
        particle->velocity = a;
        particle->rates = b;
        particle->swing = c;
        break;
    case LF_DAT_PARTICLE_EXPLODE:
        particle->velocity = blast(a, c, random);
        particle->bend = b;
        break;
    case LF_DAT_PARTICLE_IMPLODE:
        particle->start = particle->swing = by_axes(particle->start, c);
        particle->rates = a;
        particle->bend = b;
        break;
    default:
        break;
    }
}

static float spread(float value, float by, float least, float most, lf_random_t *random)
{
    return fminf(most, fmaxf(least, value + by * either_way(random)));
}

static void set_ramps(lf_particle_t *particle, const lf_dat_emitter_t *record, lf_random_t *random)
{
    const lf_dat_ramp_t *size = &record->scale, *clear = &record->translucency;
    particle->scale = spread(size->start, size->spread, MIN_SCALE, MAX_SCALE, random);
    const float last_scale = spread(size->end, size->spread, MIN_SCALE, MAX_SCALE, random);
    particle->opacity = 1 - spread(clear->start, clear->spread, 0, 1, random);
    const float last_opacity = 1 - spread(clear->end, clear->spread, 0, 1, random);
    if (particle->life > 0) {
        particle->scale_rate = (last_scale - particle->scale) / particle->life;
        particle->opacity_rate = (last_opacity - particle->opacity) / particle->life;
    }
}

lf_particle_t lf_particle_make(const lf_dat_emitter_t *record, const lf_frame_t *owner,
                               lf_vec3_t offset, lf_random_t *random)
{
    const double life = record->life + record->life_spread * either_way(random);
    lf_particle_t particle = {
        .life = (float)fmin(MAX_LIFE_SECONDS, fmax(0, life)),
        .start = lf_quat_rotate(owner->rotation, lf_vec3_add(offset, scatter(record, random))),
        .rotation = owner->rotation};
    set_motion(&particle, record, owner, random);
    set_ramps(&particle, record, random);
    particle.travel = lf_vec3_length(particle.swing) +
                      particle.life * (lf_vec3_length(particle.velocity) +
                                       particle.life * lf_vec3_length(particle.bend));
    if (!record->follows)
        particle.start = lf_vec3_add(particle.start, owner->origin);
    return particle;
}

lf_particle_scales_t lf_particle_scales(const lf_dat_emitter_t *record)
{
    const lf_dat_ramp_t *size = &record->scale;
    const float least = LF_MIN(size->start, size->end) - fabsf(size->spread);
    const float most = LF_MAX(size->start, size->end) + fabsf(size->spread);
    return (lf_particle_scales_t){LF_CLAMP(least, MIN_SCALE, MAX_SCALE),
                                  LF_CLAMP(most, MIN_SCALE, MAX_SCALE)};
}
