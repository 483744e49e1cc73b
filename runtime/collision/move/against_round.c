#include "collision/move/transition.h"

// A cylinder or a sphere that the mover overlaps, in the trial's landblock.
typedef struct round {
    bool is_cylinder;
    lf_vec3_t anchor; // the cylinder's base, or the sphere's centre
    float radius, height;
    float reach;    // the least distance of a mover's sphere from the axis or the centre
    lf_vec3_t foot; // the centre of the trial's foot, from the anchor
    bool foot_overlaps;
    const lf_obstacle_t *obstacle;
} round_t;

static float level_squared(lf_vec3_t vector)
{
    return vector.x * vector.x + vector.y * vector.y;
}

// From the anchor to a sphere at the current position. The game does not carry that into the
// trial's landblock.
static lf_vec3_t came_from(const lf_transition_t *self, const round_t *round, uint32_t which)
{
    return lf_vec3_sub(lf_sphere_at(self, &self->current, which).centre, round->anchor);
}

// The normal that LF_FOOT or LF_HEAD meets. False if it has no direction.
static bool find_normal(const lf_transition_t *self, const round_t *round, uint32_t which,
                        lf_vec3_t *normal)
{
    *normal = came_from(self, round, which);
    if (round->is_cylinder && level_squared(*normal) > round->reach * round->reach) {
        normal->z = 0;
    } else if (round->is_cylinder) {
        // It came through an end. In the game, a walker's foot decides which, for the head too.
        const lf_sphere_t now = lf_sphere_at(self, &self->trial, self->grounded ? LF_FOOT : which);
        const lf_sphere_t before = lf_sphere_at(self, &self->current, which);
        *normal = lf_vec3(0, 0, now.centre.z <= before.centre.z ? 1 : -1);
    }
    return lf_vec3_normalize(normal);
}

// The water flag keeps the next step from lifting the foot clear of this plane.
static lf_test_result_t rest_on(lf_transition_t *self, lf_plane_t plane)
{
    self->contact = (lf_contact_t){plane, self->trial.id, .valid = true, .water = true};
    return LF_ADJUSTED;
}

static lf_plane_t plane_through(lf_vec3_t point, lf_vec3_t normal)
{
    return (lf_plane_t){normal, -lf_vec3_dot(normal, point)};
}

// How far the foot must rise to be on top, or for a sphere to be level with the top.
static float lift_to_top(const lf_transition_t *self, const round_t *round)
{
    return (round->is_cylinder ? round->height : round->radius) + lf_foot_radius(self) -
           round->foot.z;
}

static lf_test_result_t step_down_onto_cylinder(lf_transition_t *self, const round_t *round)
{
    const float metres_left = self->step_metres * self->step_left;
    const float lift = lift_to_top(self, round);
    if (fabsf(metres_left) < LF_EPSILON ||
        !lf_trial_spend(self, lift / metres_left, LF_ROUND_OVERSHOOT))
        return LF_COLLIDED;
    self->trial.origin.z += lift;
    return rest_on(self, lf_plane_underfoot(self));
}

static lf_test_result_t land_on_cylinder(lf_transition_t *self, const round_t *round)
{
    const lf_vec3_t back = lf_vec3_negate(lf_trial_step(self));
    if (fabsf(back.z) < LF_EPSILON)
        return LF_COLLIDED;
    const float share = lift_to_top(self, round) / back.z;
    if (level_squared(lf_vec3_add_scaled(round->foot, back, share)) > round->reach * round->reach)
        return LF_CLEAR;
    if (!lf_trial_spend(self, share, LF_ROUND_OVERSHOOT))
        return LF_COLLIDED;
    lf_trial_move(self, lf_vec3_scale(back, share));
    return rest_on(self, lf_plane_underfoot(self));
}

// Spends a share of the step to rest where a sphere has this normal. LF_ADJUSTED if the mover may.
static lf_test_result_t spend_on_sphere(lf_transition_t *self, float share, lf_vec3_t normal)
{
    const float step_left = self->step_left;
    if (!lf_trial_spend(self, share, LF_ROUND_OVERSHOOT))
        return LF_COLLIDED;
    if (normal.z > self->min_floor_z)
        return LF_ADJUSTED;
    self->step_left = step_left;
    return LF_CLEAR;
}

static lf_test_result_t step_down_onto_sphere(lf_transition_t *self, const round_t *round)
{
    const float metres_left = self->step_metres * self->step_left;
    const float apart = round->reach + LF_EPSILON;
    const float above_squared = apart * apart - level_squared(round->foot);
    if (fabsf(metres_left) < LF_EPSILON || above_squared < 0)
        return LF_COLLIDED;

    const lf_vec3_t resting = {round->foot.x, round->foot.y, sqrtf(above_squared)};
    const lf_vec3_t normal = lf_vec3_scale(resting, 1 / apart);
    const float lift = resting.z - round->foot.z;
    const lf_test_result_t answer = spend_on_sphere(self, lift / metres_left, normal);
    if (answer != LF_ADJUSTED)
        return answer;
    self->trial.origin.z += lift;
    return rest_on(self,
                   plane_through(lf_vec3_add_scaled(round->anchor, normal, round->radius), normal));
}

