// A transition: the state of one search for a body's next position. It lives on the stack, reads
// the world and changes nothing in it until it is committed.
//
// A search moves a *trial* position and *inserts* it: the cells that it reaches test it, and each
// test may adjust it. A trial that is accepted becomes the *current* position.
#pragma once

#include "collision/move/presence.h"

// The least z of a normal that a falling body can land on.
#define LF_LANDING_Z 0.0871557f

// How far a contact with terrain or a round shape, or with a polygon, may lift a trial above where
// its step down began, as a share of that step.
#define LF_ROUND_OVERSHOOT (-0.1f)
#define LF_POLYGON_OVERSHOOT (-0.5f)

enum {
    LF_FOOT,
    LF_HEAD,
};

typedef enum lf_test_result {
    LF_CLEAR,
    LF_COLLIDED, // give up
    LF_ADJUSTED, // the trial has changed: test again
    LF_SLID,     // the same, by sliding
} lf_test_result_t;

typedef enum lf_mode {
    LF_MOVING,
    LF_PLACING,     // any overlap collides
    LF_PUSHING_OUT, // a placement's first step: leave walls, and ignore objects
} lf_mode_t;

typedef struct lf_spot {
    const lf_cell_t *cell; // NULL if no loaded cell holds it
    uint32_t id;           // of that cell, or of the last that did
    lf_vec3_t origin;
} lf_spot_t;

typedef struct lf_normal {
    lf_vec3_t direction; // of length 1, or zero
    bool valid;
} lf_normal_t;

// The polygon that the foot last came down on.
typedef struct lf_floor {
    const lf_polygon_t *polygon; // NULL if there is none
    const lf_placed_bsp_t *bsp;
    lf_sphere_t foot; // in the tree's frame
} lf_floor_t;

typedef struct lf_transition {
    // The mover.
    const lf_body_t *body;
    const lf_world_t *world;
    lf_quat_t rotation;
    lf_sphere_t spheres[2]; // relative to the origin
    lf_box_t box;           // around those
    uint32_t sphere_count;
    bool stops_at_edges; // it does not walk off ledges
    bool clipped;        // it stops at its first hit

    lf_mode_t mode;
    lf_spot_t current, trial;

    // As of the last accepted step.
    bool grounded; // in contact
    bool standing; // with walkable ground
    uint8_t stall;
    lf_contact_t last_contact;

    // What the trial is in the middle of. Whatever sets a flag sets the values that go with it.
    bool stepping_down, stepping_up, probing, landing;
    lf_spot_t saved;       // the one backup of the trial
    float step_metres;     // of the step down
    float step_left;       // the share of it that is still unused
    float min_floor_z;     // of the normal of a polygon that counts as a floor
    lf_vec3_t obstruction; // the normal that started the step up or the landing

    // What the tests have found.
    lf_contact_t contact;
    lf_floor_t floor;
    lf_normal_t hit, slide;
    lf_normal_t graze; // a touch of a polygon's back, yet to be dealt with
    bool grazed_by_foot;
    bool halted; // the body loses its velocity
    bool hit_environment;
    uint32_t touched_count;
    lf_body_t *touched[LF_MAX_TOUCHED];

    // A cache: most steps down end where the step was first tested, and that test need not be
    // repeated.
    lf_spot_t listed_at; // where `cells` was made
    bool in_the_open;    // there, nothing is near enough to matter to any test
    bool met_something;  // in the tests under way
    lf_cell_list_t cells;
} lf_transition_t;

// transition.c: starts a search in a cell, at an origin in its landblock.
void lf_transition_begin(lf_transition_t *self, const lf_body_t *body, const lf_cell_t *cell,
                         lf_vec3_t origin, lf_quat_t rotation);

// Forgets all that the tests have found.
void lf_transition_forget(lf_transition_t *self);

// Gives the body what the search found.
void lf_transition_commit(const lf_transition_t *self, lf_body_t *body, lf_move_report_t *report);

// sweep.c: searches along an offset, in steps. False if the body must stay where it is.
bool lf_transition_sweep(lf_transition_t *self, const lf_body_t *body, lf_vec3_t offset,
                         lf_quat_t rotation);

// Turns a step along the contact plane and the sliding normal.
lf_vec3_t lf_trial_bend(lf_transition_t *self, lf_vec3_t step);

