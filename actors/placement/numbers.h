// Whether the numbers in a message from the server can be used. One that is not admitted is counted
// as malformed, and the first of its type is warned of. `metrics` may be NULL.
#pragma once

#include "game/object.h"
#include "metrics/metrics.h"
#include "proto_values/values.h"

#define LF_MAX_MOTION_SPEED 1000.0f // times the animation's own

bool lf_numbers_admit_spawn(const Lf__Spawn *spawn, lf_metrics_t *metrics);
bool lf_numbers_admit_position(const Lf__PositionUpdate *update, lf_metrics_t *metrics);
bool lf_numbers_admit_motion(const Lf__MotionUpdate *update, lf_metrics_t *metrics);
bool lf_numbers_admit_vector(const Lf__VectorUpdate *update, lf_metrics_t *metrics);
