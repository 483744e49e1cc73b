// One object in a client's world. This wraps its animated body: it places the body when placement
// says so, tracks whether it needs ticks, and reports its pose.
#pragma once

#include "motion/animated_body.h"
#include "proto_values/values.h"

typedef struct lf_client_world lf_client_world_t;

typedef struct lf_physics_object {
    lf_client_world_t *world;
    size_t awake_index;
    bool awake;     // it is not known to be at rest
    uint32_t op;    // of the last SetPosition
    bool disturbed; // it has been changed since its last tick
    bool ever_placed;
    uint64_t time_ns; // of its body's state
    lf_handle_t shape;
    lf_position_t suspended_at; // where it was before it began to wait for a landblock; or cell 0
    lf_animated_body_t animated;
} lf_physics_object_t;

lf_physics_object_t *lf_physics_object_create(lf_client_world_t *world,
                                              const Lf__CreateBody *create);
void lf_physics_object_destroy(lf_physics_object_t *object);

void lf_physics_object_set_awake(lf_physics_object_t *object, bool awake);

// Call this to get the body in order to change it. It then gets at least one tick, and so sends a
// pose.
lf_animated_body_t *lf_physics_object_wake(lf_physics_object_t *object);

// `flags` are a description's. They count only for a player.
void lf_physics_object_set_killer_status(lf_physics_object_t *object, uint32_t flags);

// Places the body, and answers with Placed. True if the position was committed.
bool lf_physics_object_set_position(lf_physics_object_t *object, const Lf__SetPosition *order);

// Takes it out of the world, and tells placement.
void lf_physics_object_evict(lf_physics_object_t *object);

void lf_physics_object_ask_for_placing(const lf_physics_object_t *object, bool landing);

lf_pose_t lf_physics_object_pose(const lf_physics_object_t *object);
#define LF_POSE_OF(object, pose) LF_POSE((object)->animated.body->id, (object)->op, pose)

// True if the pose says that it is at rest.
bool lf_physics_object_send_pose(const lf_physics_object_t *object);
