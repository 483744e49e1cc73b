// What a player has walked and done, step by step, and the route of few points that repeats it.
#pragma once

#include "route/route.h"

// A straight run between two of the route's points keeps this near to the trail. Together with the
// gap between steps that is less than a body's radius, so no run crosses what was walked round.
#define LF_TRAIL_SWERVE_METRES 0.2f
#define LF_TRAIL_STEP_METRES 0.15f

enum {
    LF_TRAIL_MAX_MARKS = LF_ROUTE_MAX_WAYPOINTS,
};

typedef struct lf_trail_mark {
    lf_position_t position; // of a step
    bool begins_run;        // a teleport or a deed came before it
    lf_waypoint_t *deed;    // NULL for a step
} lf_trail_mark_t;

// A zeroed one is empty. One that is full takes nothing more.
typedef struct lf_trail {
    LF_ARRAY(lf_trail_mark_t) marks;
    bool is_broken; // the next step begins a run
} lf_trail_t;

void lf_trail_free(lf_trail_t *trail);

static inline bool lf_trail_is_full(const lf_trail_t *trail)
{
    return trail->marks.count == LF_TRAIL_MAX_MARKS;
}

// Where the player stands now.
void lf_trail_step(lf_trail_t *trail, const lf_position_t *position);

// Any waypoint that is no place. Its text is copied.
void lf_trail_do(lf_trail_t *trail, const lf_waypoint_t *deed);

// The player has got to its next step without walking.
void lf_trail_break(lf_trail_t *trail);

// Takes back the last run's steps from where it last came within `metres` of a place, as to stop
// short of a portal. False, with nothing changed, if it never did.
bool lf_trail_back_off(lf_trail_t *trail, const lf_position_t *place, float metres);

// The result's texts are the trail's. Release it with lf_route_free().
lf_route_t *lf_trail_route(const lf_trail_t *trail, lf_route_kind_t kind);
