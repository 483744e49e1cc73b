// Checks that the numbers in a server's message are finite and in range. A message that fails is
// counted as malformed, with one warning for each type. `metrics` may be NULL.
#pragma once

#include "game/object.h"
#include "metrics/metrics.h"
#include "proto_values/values.h"

#define LF_MAX_MOTION_SPEED 1000.0f // times the animation's own

bool lf_numbers_admit_spawn(const Lf__Spawn *spawn, lf_metrics_t *metrics);
bool lf_numbers_admit_position(const Lf__PositionUpdate *update, lf_metrics_t *metrics);
bool lf_numbers_admit_motion(const Lf__MotionUpdate *update, lf_metrics_t *metrics);
bool lf_numbers_admit_vector(const Lf__VectorUpdate *update, lf_metrics_t *metrics);
