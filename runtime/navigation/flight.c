#include "navigation/flight.h"

#include "base/duration.h"
#include "collision/body.h"

#define LEAST_RISE_METRES 0.2f // the least jump is of 0.35
#define LEAST_METRES_A_SECOND 0.5f

// Between the speeds at a walk and at the slowest run.
#define RUNS_FORWARD_METRES_A_SECOND 3.5f
#define RUNS_BACK_METRES_A_SECOND 2.3f
#define RUNS_ASIDE_METRES_A_SECOND 1.7f

void lf_flight_add(lf_flight_t *flight, const lf_pose_t *pose)
{
    if (!flight->first.time_ns)
        flight->first = *pose;
    else if (!flight->second.time_ns && pose->time_ns > flight->first.time_ns)
        flight->second = *pose;
    flight->rise_metres =
        fmaxf(flight->rise_metres, pose->position.origin.z - flight->ground.position.origin.z);
}

// The least that rises so high.
static float charge_for(const lf_movement_skills_t *skills, float rise_metres)
{
    enum {
        STEP_MILLISECONDS = 10,
    };
    const float speed = sqrtf(-2 * LF_GRAVITY * rise_metres);
    int charge = STEP_MILLISECONDS;
    while (charge < LF_ROUTE_FULL_CHARGE_MILLISECONDS &&
           lf_jump_speed(skills, (float)charge / LF_ROUTE_FULL_CHARGE_MILLISECONDS) < speed)
        charge += STEP_MILLISECONDS;
    return (float)charge;
}

static int direction_of(float speed)
{
    return (speed > LEAST_METRES_A_SECOND) - (speed < -LEAST_METRES_A_SECOND);
}

bool lf_flight_jump(const lf_flight_t *flight, const lf_movement_skills_t *skills,
                    lf_route_jump_t *jump)
{
    if (!flight->second.time_ns || flight->rise_metres < LEAST_RISE_METRES)
        return false;
    const lf_position_t *first = &flight->first.position;
    const float seconds = (float)lf_seconds(flight->second.time_ns - flight->first.time_ns);
    const lf_vec3_t velocity =
        lf_vec3_scale(lf_level_delta(first, &flight->second.position), 1 / seconds);
    const float forward = lf_vec3_dot(velocity, lf_quat_rotate(first->rotation, lf_vec3(0, 1, 0)));
    const float right = lf_vec3_dot(velocity, lf_quat_rotate(first->rotation, lf_vec3(1, 0, 0)));
    *jump = (lf_route_jump_t){.has_heading = true,
                              .heading = lf_quat_heading(first->rotation),
                              .forward = direction_of(forward),
                              .right = direction_of(right),
                              .charge_milliseconds = charge_for(skills, flight->rise_metres)};
    if (jump->forward > 0) { // Forward at an angle is much the same as forward that way.
        jump->heading = lf_heading_of(velocity);
        jump->right = 0;
        jump->walks = lf_vec3_length(velocity) < RUNS_FORWARD_METRES_A_SECOND;
    } else {
        jump->walks = jump->forward ? -forward < RUNS_BACK_METRES_A_SECOND
                                    : fabsf(right) < RUNS_ASIDE_METRES_A_SECOND;
    }
    return jump->forward || jump->right;
}
