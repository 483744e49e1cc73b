#include "render/camera.h"

#include "base/macros.h"
#include "collision/camera.h"

#define PIVOT_HEIGHT 1.5f
#define USUAL_BEHIND 2.75f
#define USUAL_ABOVE 0.825f
#define FIRST_PERSON_AHEAD 0.18f
#define EYE_RADIUS 0.3f

#define DISTANCE_STEP 1.2f
#define MIN_DISTANCE 0.5f
#define MAX_DISTANCE 10.0f
#define MAX_RISE_DEGREES 85.0f
#define HIGH_UP_METRES 60.0f
#define MAX_BELOW 1.8f

#define STIFFNESS 4.5f // the share of the way left that it would go in a second

// It stops this close to its goal, since an eye that never settles flickers in a portal's plane.
#define SETTLED_METRES 0.0004f
#define SETTLED_TURN 0.0002f

#define PLAYER_SOLID_METRES 0.45f
#define PLAYER_GONE_METRES 0.2f

void lf_camera_reset(lf_camera_t *camera)
{
    camera->first_person = false;
    camera->vantage = LF_VANTAGE_BEHIND;
    camera->swing_degrees = 0;
    camera->rise_degrees = lf_degrees(atan2f(USUAL_ABOVE, USUAL_BEHIND));
    camera->distance = hypotf(USUAL_ABOVE, USUAL_BEHIND);
}

void lf_camera_nudge(lf_camera_t *camera, lf_camera_nudge_t nudge)
{
    const float distance = camera->distance * powf(DISTANCE_STEP, nudge.away);
    camera->distance = LF_CLAMP(distance, MIN_DISTANCE, MAX_DISTANCE);
    camera->swing_degrees =
        lf_heading_wrap(camera->swing_degrees - LF_CAMERA_STEP_DEGREES * nudge.right);

    const float lowest = camera->first_person ? 1 : fminf(1, MAX_BELOW / camera->distance);
    const float least = fmaxf(-MAX_RISE_DEGREES, -lf_degrees(asinf(lowest)));
    const float rise = camera->rise_degrees + LF_CAMERA_STEP_DEGREES * nudge.up;
    camera->rise_degrees = LF_CLAMP(rise, least, MAX_RISE_DEGREES);
}

void lf_camera_toggle(lf_camera_t *camera, lf_vantage_t vantage)
{
    camera->vantage = camera->vantage == vantage ? LF_VANTAGE_BEHIND : vantage;
    camera->first_person = false;
}

void lf_camera_cut(lf_camera_t *camera)
{
    camera->cut = true;
}

lf_quat_t lf_camera_rotation(float heading_degrees, float pitch_degrees)
{
    return lf_quat_multiply(lf_quat_from_heading(heading_degrees),
                            lf_quat_from_turn(lf_vec3(lf_radians(pitch_degrees), 0, 0)));
}

// While the player moves, "behind" follows the slope of the ground.
static lf_vec3_t wanted_direction(const lf_camera_t *camera, const lf_pose_t *pose)
{
    const float heading = lf_quat_heading(pose->position.rotation) + camera->swing_degrees;
    const lf_vec3_t level = lf_quat_rotate(lf_quat_from_heading(heading), lf_vec3(0, 1, 0));
    float pitch = -camera->rise_degrees;
    if (camera->vantage != LF_VANTAGE_BEHIND)
        pitch = -MAX_RISE_DEGREES;
    else if (camera->first_person)
        pitch += lf_degrees(atan2f(USUAL_ABOVE, USUAL_BEHIND));
    else if (pose->flags & LF__POSE__FLAG__ON_WALKABLE && !(pose->flags & LF__POSE__FLAG__AT_REST))
        pitch +=
            lf_degrees(atan2f(-lf_vec3_dot(level, pose->ground.normal), pose->ground.normal.z));
    pitch = LF_CLAMP(pitch, -MAX_RISE_DEGREES, MAX_RISE_DEGREES);
    return lf_quat_rotate(lf_camera_rotation(heading, pitch), lf_vec3(0, 1, 0));
}

static lf_vec3_t approach(lf_vec3_t from, lf_vec3_t to, float share, float near_enough)
{
    return lf_vec3_length(lf_vec3_sub(to, from)) < near_enough ? from
                                                               : lf_vec3_lerp(from, to, share);
}

// Where the eye ends, and in which cell, on its way from the pivot.
static lf_position_t sweep(const lf_world_t *world, const lf_position_t *pivot, lf_vec3_t offset)
{
    lf_position_t eye = *pivot;
    if (lf_camera_sweep(world, pivot, offset, EYE_RADIUS, &eye))
        return eye;
    eye.origin = lf_vec3_add(pivot->origin, offset);
    return lf_world_find_cell(world, &eye) ? eye : *pivot;
}

void lf_camera_follow(lf_camera_t *camera, const lf_world_t *world, const lf_pose_t *pose,
                      float seconds)
{
    lf_position_t pivot = pose->position;
    pivot.origin.z += PIVOT_HEIGHT;
    const lf_vec3_t direction = wanted_direction(camera, pose);
    const float distance =
        camera->vantage == LF_VANTAGE_HIGH_UP ? HIGH_UP_METRES : camera->distance;
    lf_vec3_t offset =
        lf_vec3_scale(direction, camera->first_person ? FIRST_PERSON_AHEAD : -distance);

    const float share = fminf(1, STIFFNESS * seconds);
    const bool jumps = camera->cut || !camera->eye.cell;
    camera->direction = approach(camera->direction, direction, share, SETTLED_TURN);
    if (jumps || !lf_vec3_normalize(&camera->direction))
        camera->direction = direction;
    if (!jumps && !camera->first_person)
        offset = approach(lf_position_delta(&pivot, &camera->eye), offset, share, SETTLED_METRES);
    camera->cut = false;

    camera->eye = sweep(world, &pivot, offset);
    camera->eye.rotation = lf_camera_rotation(
        lf_heading_of(camera->direction), lf_degrees(asinf(LF_CLAMP(camera->direction.z, -1, 1))));
    const float solid = (lf_position_distance(&pivot, &camera->eye) - PLAYER_GONE_METRES) /
                        (PLAYER_SOLID_METRES - PLAYER_GONE_METRES);
    camera->player_opacity = LF_CLAMP(solid, 0, 1);
}
