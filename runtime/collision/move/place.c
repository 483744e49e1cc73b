#include "collision/move/transition.h"

// The search for a free spot: its radius, and the least spacing of the spots that it tries.
#define SEARCH_METRES 4.0f
#define SEARCH_SPACING_METRES 0.48f
#define SMALL_BODY_RADIUS 0.125f
#define SMALL_SEARCH_METRES 2.0f

// How far east or north a body that may not slide may still end up.
#define MAX_DRIFT_METRES 0.05f

enum {
    ATTEMPTS = 3,
};

static bool push_out(lf_transition_t *self)
{
    self->mode = LF_PUSHING_OUT;
    lf_test_result_t answer = lf_trial_test_cells(self, ATTEMPTS);
    if (answer == LF_ADJUSTED || answer == LF_SLID)
        answer = lf_trial_test_cells(self, ATTEMPTS);
    self->current = self->trial;
    return answer == LF_CLEAR && self->trial.cell;
}

static bool attempt(lf_transition_t *self, bool may_slide)
{
    self->slide.valid = false;
    lf_trial_drop_contact(self);
    const lf_test_result_t answer = lf_trial_insert(self, ATTEMPTS);
    if (!self->trial.cell)
        return false;
    if (answer == LF_CLEAR)
        self->current = self->trial;
    else if (may_slide)
        lf_transition_forget(self);
    return answer == LF_CLEAR;
}

// Tries spots on a circle, clockwise from north.
static bool search_ring(lf_transition_t *self, float radius, float spacing)
{
    const int count = 2 * (int)ceilf(LF_PI * radius / spacing);
    const double angle = 2 * M_PI / count;
    const double sine = sin(angle), cosine = cos(angle);
    double east = 0, north = radius;
    for (int i = 0; i < count; i++) {
        self->trial = self->current;
        const lf_vec3_t offset = lf_trial_bend(self, lf_vec3((float)east, (float)north, 0));
        if (lf_vec3_length_squared(offset) >= LF_EPSILON * LF_EPSILON) {
            lf_trial_move(self, offset);
            if (attempt(self, true))
                return true;
        }
        const double turned_east = east * cosine + north * sine;
        north = north * cosine - east * sine;
        east = turned_east;
    }
    return false;
}

// Nothing checks the way to the spot that this finds: it may be behind a wall.
static bool search_rings(lf_transition_t *self)
{
    const float radius = lf_foot_radius(self);
    const bool small = radius < SMALL_BODY_RADIUS;
    const float reach = small ? SMALL_SEARCH_METRES : SEARCH_METRES;
    const float least_spacing = small ? reach / LF_MAX_SEARCH_RINGS : SEARCH_SPACING_METRES;
    const float spacing = LF_MAX(radius, least_spacing);
    if (reach <= spacing)
        return false;

    const int count = (int)ceilf(reach / spacing);
    for (int ring = 1; ring <= count; ring++) {
        if (search_ring(self, (float)ring * reach / (float)count, spacing))
            return true;
    }
    return false;
}

// A body with no floor within its step-down height hangs in the air.
static bool settle(lf_transition_t *self)
{
    const lf_body_t *body = self->body;
    self->mode = LF_MOVING;
    if (!(body->state & LF_STATE_MISSILE) &&
        !lf_trial_descend(self, body->model->step_down * body->scale, LF_LANDING_Z)) {
        self->trial = self->saved;
        lf_trial_drop_contact(self);
        lf_trial_list_cells(self);
    }
    self->current = self->trial;
    return self->trial.cell;
}

static bool search(lf_transition_t *self, bool may_slide)
{
    const lf_spot_t wanted = self->current;
    if (!push_out(self))
        return false;
    self->mode = LF_PLACING;
    if (!attempt(self, may_slide) && !(may_slide && search_rings(self)))
        return false;
    if (!settle(self))
        return false;

    const lf_vec3_t drift = lf_vec3_sub(self->current.origin, wanted.origin);
    return may_slide || (self->current.id == wanted.id && drift.x < MAX_DRIFT_METRES &&
                         drift.y < MAX_DRIFT_METRES);
}

static bool is_anyone_told(const lf_transition_t *self)
{
    const uint32_t mover = self->body->state;
    bool mover_told = self->hit_environment;
    for (uint32_t i = 0; i < self->touched_count; i++) {
        const uint32_t other = self->touched[i]->state;
        if (other & LF_STATE_REPORT_COLLISIONS && !(mover & LF_STATE_IGNORE_COLLISIONS))
            return true;
        mover_told |= !(other & LF_STATE_IGNORE_COLLISIONS);
    }
    return mover_told && mover & LF_STATE_REPORT_COLLISIONS;
}

lf_place_result_t lf_body_place(lf_body_t *body, const lf_position_t *position, uint32_t flags)
{
    lf_sphere_t spheres[2];
    lf_mover_spheres(body, position->rotation, spheres);
    lf_position_t start = *position;
    lf_place_result_t failure;
    const lf_cell_t *cell =
        lf_world_holding_cell(body->world, &start, spheres[LF_FOOT].centre, &failure);
    if (!cell)
        return failure;

    lf_transition_t transition;
    lf_transition_begin(&transition, body, cell, start.origin, start.rotation);
    if (!search(&transition, flags & LF_PLACE_SLIDE))
        return (lf_place_result_t){LF_PLACE_NO_ROOM, .collided = is_anyone_told(&transition)};

    lf_move_report_t report;
    lf_transition_commit(&transition, body, &report);
    return (lf_place_result_t){.outcome = LF_PLACE_COMMITTED};
}

lf_place_result_t lf_body_put(lf_body_t *body, const lf_position_t *position)
{
    lf_position_t named = *position;
    lf_place_result_t failure;
    if (!lf_world_named_cell(body->world, &named, &failure))
        return failure;

    lf_body_lose_contact(body);
    body->sliding = false;
    body->stall = 0;
    body->position = named;
    body->presence->as_mover = false;
    lf_presence_refresh(body);
    return (lf_place_result_t){.outcome = LF_PLACE_COMMITTED};
}
