#include "collision/move/transition.h"

enum {
    INSERT_ATTEMPTS = 3,
    WEDGED = 3, // stalls
};

static lf_vec3_t without(lf_vec3_t vector, lf_vec3_t normal)
{
    return lf_vec3_add_scaled(vector, normal, -lf_vec3_dot(vector, normal));
}

// Terrain holds a sphere up by its lowest point, so on a slope the sphere cuts into it.
static void lift_clear_of_contact(lf_transition_t *self)
{
    const lf_contact_t *contact = &self->contact;
    if (contact->water || !contact->cell)
        return;
    const lf_sphere_t foot = lf_sphere_at(self, &self->trial, LF_FOOT);
    const float height =
        lf_plane_distance(&contact->plane, lf_carry(foot.centre, self->trial.id, contact->cell));
    if (height >= foot.radius - LF_EPSILON)
        return;
    const float lift = (foot.radius - height) / contact->plane.normal.z;
    if (fabsf(lift) < foot.radius)
        self->trial.origin.z += lift;
}

lf_vec3_t lf_trial_bend(lf_transition_t *self, lf_vec3_t step)
{
    if (self->slide.valid && lf_vec3_dot(step, self->slide.direction) >= 0)
        self->slide.valid = false;
    if (!self->contact.valid)
        return self->slide.valid ? without(step, self->slide.direction) : step;

    const lf_vec3_t normal = self->contact.plane.normal;
    if (self->slide.valid) {
        const lf_vec3_t crease = lf_normal(lf_vec3_cross(normal, self->slide.direction)).direction;
        step = lf_vec3_scale(crease, lf_vec3_dot(step, crease));
    } else if (lf_vec3_dot(step, normal) <= 0) {
        step = without(step, normal);
    } else if (fabsf(normal.z) > LF_EPSILON) {
        step.z = -(step.x * normal.x + step.y * normal.y) / normal.z;
    }
    lift_clear_of_contact(self);
    return step;
}

// Gives whether the step made progress.
static bool accept(lf_transition_t *self)
{
    const bool progress = self->trial.id != self->current.id ||
                          !lf_vec3_near(self->trial.origin, self->current.origin);
    self->current = self->trial;
    return progress;
}

// Gives whether the mover is still standing, which counts as progress.
static bool reject(lf_transition_t *self)
{
    bool still_standing = false;
    if (self->last_contact.valid) {
        self->halted = true;
        // The game compares these without regard to their landblocks.
        const lf_sphere_t foot = lf_sphere_at(self, &self->current, LF_FOOT);
        const float height = lf_plane_distance(&self->last_contact.plane, foot.centre);
        if (fabsf(height) < foot.radius + LF_EPSILON) {
            self->contact = self->last_contact;
            still_standing = self->standing;
        }
    }
    if (!self->hit.valid)
        self->hit = (lf_normal_t){{0, 0, 1}, true};
    self->trial = self->current;
    lf_trial_list_cells(self);
    return still_standing;
}

// A body that gravity cannot move is given a floor, so that it can jump or walk free.
static void count_stall(lf_transition_t *self, bool progress)
{
    self->stall = progress ? 0 : (uint8_t)LF_MIN(self->stall + 1, WEDGED);
    if (self->stall < WEDGED)
        return;
    self->contact = (lf_contact_t){lf_plane_underfoot(self), self->trial.id, .valid = true};
    if (!self->grounded) {
        self->hit = (lf_normal_t){{0, 0, 1}, true};
        self->hit_environment = true;
    }
}

static void finish_step(lf_transition_t *self, lf_test_result_t answer)
{
    const bool progress = answer == LF_CLEAR ? accept(self) : reject(self);
    if (self->hit.valid)
        self->slide = lf_normal(lf_vec3(self->hit.direction.x, self->hit.direction.y, 0));
    if (self->body->state & LF_STATE_GRAVITY)
        count_stall(self, progress);

    if (self->contact.valid)
        self->last_contact = self->contact;
    else
        self->last_contact.valid = false;
    self->grounded = self->contact.valid;
    self->standing = self->grounded && self->contact.plane.normal.z >= LF_WALKABLE_Z;
}

static void take_body_state(lf_transition_t *self, const lf_body_t *body)
{
    self->stops_at_edges = body->state & LF_STATE_EDGE_SLIDE;
    self->clipped = body->state & LF_STATE_MISSILE;
    self->stall = body->stall;
    if (body->sliding)
        self->slide = (lf_normal_t){body->slide_normal, true};
    if (!body->contact.valid)
        return;
    self->last_contact = body->contact;
    if (lf_vec3_dot(body->velocity, body->contact.plane.normal) <= LF_EPSILON) {
        self->contact = body->contact;
        self->grounded = true;
        self->standing = body->on_walkable;
    }
}

bool lf_transition_sweep(lf_transition_t *self, const lf_body_t *body, lf_vec3_t offset,
                         lf_quat_t rotation)
{
    const lf_cell_t *cell = lf_world_cell(body->world, body->position.cell);
    if (!cell) {
        self->halted = false;
        return false;
    }
    lf_transition_begin(self, body, cell, body->position.origin, rotation);
    take_body_state(self, body);
    // The game rounds the target to a position first, which decides whether a wedged body stays.
    if (!body->world->old_rules)
        offset = lf_vec3_sub(lf_vec3_add(body->position.origin, offset), body->position.origin);
    if (lf_vec3_is_zero(offset))
        return true;

    const float radii = lf_vec3_length(offset) / lf_foot_radius(self);
    if (!(radii >= 0 && radii <= LF_MAX_SWEEP_STEPS))
        return false;
    const int step_count = radii <= 1 ? 1 : (int)ceilf(radii);
    const lf_vec3_t step = lf_vec3_scale(offset, 1 / (float)step_count);

    for (int i = 0; i < step_count; i++) {
        const lf_vec3_t bent = lf_trial_bend(self, step);
        if (lf_vec3_length_squared(bent) < LF_EPSILON * LF_EPSILON)
            return i > 0;
        self->slide.valid = false;
        lf_trial_drop_contact(self);
        lf_trial_move(self, bent);
        finish_step(self, lf_trial_insert(self, INSERT_ATTEMPTS));
        if (!self->current.cell)
            return false;
        if (self->stall || (self->clipped && self->hit.valid))
            break;
    }
    return true;
}
