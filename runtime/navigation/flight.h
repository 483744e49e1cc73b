// Tells from a player's poses that it has jumped, and how to do so again.
#pragma once

#include "motion/gait.h"
#include "proto_values/values.h"
#include "route/route.h"

// The poses from a take-off until the landing. Fill in `ground`, and leave the rest zero.
typedef struct lf_flight {
    lf_pose_t ground; // the last before it
    lf_pose_t first, second;
    float rise_metres;
} lf_flight_t;

void lf_flight_add(lf_flight_t *flight, const lf_pose_t *pose);

// False for a fall, and for a jump that goes straight up.
bool lf_flight_jump(const lf_flight_t *flight, const lf_movement_skills_t *skills,
                    lf_route_jump_t *jump);
