#include "placement/stamps.h"

#include "base/macros.h"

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

bool lf_spawn_is_usable(const Lf__Spawn *spawn)
{
    const Lf__Traits *traits = spawn->traits;
    const bool nowhere = !spawn->position || !spawn->position->cell;
    return spawn->object && (nowhere || position_is_usable(spawn->position)) &&
           (!spawn->movement || movement_is_usable(spawn->movement)) &&
           vectors_are_usable(spawn->velocity, spawn->spin) && traits->scale >= 0 &&
           traits->scale <= LF_MAX_SCALE && isfinite(traits->friction) &&
           isfinite(traits->elasticity) && isfinite(traits->translucency);
}

lf_position_kind_t lf_stamps_take_position(Lf__Stamps *stamps, const Lf__PositionUpdate *update,
                                           bool is_player)
{
    if (update->instance_stamp != stamps->instance || !position_is_usable(update->position))
        return LF_POSITION_DROPPED;

    const bool before_last_teleport = lf_stamp_is_newer(stamps->teleport, update->teleport_stamp);
    if (is_player && lf_stamp_advance(&stamps->force, update->force_stamp)) {
        if (before_last_teleport)
            return LF_POSITION_DROPPED;
        stamps->position = update->position_stamp;
        return LF_POSITION_FORCE;
    }
    if (before_last_teleport || !lf_stamp_advance(&stamps->position, update->position_stamp))
        return LF_POSITION_DROPPED;
    return lf_stamp_advance(&stamps->teleport, update->teleport_stamp) ? LF_POSITION_TELEPORT
                                                                       : LF_POSITION_ORDINARY;
}

bool lf_stamps_take_motion(Lf__Stamps *stamps, const Lf__MotionUpdate *update)
{
    bool usable = movement_is_usable(update->movement);
    for (size_t i = 0; i < update->n_gestures; i++)
        usable &= speed_is_usable(update->gestures[i]->speed);
    if (!usable || update->instance_stamp != stamps->instance ||
        lf_stamp_is_newer(stamps->server_control, update->server_control_stamp) ||
        !lf_stamp_advance(&stamps->movement, update->movement_stamp))
        return false;
    stamps->server_control = update->server_control_stamp;
    return true;
}

bool lf_stamps_take_vector(Lf__Stamps *stamps, const Lf__VectorUpdate *update)
{
    return update->instance_stamp == stamps->instance &&
           vectors_are_usable(update->velocity, update->spin) &&
           lf_stamp_advance(&stamps->vector, update->vector_stamp);
}
