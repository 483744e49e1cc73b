#include "collision/move/transition.h"

// How far a body that is in contact with a slope too steep to stand on looks up or down for it.
#define SLOPE_STEP_METRES 0.04f

enum {
    STEP_DOWN_ATTEMPTS = 5,
};

// How far the mover may step, and onto what.
typedef struct stride {
    float metres;
    float min_z;
} stride_t;

static stride_t stride_of(const lf_transition_t *self, float model_metres)
{
    if (self->standing)
        return (stride_t){model_metres * self->body->scale, LF_WALKABLE_Z};
    return (stride_t){SLOPE_STEP_METRES, LF_LANDING_Z};
}

static void back_off(lf_transition_t *self)
{
    self->trial = self->saved;
    lf_trial_drop_contact(self);
}

static bool fits(lf_transition_t *self, int attempts)
{
    const lf_mode_t mode = self->mode;
    self->mode = LF_PLACING;
    const lf_test_result_t answer = lf_trial_insert(self, attempts);
    self->mode = mode;
    return answer == LF_CLEAR;
}

lf_test_result_t lf_trial_slide(lf_transition_t *self, lf_vec3_t normal)
{
    const lf_vec3_t step = lf_trial_step(self);
    if (lf_vec3_is_zero(normal)) {
        lf_trial_move(self, lf_vec3_scale(step, -0.5f));
        return LF_ADJUSTED;
    }
    self->hit = lf_normal(normal);

    const lf_vec3_t ground = lf_ground_normal(self);
    const lf_vec3_t crease = lf_vec3_cross(normal, ground);
    const float crease_squared = lf_vec3_length_squared(crease);
    if (crease_squared >= LF_EPSILON) {
        const lf_vec3_t along = lf_vec3_scale(crease, lf_vec3_dot(crease, step) / crease_squared);
        if (lf_vec3_length_squared(along) < LF_EPSILON)
            return LF_COLLIDED;
        lf_trial_move(self, lf_vec3_sub(along, step));
        return LF_SLID;
    }
    if (lf_vec3_dot(normal, ground) >= 0) {
        lf_trial_move(self, lf_vec3_scale(normal, -lf_vec3_dot(normal, step)));
        return LF_SLID;
    }

    // Squeezed between the ground and a ceiling.
    lf_vec3_t backward = lf_vec3_negate(step);
    if (lf_vec3_normalize(&backward))
        self->hit.direction = backward;
    return LF_COLLIDED;
}

// ---- Stepping ----

// A descent is made in one step or, if that could pass through a floor, in two.
static int split_descent(const lf_transition_t *self, float *metres)
{
    const float radius = lf_foot_radius(self);
    if (*metres <= 2 * radius)
        return 1;
    *metres = self->sphere_count == 1 ? radius / 2 : *metres / 2;
    return self->sphere_count == 1 ? 1 : 2;
}

// Whether there is ground under the foot's centre, and not just under its rim.
static bool is_supported(lf_transition_t *self, float min_z)
{
    const lf_floor_t *floor = &self->floor;
    if (!self->standing || !floor->polygon ||
        lf_polygon_carries(floor->polygon, &floor->foot, lf_bsp_up(floor->bsp)))
        return true;

    const lf_spot_t trial = self->trial;
    float metres = self->body->model->step_down * self->body->scale;
    split_descent(self, &metres);
    self->min_floor_z = min_z;
    self->trial.origin.z -= metres;
    self->probing = true;
    const lf_test_result_t answer = lf_trial_insert(self, 1);
    self->probing = false;
    self->trial = trial;
    return answer != LF_CLEAR;
}

// A step up does not lower the trial, so the search for a floor lifts it out of the obstacle.
static bool step_down(lf_transition_t *self, float metres, float min_z)
{
    self->graze.valid = false;
    self->step_metres = metres;
    self->step_left = 1;
    if (!self->stepping_up)
        self->trial.origin.z -= metres;

    self->stepping_down = true;
    const lf_test_result_t answer = lf_trial_insert(self, STEP_DOWN_ATTEMPTS);
    self->stepping_down = false;

    return answer == LF_CLEAR && self->contact.valid && self->contact.plane.normal.z >= min_z &&
           (!self->stops_at_edges || self->stepping_up || is_supported(self, min_z)) &&
           fits(self, 1);
}

bool lf_trial_descend(lf_transition_t *self, float metres, float min_z)
{
    self->min_floor_z = min_z;
    self->saved = self->trial;
    for (int steps = split_descent(self, &metres); steps > 0; steps--) {
        if (step_down(self, metres, min_z))
            return true;
    }
    return false;
}

lf_test_result_t lf_trial_climb(lf_transition_t *self, lf_vec3_t normal)
{
    const stride_t stride = stride_of(self, self->body->model->step_up);
    lf_trial_drop_contact(self);
    self->obstruction = normal;
    self->min_floor_z = stride.min_z;
    self->saved = self->trial;

    self->stepping_up = true;
    const bool climbed = step_down(self, stride.metres, stride.min_z);
    self->stepping_up = false;
    self->floor.polygon = NULL;
    if (climbed)
        return LF_CLEAR;
    back_off(self);
    return lf_trial_slide(self, self->obstruction);
}

