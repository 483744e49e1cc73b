// Stamps are the sequence numbers in the server's messages about an object. A message is accepted
// only if its stamps are newer than those stored.
#pragma once

#include "game/object.h"
#include "proto_values/values.h"

// Stamps are 16 bits wide, and wrap.
static inline bool lf_stamp_is_newer(uint32_t stamp, uint32_t stored)
{
    const uint32_t gap = stamp > stored ? stamp - stored : stored - stamp;
    return gap <= INT16_MAX ? stamp > stored : stamp < stored;
}

// Stores the stamp if it is newer, and says whether it was.
static inline bool lf_stamp_advance(uint32_t *stored, uint32_t stamp)
{
    if (!lf_stamp_is_newer(stamp, *stored))
        return false;
    *stored = stamp;
    return true;
}

typedef enum lf_position_kind {
    LF_POSITION_DROPPED,
    LF_POSITION_ORDINARY,
    LF_POSITION_TELEPORT,
    LF_POSITION_FORCE,
} lf_position_kind_t;

// These store the stamps of what they accept, and change none otherwise.
lf_position_kind_t lf_stamps_take_position(Lf__Stamps *stamps, const Lf__PositionUpdate *update,
                                           bool is_player);
bool lf_stamps_take_motion(Lf__Stamps *stamps, const Lf__MotionUpdate *update);
bool lf_stamps_take_vector(Lf__Stamps *stamps, const Lf__VectorUpdate *update);
