// The values that messages nest, as plain C values that can be copied and kept.
//
// Each macro gives a pointer for a message's field, good until the end of the enclosing block:
//
//     lf_send_anchor(actor, to, client, &(Lf__Anchor){.position = LF_POSITION(&position)});
#pragma once

#include "geom/position.h"
#include "proto/messages.h"

static inline lf_vec3_t lf_vec3_from(const Lf__Vector *vector)
{
    return lf_vec3(vector->x, vector->y, vector->z);
}

static inline Lf__Vector lf_vector_message(lf_vec3_t vector)
{
    return (Lf__Vector){.x = vector.x, .y = vector.y, .z = vector.z};
}
#define LF_VECTOR(vector) ((Lf__Vector[]){lf_vector_message(vector)})

static inline lf_position_t lf_position_from(const Lf__Position *position)
{
    return (lf_position_t){
        .cell = position->cell,
        .origin = {position->x, position->y, position->z},
        .rotation = {position->qw, position->qx, position->qy, position->qz},
    };
}

static inline Lf__Position lf_position_message(const lf_position_t *position)
{
    return (Lf__Position){
        .cell = position->cell,
        .x = position->origin.x,
        .y = position->origin.y,
        .z = position->origin.z,
        .qw = position->rotation.w,
        .qx = position->rotation.x,
        .qy = position->rotation.y,
        .qz = position->rotation.z,
    };
}
#define LF_POSITION(position) ((Lf__Position[]){lf_position_message(position)})

// A Pose, less the object and the operation that it names.
typedef struct lf_pose {
    uint64_t time_ns;
    lf_position_t position;
    uint32_t flags; // LF__POSE__FLAG__*
    uint32_t animation, low_frame, high_frame;
    float frame, frames_per_second;
    lf_plane_t ground;
} lf_pose_t;

static inline lf_pose_t lf_pose_from(const Lf__Pose *pose)
{
    return (lf_pose_t){
        .time_ns = pose->time_ns,
        .position = lf_position_from(pose->position),
        .flags = pose->flags,
        .animation = pose->animation,
        .low_frame = pose->low_frame,
        .high_frame = pose->high_frame,
        .frame = pose->frame,
        .frames_per_second = pose->frames_per_second,
        .ground = {lf_vec3_from(pose->ground_normal), pose->ground_d},
    };
}

#define LF_POSE(object_id, op_number, pose)                                                        \
    (&(Lf__Pose){                                                                                  \
        .object = (object_id),                                                                     \
        .op = (op_number),                                                                         \
        .time_ns = (pose)->time_ns,                                                                \
        .position = LF_POSITION(&(pose)->position),                                                \
        .flags = (pose)->flags,                                                                    \
        .animation = (pose)->animation,                                                            \
        .low_frame = (pose)->low_frame,                                                            \
        .high_frame = (pose)->high_frame,                                                          \
        .frame = (pose)->frame,                                                                    \
        .frames_per_second = (pose)->frames_per_second,                                            \
        .ground_normal = LF_VECTOR((pose)->ground.normal),                                         \
        .ground_d = (pose)->ground.d,                                                              \
    })
