// The chase camera: it trails behind the player, and stops short of walls.
#pragma once

#include "collision/world.h"
#include "proto_values/values.h"

// Steps of input, each of which may be a fraction or negative.
typedef struct lf_camera_nudge {
    float right; // swings the eye round the player
    float up;
    float away;
} lf_camera_nudge_t;

#define LF_CAMERA_STEP_DEGREES 8.0f

typedef enum lf_vantage {
    LF_VANTAGE_BEHIND,
    LF_VANTAGE_OVERHEAD, // looking down, from its usual distance
    LF_VANTAGE_HIGH_UP,  // the same from far above, as on a map
} lf_vantage_t;

typedef struct lf_camera {
    lf_position_t eye;    // which looks along its +y; cell 0 until it has followed the player
    float player_opacity; // less than 1 while the eye is almost inside the player
    bool first_person;
    lf_vantage_t vantage;

    // Private.
    float swing_degrees, rise_degrees, distance;
    lf_vec3_t direction;
    bool cut;
} lf_camera_t;

// Sends the eye to its usual place. A zeroed camera needs this first.
void lf_camera_reset(lf_camera_t *camera);

void lf_camera_nudge(lf_camera_t *camera, lf_camera_nudge_t nudge);

// Goes to that vantage, or from it back to where the eye was.
void lf_camera_toggle(lf_camera_t *camera, lf_vantage_t vantage);

// Makes it jump to the player, who has been put somewhere else.
void lf_camera_cut(lf_camera_t *camera);

// `pose` has the position at which the player is shown.
void lf_camera_follow(lf_camera_t *camera, const lf_world_t *world, const lf_pose_t *pose,
                      float seconds);

// The rotation of an eye with no roll. A positive pitch looks up.
lf_quat_t lf_camera_rotation(float heading_degrees, float pitch_degrees);
