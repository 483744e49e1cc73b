#include "render/effects/emitter.h"

#include "game/tick.h"

// An owner that moves farther between two frames has been put there, and leaves no trail.
#define MAX_STRIDE_METRES 20.0f

static void give_birth(lf_emitter_t *emitter, const lf_frame_t *owner, double time,
                       lf_nursery_t *nursery)
{
    const int32_t room = LF_CLAMP(emitter->record.max_live, 0, LF_EMITTER_MAX_PARTICLES);
    if (emitter->particles.count >= (size_t)room)
        return;
    emitter->births++;
    emitter->last_birth = time;
    emitter->last_birthplace = owner->origin;
    if (nursery->live >= LF_MAX_PARTICLES)
        return; // It counts, so that a burst ends all the same.
    lf_particle_t particle =
        lf_particle_make(&emitter->record, owner, emitter->offset, &nursery->random);
    particle.born = time;
    const double death = time + particle.life;
    emitter->next_death = emitter->particles.count ? fmin(emitter->next_death, death) : death;
    LF_ARRAY_PUSH(&emitter->particles, particle);
    nursery->live++;
}

static void bury(lf_emitter_t *emitter, double time, lf_nursery_t *nursery)
{
    if (time < emitter->next_death)
        return;
    emitter->next_death = INFINITY;
    for (size_t i = 0; i < emitter->particles.count;) {
        lf_particle_t *particle = &emitter->particles.items[i];
        const double death = particle->born + particle->life;
        if (death <= time) {
            *particle = emitter->particles.items[--emitter->particles.count];
            nursery->live--;
        } else {
            emitter->next_death = LF_MIN(emitter->next_death, death);
            i++;
        }
    }
}

static bool is_due(const lf_emitter_t *emitter, lf_vec3_t origin, double time)
{
    const lf_dat_emitter_t *record = &emitter->record;
    if (record->trigger & LF_DAT_EMIT_BY_TIME)
        return time - emitter->last_birth > record->interval;
    return record->trigger & LF_DAT_EMIT_BY_DISTANCE &&
           lf_vec3_length(lf_vec3_sub(origin, emitter->last_birthplace)) > record->interval;
}

static void tick(lf_emitter_t *emitter, const lf_frame_t *owner, double time, lf_nursery_t *nursery)
{
    const lf_dat_emitter_t *record = &emitter->record;
    bury(emitter, time, nursery);
    emitter->stopped |= (record->total > 0 && emitter->births >= (uint64_t)record->total) ||
                        (record->seconds > 0 && time > record->seconds) ||
                        !(record->trigger & (LF_DAT_EMIT_BY_TIME | LF_DAT_EMIT_BY_DISTANCE));
    if (!emitter->stopped && owner && is_due(emitter, owner->origin, time))
        give_birth(emitter, owner, time, nursery);
}

static void begin(lf_emitter_t *emitter, const lf_frame_t *owner, lf_nursery_t *nursery)
{
    emitter->last_birthplace = owner->origin;
    for (int32_t i = 0; i < LF_MIN(emitter->record.initial, LF_EMITTER_MAX_PARTICLES); i++)
        give_birth(emitter, owner, 0, nursery);
    emitter->ticks = 1;
}

// Measures all from the landblock of `cell`.
static void change_landblock(lf_emitter_t *emitter, uint32_t cell)
{
    const lf_vec3_t shift = lf_cell_offset(cell, emitter->owner.cell);
    emitter->owner.origin = lf_vec3_add(emitter->owner.origin, shift);
    emitter->last_birthplace = lf_vec3_add(emitter->last_birthplace, shift);
    if (emitter->record.follows)
        return;
    emitter->bounds.centre = lf_vec3_add(emitter->bounds.centre, shift);
    LF_ARRAY_EACH (lf_particle_t, particle, &emitter->particles)
        particle->start = lf_vec3_add(particle->start, shift);
}

static void measure(lf_emitter_t *emitter)
{
    lf_vec3_t centre = lf_quat_rotate(emitter->owner.rotation, emitter->offset);
    if (!emitter->record.follows)
        centre = lf_vec3_add(centre, emitter->owner.origin);
    float squared = 0, travel = 0;
    LF_ARRAY_EACH (lf_particle_t, particle, &emitter->particles) {
        const float own = lf_vec3_length_squared(lf_vec3_sub(particle->start, centre));
        squared = LF_MAX(squared, own);
        travel = LF_MAX(travel, particle->travel);
    }
    emitter->bounds = (lf_sphere_t){centre, sqrtf(squared) + travel};
}

// Gives where the owner comes from.
static lf_vec3_t move(lf_emitter_t *emitter, const lf_position_t *owner)
{
    lf_vec3_t from = owner->origin;
    if (emitter->owner.cell) {
        if (lf_cell_landblock(owner->cell) != lf_cell_landblock(emitter->owner.cell))
            change_landblock(emitter, owner->cell);
        if (lf_vec3_length(lf_vec3_sub(emitter->owner.origin, from)) < MAX_STRIDE_METRES)
            from = emitter->owner.origin;
    }
    emitter->owner = *owner;
    return from;
}

void lf_emitter_advance(lf_emitter_t *emitter, const lf_position_t *owner, double seconds,
                        lf_nursery_t *nursery)
{
    emitter->clock += seconds;
    const uint64_t due = (uint64_t)(emitter->clock * LF_TICKS_PER_SECOND) + 1;
    const bool is_late = due - emitter->ticks > LF_EMITTER_MAX_TICKS;
    if (!owner->cell && !emitter->ticks && !is_late)
        return; // An object's first effect comes before its place does.
    const lf_vec3_t from = owner->cell ? move(emitter, owner) : emitter->owner.origin;
    if (due == emitter->ticks)
        return;

    lf_frame_t frame = {from, emitter->owner.rotation};
    if (!emitter->ticks && owner->cell)
        begin(emitter, &frame, nursery);
    if (is_late) {
        emitter->stopped |= emitter->record.total > 0; // They would all have been born by now.
        emitter->ticks = due - LF_EMITTER_MAX_TICKS;
    }
    for (; emitter->ticks < due; emitter->ticks++) {
        const double time = (double)emitter->ticks / LF_TICKS_PER_SECOND;
        const double share = seconds > 0 ? 1 - (emitter->clock - time) / seconds : 1;
        frame.origin = lf_vec3_lerp(from, emitter->owner.origin, (float)LF_CLAMP(share, 0, 1));
        tick(emitter, owner->cell ? &frame : NULL, time, nursery);
    }
    measure(emitter);
}

void lf_emitter_free(lf_emitter_t *emitter, lf_nursery_t *nursery)
{
    nursery->live -= (uint32_t)emitter->particles.count;
    LF_ARRAY_FREE(&emitter->particles);
}