static lf_test_result_t land_on_sphere(lf_transition_t *self, const round_t *round)
{
    const lf_vec3_t back = lf_vec3_negate(lf_trial_step(self));
    const float back_squared = lf_vec3_length_squared(back);
    if (back_squared < LF_EPSILON)
        return LF_COLLIDED;

    // Where, on the way back, the two spheres just touch.
    const float apart = round->reach + LF_EPSILON;
    const float middle = -lf_vec3_dot(back, round->foot);
    const float discriminant =
        middle * middle - (lf_vec3_length_squared(round->foot) - apart * apart) * back_squared;
    if (discriminant < 0)
        return LF_CLEAR;
    const float root = sqrtf(discriminant);
    const float share = (middle + root > 1 ? middle - root : middle + root) / back_squared;

    const lf_vec3_t normal = lf_vec3_scale(lf_vec3_add_scaled(round->foot, back, share), 1 / apart);
    const lf_test_result_t answer = spend_on_sphere(self, share, normal);
    if (answer != LF_ADJUSTED)
        return answer;
    const lf_sphere_t foot = lf_sphere_at(self, &self->trial, LF_FOOT);
    lf_trial_move(self, lf_vec3_scale(back, share));
    return rest_on(self,
                   plane_through(lf_vec3_add_scaled(foot.centre, normal, -foot.radius), normal));
}

static lf_test_result_t come_down_on(lf_transition_t *self, const round_t *round)
{
    if (round->is_cylinder)
        return self->stepping_down ? step_down_onto_cylinder(self, round)
                                   : land_on_cylinder(self, round);
    const lf_body_t *body = round->obstacle->body;
    if (body && body->traits & LF_TRAIT_CREATURE)
        return LF_CLEAR; // Nothing stands on a creature.
    return self->stepping_down ? step_down_onto_sphere(self, round) : land_on_sphere(self, round);
}

static lf_test_result_t slide_round_sphere(lf_transition_t *self, const round_t *round,
                                           lf_vec3_t normal)
{
    const lf_vec3_t ground = lf_ground_normal(self);
    if (lf_vec3_length_squared(lf_vec3_cross(normal, ground)) >= LF_EPSILON)
        return lf_trial_slide(self, normal);

    self->hit = lf_normal(normal);
    if (lf_vec3_dot(ground, round->foot) < 0)
        return LF_COLLIDED;
    lf_trial_move(self, lf_vec3_scale(normal, -lf_vec3_dot(normal, lf_trial_step(self))));
    return LF_SLID;
}

static lf_test_result_t walk_into(lf_transition_t *self, const round_t *round)
{
    const float step_up = self->body->model->step_up * self->body->scale;
    const bool climbs = round->foot_overlaps && lift_to_top(self, round) <= step_up;
    if (climbs && !round->is_cylinder)
        return lf_trial_climb(self, came_from(self, round, LF_FOOT));

    lf_vec3_t normal;
    if (!find_normal(self, round, round->foot_overlaps ? LF_FOOT : LF_HEAD, &normal))
        return LF_COLLIDED;
    if (climbs)
        return lf_trial_climb(self, lf_quat_rotate(round->obstacle->rotation, normal));
    if (round->foot_overlaps && !round->is_cylinder)
        return slide_round_sphere(self, round, normal);
    return lf_trial_slide(self, normal);
}

static lf_test_result_t fly_into(lf_transition_t *self, const round_t *round)
{
    if (self->clipped && !round->foot_overlaps)
        return LF_CLEAR;
    lf_vec3_t normal;
    if (!find_normal(self, round, round->foot_overlaps ? LF_FOOT : LF_HEAD, &normal))
        return LF_COLLIDED;
    if (round->foot_overlaps && !self->clipped)
        return lf_trial_begin_landing(self, normal);
    return lf_trial_collide(self, normal);
}

static bool overlaps(const lf_transition_t *self, const round_t *round, uint32_t which)
{
    if (which >= self->sphere_count)
        return false;
    const lf_sphere_t sphere = lf_sphere_at(self, &self->trial, which);
    if (round->is_cylinder)
        return lf_cylinder_overlaps(&(lf_cylinder_t){round->anchor, round->radius, round->height},
                                    &sphere, round->reach);
    return lf_vec3_length_squared(lf_vec3_sub(sphere.centre, round->anchor)) <=
           round->reach * round->reach;
}

static lf_test_result_t test_round(lf_transition_t *self, round_t *round)
{
    round->anchor = lf_carry(round->anchor, round->obstacle->cell, self->trial.id);
    round->reach = lf_foot_radius(self) + round->radius - LF_EPSILON;
    round->foot_overlaps = overlaps(self, round, LF_FOOT);
    if (!round->foot_overlaps && !overlaps(self, round, LF_HEAD))
        return LF_CLEAR;
    if (self->mode == LF_PLACING || (self->probing && !self->stepping_down))
        return LF_COLLIDED;

    round->foot = lf_vec3_sub(lf_sphere_at(self, &self->trial, LF_FOOT).centre, round->anchor);
    if (self->stepping_down || self->landing)
        return come_down_on(self, round);
    return self->grounded ? walk_into(self, round) : fly_into(self, round);
}

lf_test_result_t lf_trial_test_cylinder(lf_transition_t *self, const lf_obstacle_t *obstacle,
                                        uint32_t index)
{
    const lf_cylinder_t *cylinder = &obstacle->cylinders[index];
    return test_round(self, &(round_t){.is_cylinder = true,
                                       .anchor = cylinder->base,
                                       .radius = cylinder->radius,
                                       .height = cylinder->height,
                                       .obstacle = obstacle});
}

lf_test_result_t lf_trial_test_sphere(lf_transition_t *self, const lf_obstacle_t *obstacle,
                                      uint32_t index)
{
    const lf_sphere_t *sphere = &obstacle->spheres[index];
    return test_round(
        self, &(round_t){.anchor = sphere->centre, .radius = sphere->radius, .obstacle = obstacle});
}
