#include "placement/numbers.h"

#include "base/macros.h"
#include "wire/messages/unreadable.h"

static bool position_is_usable(const Lf__Position *message)
{
    const lf_position_t position = lf_position_from(message);
    return lf_position_is_valid(&position);
}

static bool vectors_are_usable(const Lf__Vector *velocity, const Lf__Vector *spin)
{
    return isfinite(lf_vec3_length(lf_vec3_from(velocity))) &&
           isfinite(lf_vec3_length(lf_vec3_from(spin)));
}

static bool speed_is_usable(float speed)
{
    return fabsf(speed) <= LF_MAX_MOTION_SPEED;
}

static bool movement_is_usable(const Lf__Movement *movement)
{
    const float speeds[] = {movement->forward_speed, movement->sidestep_speed, movement->turn_speed,
                            movement->speed, movement->run_rate};
    const float others[] = {
        movement->x,
        movement->y,
        movement->z,
        movement->distance_to_object,
        movement->min_distance,
        movement->fail_distance,
        movement->walk_run_threshold,
        movement->heading,
        movement->target_heading,
    };
    bool usable = true;
    for (size_t i = 0; i < LF_COUNT(speeds); i++)
        usable &= speed_is_usable(speeds[i]);
    for (size_t i = 0; i < LF_COUNT(others); i++)
        usable &= isfinite(others[i]) != 0;
    return usable;
}

static bool spawn_is_usable(const Lf__Spawn *spawn)
{
    const Lf__Traits *traits = spawn->traits;
    const bool nowhere = !spawn->position || !spawn->position->cell;
    return spawn->object && (nowhere || position_is_usable(spawn->position)) &&
           (!spawn->movement || movement_is_usable(spawn->movement)) &&
           vectors_are_usable(spawn->velocity, spawn->spin) && traits->scale >= 0 &&
           traits->scale <= LF_MAX_SCALE && isfinite(traits->friction) &&
           isfinite(traits->elasticity) && isfinite(traits->translucency);
}

static bool motion_is_usable(const Lf__MotionUpdate *update)
{
    bool usable = movement_is_usable(update->movement);
    for (size_t i = 0; i < update->n_gestures; i++)
        usable &= speed_is_usable(update->gestures[i]->speed);
    return usable;
}

static bool admit(bool usable, lf_msg_type_t type, lf_metrics_t *metrics)
{
    if (!usable) {
        lf_metrics_count(metrics, LF_COUNT_MALFORMED, 1);
        lf_msg_warn_bad_numbers(type);
    }
    return usable;
}

bool lf_numbers_admit_spawn(const Lf__Spawn *spawn, lf_metrics_t *metrics)
{
    return admit(spawn_is_usable(spawn),
                 spawn->replaces ? LF_MSG_UPDATE_OBJECT : LF_MSG_CREATE_OBJECT, metrics);
}

bool lf_numbers_admit_position(const Lf__PositionUpdate *update, lf_metrics_t *metrics)
{
    return admit(position_is_usable(update->position), LF_MSG_UPDATE_POSITION, metrics);
}

bool lf_numbers_admit_motion(const Lf__MotionUpdate *update, lf_metrics_t *metrics)
{
    return admit(motion_is_usable(update), LF_MSG_UPDATE_MOTION, metrics);
}

bool lf_numbers_admit_vector(const Lf__VectorUpdate *update, lf_metrics_t *metrics)
{
    return admit(vectors_are_usable(update->velocity, update->spin), LF_MSG_VECTOR_UPDATE, metrics);
}
