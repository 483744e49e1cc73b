#include "placement/stamps.h"

lf_position_kind_t lf_stamps_take_position(Lf__Stamps *stamps, const Lf__PositionUpdate *update,
                                           bool is_player)
{
    if (update->instance_stamp != stamps->instance)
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
    if (update->instance_stamp != stamps->instance ||
        lf_stamp_is_newer(stamps->server_control, update->server_control_stamp) ||
        !lf_stamp_advance(&stamps->movement, update->movement_stamp))
        return false;
    stamps->server_control = update->server_control_stamp;
    return true;
}

bool lf_stamps_take_vector(Lf__Stamps *stamps, const Lf__VectorUpdate *update)
{
    return update->instance_stamp == stamps->instance &&
           lf_stamp_advance(&stamps->vector, update->vector_stamp);
}
