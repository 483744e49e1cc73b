#include "collision/move/transition.h"

// LF_FOOT or LF_HEAD at the trial, in the tree's frame.
static lf_sphere_t sphere_in(const lf_transition_t *self, const lf_placed_bsp_t *bsp,
                             uint32_t which)
{
    return lf_bsp_sphere_in(bsp, lf_sphere_at(self, &self->trial, which), self->trial.id);
}

static lf_vec3_t motion_in(const lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    return lf_vec3_scale(lf_axes_turn_in(&bsp->axes, lf_trial_step(self)), 1 / bsp->scale);
}

static lf_vec3_t normal_of(const lf_placed_bsp_t *bsp, const lf_polygon_t *polygon)
{
    return lf_axes_turn_out(&bsp->axes, polygon->plane.normal);
}

static lf_answer_t push_out(lf_transition_t *self, const lf_placed_bsp_t *bsp, bool hollow)
{
    lf_sphere_t spheres[] = {sphere_in(self, bsp, LF_FOOT), sphere_in(self, bsp, LF_HEAD)};
    const lf_vec3_t start = spheres[LF_FOOT].centre;
    const lf_push_t push = lf_bsp_push_out(bsp->root, spheres, self->sphere_count, hollow);
    if (push != LF_PUSH_MOVED)
        return push == LF_PUSH_CLEAR ? LF_CLEAR : LF_COLLIDED;
    lf_trial_move(self, lf_axes_turn_out(&bsp->axes, lf_vec3_sub(spheres[LF_FOOT].centre, start)));
    return LF_ADJUSTED;
}

static lf_answer_t test_overlap(const lf_transition_t *self, const lf_placed_bsp_t *bsp,
                                bool hollow)
{
    for (uint32_t i = 0; i < self->sphere_count; i++) {
        const lf_sphere_t sphere = sphere_in(self, bsp, i);
        if (lf_bsp_overlaps(bsp->root, &sphere, hollow))
            return LF_COLLIDED;
    }
    return LF_CLEAR;
}

// Collides with a floor that would carry the foot.
static lf_answer_t probe(const lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    const lf_sphere_t foot = sphere_in(self, bsp, LF_FOOT);
    const lf_vec3_t up = lf_bsp_up(bsp);
    lf_bsp_walk_t walk;
    lf_bsp_walk_start(&walk, bsp->root);
    for (const lf_polygon_t *polygon; (polygon = lf_bsp_walk_next(&walk, &foot));) {
        if (lf_vec3_dot(polygon->plane.normal, up) > self->min_floor_z &&
            lf_polygon_carries(polygon, &foot, up))
            return LF_COLLIDED;
    }
    return LF_CLEAR;
}

// Takes the foot back along `motion` until it rests on the polygon, if enough of the step is left.
static bool back_onto(lf_transition_t *self, const lf_polygon_t *polygon, lf_sphere_t *foot,
                      lf_vec3_t motion)
{
    const float approach = lf_vec3_dot(motion, polygon->plane.normal);
    if (fabsf(approach) <= LF_EPSILON)
        return false;
    const float height = lf_plane_distance(&polygon->plane, foot->centre);
    const float share = (approach < 0 ? height - foot->radius : -foot->radius - height) / approach;
    if (!lf_trial_spend(self, share, LF_POLYGON_OVERSHOOT))
        return false;
    foot->centre = lf_vec3_add_scaled(foot->centre, motion, -share);
    return true;
}

// A polygon's plane in the trial's landblock.
static lf_plane_t plane_of(const lf_transition_t *self, const lf_placed_bsp_t *bsp,
                           const lf_polygon_t *polygon)
{
    const lf_vec3_t normal = normal_of(bsp, polygon);
    const lf_vec3_t origin = lf_carry(bsp->axes.origin, bsp->cell, self->trial.id);
    return (lf_plane_t){normal, polygon->plane.d * bsp->scale - lf_vec3_dot(normal, origin)};
}