// ---- Edges ----

// Turns the mover along the line where its ground meets a slope that is too steep.
static lf_test_result_t slide_along_cliff(lf_transition_t *self)
{
    const lf_vec3_t line =
        lf_vec3_cross(self->contact.plane.normal, self->last_contact.plane.normal);
    self->floor.polygon = NULL;
    back_off(self);

    lf_vec3_t across = {-line.y, line.x, 0};
    if (!lf_vec3_normalize(&across))
        return LF_CLEAR;
    const float crossed = lf_vec3_dot(across, lf_trial_step(self));
    lf_trial_move(self, lf_vec3_scale(across, -fabsf(crossed)));
    self->hit = lf_normal(crossed <= 0 ? across : lf_vec3_negate(across));
    return LF_ADJUSTED;
}

// Slides along the edge of the floor polygon that the mover has gone over.
static lf_test_result_t slide_along_precipice(lf_transition_t *self)
{
    const lf_floor_t floor = self->floor;
    self->floor.polygon = NULL;
    const lf_edge_t *edge =
        lf_polygon_crossed_edge(floor.polygon, floor.foot.centre, lf_bsp_up(floor.bsp));
    if (!edge)
        return LF_COLLIDED;

    self->stepping_up = false;
    const lf_vec3_t normal = lf_axes_turn_out(&floor.bsp->axes, edge->inward);
    const bool along_step = lf_vec3_dot(normal, lf_trial_step(self)) > 0;
    return lf_trial_slide(self, along_step ? lf_vec3_negate(normal) : normal);
}

// Finds the floor polygon under the current position, and remembers the trial's foot over it.
static bool find_floor_behind(lf_transition_t *self, stride_t stride)
{
    split_descent(self, &stride.metres);
    self->trial.origin = self->current.origin;
    step_down(self, stride.metres, stride.min_z);
    back_off(self);
    if (!self->floor.polygon)
        return false;
    self->floor.foot = lf_bsp_sphere_in(self->floor.bsp, lf_sphere_at(self, &self->trial, LF_FOOT),
                                        self->trial.id);
    return true;
}

// For a mover that was in contact and is not. Gives whether `answer` ends the insert.
static bool regain_ground(lf_transition_t *self, lf_test_result_t *answer)
{
    const stride_t stride = stride_of(self, self->body->model->step_down);
    *answer = LF_CLEAR;
    if (lf_trial_descend(self, stride.metres, stride.min_z)) {
        self->floor.polygon = NULL;
        return true;
    }

    const bool held_back = self->standing && self->stops_at_edges;
    if (held_back && self->contact.valid && self->contact.plane.normal.z < stride.min_z) {
        *answer = slide_along_cliff(self);
        return false;
    }
    if (!held_back || (self->contact.valid && !self->floor.polygon)) {
        self->floor.polygon = NULL;
        back_off(self);
        return true; // It is in the air.
    }

    if (self->floor.polygon || find_floor_behind(self, stride)) {
        back_off(self);
        *answer = slide_along_precipice(self);
    } else {
        *answer = LF_COLLIDED;
    }
    return *answer == LF_COLLIDED;
}

// ---- Inserting ----

static lf_test_result_t finish_landing(lf_transition_t *self, int attempts)
{
    self->landing = false;
    const bool held = self->contact.valid && fits(self, attempts);
    self->floor.polygon = NULL;
    if (held)
        return LF_CLEAR;

    back_off(self);
    if (!self->last_contact.valid)
        return lf_trial_collide(self, self->obstruction);
    self->last_contact.valid = false;
    self->halted = true;
    return LF_COLLIDED;
}

static lf_test_result_t leave_graze(lf_transition_t *self)
{
    self->graze.valid = false;
    return self->grazed_by_foot ? lf_trial_climb(self, self->graze.direction)
                                : lf_trial_slide(self, self->graze.direction);
}

static bool has_lost_ground(const lf_transition_t *self)
{
    return self->grounded && !self->contact.valid && !self->stepping_down && self->trial.cell &&
           !(self->body->state & LF_STATE_MISSILE);
}

lf_test_result_t lf_trial_insert(lf_transition_t *self, int attempts)
{
    lf_test_result_t answer = LF_CLEAR;
    if (!self->trial.cell)
        return answer;

    for (int i = 0; i < attempts; i++) {
        answer = lf_trial_test_cells(self, attempts);
        if (answer != LF_CLEAR) {
            self->graze.valid = false;
            if (answer == LF_COLLIDED)
                break;
        } else if (self->landing) {
            return finish_landing(self, attempts);
        } else if (self->graze.valid && !self->stepping_down && !self->stepping_up) {
            answer = leave_graze(self);
        } else if (!has_lost_ground(self) || regain_ground(self, &answer)) {
            break;
        }
    }
    return answer;
}
