// An object's figure as it lives in a realm: made, placed when placement says so, woken, and
// reported.
#pragma once

#include "motion/figure.h"
#include "proto_values/values.h"

typedef struct lf_realm lf_realm_t;

typedef struct lf_resident {
    lf_realm_t *realm;
    size_t awake_index;
    bool awake;     // it is not known to be at rest
    uint32_t op;    // of the last SetPosition
    bool disturbed; // it has been told something since its last tick
    bool ever_placed;
    uint64_t time_ns; // of its figure's state
    lf_handle_t shape;
    lf_position_t suspended_at; // where it was before it began to wait for a landblock; or cell 0
    lf_figure_t figure;
} lf_resident_t;

lf_resident_t *lf_resident_create(lf_realm_t *realm, const Lf__CreateBody *create);
void lf_resident_destroy(lf_resident_t *resident);

void lf_resident_set_awake(lf_resident_t *resident, bool awake);

// Gives the figure, to be changed: it gets at least one tick, and so a pose.
lf_figure_t *lf_resident_wake(lf_resident_t *resident);

// Carries it out and answers. True if it committed.
bool lf_resident_set_position(lf_resident_t *resident, const Lf__SetPosition *order);

// Takes it out of the world, and says so.
void lf_resident_evict(lf_resident_t *resident);

void lf_resident_ask_for_placing(const lf_resident_t *resident, bool landing);

lf_pose_t lf_resident_pose(const lf_resident_t *resident);
#define LF_POSE_OF(resident, pose) LF_POSE((resident)->figure.body->id, (resident)->op, pose)

// True if the pose says that it is at rest.
bool lf_resident_send_pose(const lf_resident_t *resident);