static lf_answer_t find_floor(lf_transition_t *self, const lf_placed_bsp_t *bsp, lf_vec3_t motion)
{
    lf_sphere_t foot = sphere_in(self, bsp, LF_FOOT);
    const lf_vec3_t start = foot.centre;
    const lf_vec3_t up = lf_bsp_up(bsp);
    const lf_polygon_t *floor = NULL;
    lf_bsp_walk_t walk;
    lf_bsp_walk_start(&walk, bsp->root);
    for (const lf_polygon_t *polygon; (polygon = lf_bsp_walk_next(&walk, &foot));) {
        if (lf_vec3_dot(polygon->plane.normal, up) > self->min_floor_z &&
            back_onto(self, polygon, &foot, motion))
            floor = polygon;
    }
    if (!floor)
        return LF_CLEAR;

    const lf_vec3_t moved = lf_axes_turn_out(&bsp->axes, lf_vec3_sub(foot.centre, start));
    lf_trial_move(self, lf_vec3_scale(moved, bsp->scale));
    self->floor = (lf_floor_t){floor, bsp, foot};
    self->contact = (lf_contact_t){plane_of(self, bsp, floor), self->trial.id, .valid = true};
    return LF_ADJUSTED;
}

static lf_strike_t strike(const lf_transition_t *self, const lf_placed_bsp_t *bsp, uint32_t which,
                          lf_vec3_t motion)
{
    if (which >= self->sphere_count)
        return (lf_strike_t){0};
    const lf_sphere_t sphere = sphere_in(self, bsp, which);
    return lf_bsp_strike(bsp->root, &sphere, motion);
}

static lf_answer_t walk_into(lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    const lf_vec3_t motion = motion_in(self, bsp);
    const lf_strike_t foot = strike(self, bsp, LF_FOOT, motion);
    if (foot.blocked)
        return lf_trial_climb(self, normal_of(bsp, foot.polygon));
    const lf_strike_t head = strike(self, bsp, LF_HEAD, motion);
    if (head.blocked)
        return lf_trial_slide(self, normal_of(bsp, head.polygon));

    const lf_polygon_t *grazed = head.polygon ? head.polygon : foot.polygon;
    if (grazed && self->sphere_count > 1) {
        self->graze = (lf_normal_t){lf_vec3_negate(normal_of(bsp, grazed)), true};
        self->grazed_by_foot = !head.polygon;
    }
    return LF_CLEAR;
}

static lf_answer_t fly_into(lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    const lf_vec3_t motion = motion_in(self, bsp);
    const lf_strike_t foot = strike(self, bsp, LF_FOOT, motion);
    if (foot.polygon) {
        const lf_vec3_t normal = normal_of(bsp, foot.polygon);
        return self->clipped ? lf_trial_collide(self, normal)
                             : lf_trial_begin_landing(self, normal);
    }
    const lf_strike_t head = strike(self, bsp, LF_HEAD, motion);
    return head.polygon ? lf_trial_collide(self, normal_of(bsp, head.polygon)) : LF_CLEAR;
}

lf_answer_t lf_trial_test_bsp(lf_transition_t *self, const lf_placed_bsp_t *bsp, bool hollow)
{
    if (self->mode == LF_PUSHING_OUT)
        return push_out(self, bsp, hollow);
    if (self->mode == LF_PLACING)
        return test_overlap(self, bsp, hollow);
    if (self->probing)
        return probe(self, bsp);
    if (self->stepping_down) {
        const float metres = self->step_metres * self->step_left / bsp->scale;
        return find_floor(self, bsp, lf_vec3_scale(lf_bsp_up(bsp), -metres));
    }
    if (self->landing)
        return find_floor(self, bsp, motion_in(self, bsp));
    return self->grounded ? walk_into(self, bsp) : fly_into(self, bsp);
}
