#include "collision/move/transition.h"

// LF_FOOT or LF_HEAD at the trial, in the tree's frame.
static inline lf_sphere_t sphere_in(const lf_transition_t *self, const lf_placed_bsp_t *bsp,
                                    uint32_t which)
{
    return lf_bsp_sphere_in(bsp, lf_sphere_at(self, &self->trial, which), self->trial.id);
}

// Computed as the difference of two points in the tree's frame, as the game does. Rotating the step
// instead would keep the rounding error of the tree's axes, and a slide along a wall would seem to
// go into it.
static lf_vec3_t motion_in(const lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    if (self->world->old_rules)
        return lf_bsp_vector_in(bsp, lf_trial_step(self));
    const lf_sphere_t before =
        lf_bsp_sphere_in(bsp, lf_sphere_at(self, &self->current, LF_FOOT), self->current.id);
    return lf_vec3_sub(sphere_in(self, bsp, LF_FOOT).centre, before.centre);
}

static lf_vec3_t normal_of(const lf_placed_bsp_t *bsp, const lf_polygon_t *polygon)
{
    return lf_axes_turn_out(&bsp->axes, polygon->plane.normal);
}

static lf_test_result_t push_out(lf_transition_t *self, const lf_placed_bsp_t *bsp, bool hollow)
{
    lf_sphere_t spheres[] = {sphere_in(self, bsp, LF_FOOT), sphere_in(self, bsp, LF_HEAD)};
    const lf_vec3_t start = spheres[LF_FOOT].centre;
    const lf_push_t push = lf_bsp_push_out(bsp->tree, spheres, self->sphere_count, hollow);
    if (push != LF_PUSH_MOVED)
        return push == LF_PUSH_CLEAR ? LF_CLEAR : LF_COLLIDED;
    lf_trial_move(self, lf_axes_turn_out(&bsp->axes, lf_vec3_sub(spheres[LF_FOOT].centre, start)));
    return LF_ADJUSTED;
}

static bool overlaps(const lf_transition_t *self, const lf_placed_bsp_t *bsp, bool hollow)
{
    for (uint32_t i = 0; i < self->sphere_count; i++) {
        const lf_sphere_t sphere = sphere_in(self, bsp, i);
        if (lf_bsp_overlaps(bsp->tree, &sphere, hollow))
            return true;
    }
    return false;
}

static bool is_floor(const lf_transition_t *self, const lf_placed_bsp_t *bsp,
                     const lf_polygon_t *polygon)
{
    return lf_vec3_dot(polygon->plane.normal, lf_bsp_up(bsp)) > self->min_floor_z;
}

// Collides with a floor that would carry the foot.
static lf_test_result_t probe(const lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    const lf_sphere_t foot = sphere_in(self, bsp, LF_FOOT);
    lf_bsp_walk_t walk;
    lf_bsp_walk_start(&walk, bsp->tree, foot, bsp->floors);
    for (const lf_polygon_t *polygon; (polygon = lf_bsp_walk_next(&walk));) {
        if (is_floor(self, bsp, polygon) && lf_polygon_carries(polygon, &foot, lf_bsp_up(bsp)))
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

// The motion that a search for a floor undoes, in the tree's frame.
static lf_vec3_t descent_in(const lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    if (!self->stepping_down)
        return motion_in(self, bsp);
    return lf_bsp_vector_in(bsp, lf_vec3(0, 0, -self->step_metres * self->step_left));
}

static lf_test_result_t find_floor(lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    lf_bsp_walk_t walk;
    if (!lf_bsp_walk_start(&walk, bsp->tree, sphere_in(self, bsp, LF_FOOT), bsp->floors))
        return LF_CLEAR;

    lf_sphere_t foot = walk.sphere;
    const lf_vec3_t start = foot.centre;
    const lf_vec3_t motion = descent_in(self, bsp);
    const lf_polygon_t *floor = NULL;
    for (const lf_polygon_t *polygon; (polygon = lf_bsp_walk_next(&walk));) {
        if (is_floor(self, bsp, polygon) && back_onto(self, polygon, &foot, motion)) {
            floor = polygon;
            lf_bsp_walk_move(&walk, foot.centre);
        }
    }
    if (!floor)
        return LF_CLEAR;

    const lf_vec3_t moved = lf_axes_turn_out(&bsp->axes, lf_vec3_sub(foot.centre, start));
    lf_trial_move(self, lf_vec3_scale(moved, bsp->scale));
    self->floor = (lf_floor_t){floor, bsp, foot};
    self->contact = (lf_contact_t){plane_of(self, bsp, floor), self->trial.id, .valid = true};
    return LF_ADJUSTED;
}

static inline lf_bsp_hit_t strike(lf_transition_t *self, const lf_placed_bsp_t *bsp, uint32_t which)
{
    lf_bsp_walk_t walk;
    if (which >= self->sphere_count ||
        !lf_bsp_walk_start(&walk, bsp->tree, sphere_in(self, bsp, which), LF_ALL_GROUPS))
        return (lf_bsp_hit_t){0};
    self->met_something = true;
    return lf_bsp_first_hit(&walk, motion_in(self, bsp));
}

static lf_test_result_t walk_into(lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    const lf_bsp_hit_t foot = strike(self, bsp, LF_FOOT);
    if (foot.blocked)
        return lf_trial_climb(self, normal_of(bsp, foot.polygon));
    const lf_bsp_hit_t head = strike(self, bsp, LF_HEAD);
    if (head.blocked)
        return lf_trial_slide(self, normal_of(bsp, head.polygon));

    const lf_polygon_t *grazed = head.polygon ? head.polygon : foot.polygon;
    if (grazed && self->sphere_count > 1) {
        self->graze = (lf_normal_t){lf_vec3_negate(normal_of(bsp, grazed)), true};
        self->grazed_by_foot = !head.polygon;
    }
    return LF_CLEAR;
}

static lf_test_result_t fly_into(lf_transition_t *self, const lf_placed_bsp_t *bsp)
{
    const lf_bsp_hit_t foot = strike(self, bsp, LF_FOOT);
    if (foot.polygon) {
        const lf_vec3_t normal = normal_of(bsp, foot.polygon);
        return self->clipped ? lf_trial_collide(self, normal)
                             : lf_trial_begin_landing(self, normal);
    }
    const lf_bsp_hit_t head = strike(self, bsp, LF_HEAD);
    return head.polygon ? lf_trial_collide(self, normal_of(bsp, head.polygon)) : LF_CLEAR;
}

lf_test_result_t lf_trial_test_bsp(lf_transition_t *self, const lf_placed_bsp_t *bsp, bool hollow)
{
    if (self->mode != LF_MOVING) {
        if (!overlaps(self, bsp, hollow))
            return LF_CLEAR;
        return self->mode == LF_PUSHING_OUT ? push_out(self, bsp, hollow) : LF_COLLIDED;
    }
    if (self->probing)
        return probe(self, bsp);
    if (self->stepping_down || self->landing)
        return find_floor(self, bsp);
    return self->grounded ? walk_into(self, bsp) : fly_into(self, bsp);
}