// insert.c: tests the trial up to `attempts` times, stepping up and down as needed.
lf_test_result_t lf_trial_insert(lf_transition_t *self, int attempts);

// Saves the trial, looks for a floor at most `metres` below it, and leaves the trial on that.
bool lf_trial_descend(lf_transition_t *self, float metres, float min_z);

// Tries to step onto what obstructs the foot, and otherwise slides along it.
lf_test_result_t lf_trial_climb(lf_transition_t *self, lf_vec3_t normal);

// Takes out of the step the part that goes into a surface.
lf_test_result_t lf_trial_slide(lf_transition_t *self, lf_vec3_t normal);

// against_cells.c: tests the trial's cell up to `attempts` times and, if that is clear, the other
// cells that it reaches. If they are clear too, the trial moves into the one that holds it.
lf_test_result_t lf_trial_test_cells(lf_transition_t *self, int attempts);

// Lists the cells that the trial reaches, unless that is the list already.
void lf_trial_list_cells(lf_transition_t *self);

// against_bsp.c: a `hollow` tree collides only by its polygons, as a building does from inside.
lf_test_result_t lf_trial_test_bsp(lf_transition_t *self, const lf_placed_bsp_t *bsp, bool hollow);

// against_round.c: one cylinder or sphere of an obstacle.
lf_test_result_t lf_trial_test_cylinder(lf_transition_t *self, const lf_obstacle_t *obstacle,
                                        uint32_t index);
lf_test_result_t lf_trial_test_sphere(lf_transition_t *self, const lf_obstacle_t *obstacle,
                                      uint32_t index);

static inline float lf_foot_radius(const lf_transition_t *self)
{
    return self->spheres[LF_FOOT].radius;
}

// LF_FOOT or LF_HEAD at a spot, in that spot's landblock.
static inline lf_sphere_t lf_sphere_at(const lf_transition_t *self, const lf_spot_t *spot,
                                       uint32_t which)
{
    return (lf_sphere_t){lf_vec3_add(spot->origin, self->spheres[which].centre),
                         self->spheres[which].radius};
}

// From the current position to the trial.
static inline lf_vec3_t lf_trial_step(const lf_transition_t *self)
{
    return lf_vec3_sub(lf_carry(self->trial.origin, self->trial.id, self->current.id),
                       self->current.origin);
}

static inline void lf_trial_move(lf_transition_t *self, lf_vec3_t offset)
{
    self->trial.origin = lf_vec3_add(self->trial.origin, offset);
}

static inline lf_normal_t lf_normal(lf_vec3_t direction)
{
    return (lf_normal_t){lf_vec3_normalize(&direction) ? direction : lf_vec3(0, 0, 0), true};
}

static inline void lf_trial_drop_contact(lf_transition_t *self)
{
    self->contact.valid = self->contact.water = false;
}

// Of the contact, or else of the last one that there was.
static inline lf_vec3_t lf_ground_normal(const lf_transition_t *self)
{
    return self->contact.valid ? self->contact.plane.normal : self->last_contact.plane.normal;
}

// The level plane under the trial's foot.
static inline lf_plane_t lf_plane_underfoot(const lf_transition_t *self)
{
    const lf_sphere_t foot = lf_sphere_at(self, &self->trial, LF_FOOT);
    return (lf_plane_t){{0, 0, 1}, foot.radius - foot.centre.z};
}

// Uses up a share of the remaining step down. False, changing nothing, if that would go backward or
// leave less than `limit`.
static inline bool lf_trial_spend(lf_transition_t *self, float share, float limit)
{
    const float left = (1 - share) * self->step_left;
    if (!(left < self->step_left && left >= limit))
        return false;
    self->step_left = left;
    return true;
}

// The next test will look for a floor along the way that the trial has come.
static inline lf_test_result_t lf_trial_begin_landing(lf_transition_t *self, lf_vec3_t normal)
{
    self->landing = true;
    self->saved = self->trial;
    self->obstruction = normal;
    self->step_left = 1;
    self->min_floor_z = LF_LANDING_Z;
    return LF_ADJUSTED;
}

static inline lf_test_result_t lf_trial_collide(lf_transition_t *self, lf_vec3_t normal)
{
    self->hit = lf_normal(normal);
    return LF_COLLIDED;
}
