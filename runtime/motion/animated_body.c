// Creating, placing and ticking an animated body.
#include "motion/animated_body_local.h"

#include "base/macros.h"
#include "base/prefetch.h"
#include "dat/setup.h"

#define TAKE_OFF_SPEED 0.5f // upward, in metres a second
#define STICKY_SPEED_FACTOR 5.0f

static uint32_t state_for(const lf_shape_t *shape, uint32_t state)
{
    return shape->model->has_bsp ? state | LF_STATE_HAS_BSP : state & ~LF_STATE_HAS_BSP;
}

void lf_animated_body_init(lf_animated_body_t *animated, lf_world_t *world, const lf_shape_t *shape,
                           uint32_t state, float scale)
{
    *animated = (lf_animated_body_t){
        .body = lf_body_create(world, shape->model, state_for(shape, state), scale),
        .run_rate = 1,
        .shape = shape,
    };
    lf_animator_init(&animated->animator, &shape->table);
    if (shape->default_clip)
        lf_sequence_append(&animated->animator.sequence, shape->default_clip, 1);
    lf_animated_body_skip_links(animated);
}

void lf_animated_body_free(lf_animated_body_t *animated)
{
    lf_body_destroy(animated->body);
    animated->body = NULL;
}

static lf_place_result_t after_placing(lf_animated_body_t *animated, lf_place_result_t result)
{
    if (result.outcome == LF_PLACE_COMMITTED) {
        lf_interpolation_clear(&animated->interpolation);
        lf_animated_body_notice_ground(animated);
    }
    return result;
}

lf_place_result_t lf_animated_body_place(lf_animated_body_t *animated,
                                         const lf_position_t *position, uint32_t flags)
{
    return after_placing(animated, lf_body_place(animated->body, position, flags));
}

lf_place_result_t lf_animated_body_put(lf_animated_body_t *animated, const lf_position_t *position)
{
    return after_placing(animated, lf_body_put(animated->body, position));
}

void lf_animated_body_set_state(lf_animated_body_t *animated, uint32_t state)
{
    lf_body_set_state(animated->body, state_for(animated->shape, state));
    lf_animated_body_notice_ground(animated);
}

static void pose(lf_animated_body_t *animated, const lf_frame_t *parts, size_t count)
{
    if (!parts || parts == animated->parts)
        return;
    animated->parts = parts;
    lf_body_pose(animated->body, parts, LF_MIN(count, animated->shape->model->part_count));
}

static const lf_frame_t *find_part_layout(const lf_shape_t *shape, uint32_t placement)
{
    for (size_t i = 0; i < shape->part_layout_count; i++)
        if (shape->part_layouts[i].placement == placement)
            return shape->part_layouts[i].parts;
    return NULL;
}

void lf_animated_body_pose_parts(lf_animated_body_t *animated, uint32_t placement)
{
    if (animated->animator.sequence.count)
        return;
    const lf_frame_t *parts = find_part_layout(animated->shape, placement);
    if (!parts)
        parts = find_part_layout(animated->shape, LF_DAT_PLACEMENT_DEFAULT);
    pose(animated, parts, animated->shape->model->part_count);
}

void lf_animated_body_show(lf_animated_body_t *animated, const lf_root_motion_t *stride)
{
    size_t count = 0;
    const lf_frame_t *parts = lf_sequence_parts(&animated->animator.sequence, &count);
    pose(animated, parts, count);

    if (stride->ethereal)
        lf_body_set_ethereal(animated->body, stride->ethereal->ethereal);
    if (stride->spin)
        animated->body->spin = stride->spin->spin;
    if (stride->scale) {
        animated->final_scale = stride->scale->scale.end;
        animated->scaling_seconds = fmaxf(stride->scale->scale.seconds, LF_EPSILON);
    }
}

void lf_animated_body_skip_links(lf_animated_body_t *animated)
{
    const lf_root_motion_t stride = lf_sequence_skip_links(&animated->animator.sequence);
    lf_animated_body_show(animated, &stride);
}

void lf_animated_body_notice_ground(lf_animated_body_t *animated)
{
    const lf_body_t *body = animated->body;
    const bool aloft = body->traits & LF_TRAIT_CREATURE && body->state & LF_STATE_GRAVITY &&
                       lf_body_in_world(body) && !body->on_walkable;
    if (aloft == animated->aloft)
        return;
    animated->aloft = aloft;
    animated->standing_long_jump = false;
    lf_animated_body_skip_links(animated);
    lf_animated_body_play_gait(animated);
}

static float top_speed(const lf_animated_body_t *animated)
{
    return animated->shape->motion_table ? lf_gait_top_speed(&animated->gait, animated->run_rate)
                                         : 0;
}

static lf_vec3_t correct(lf_animated_body_t *animated, lf_vec3_t root, float seconds)
{
    const lf_interpolation_step_t tick = {
        .position = &animated->body->position,
        // Count the remaining velocity of a jump too, or it would carry the body past the node on
        // every tick.
        .root = lf_vec3_add_scaled(root, animated->body->velocity, seconds),
        .top_speed = top_speed(animated),
        .seconds = seconds,
        .sticking = animated->sticky_target != 0,
    };
    return lf_vec3_add(root, lf_interpolation_correct(&animated->interpolation, &tick));
}

// Sticking overrules both the animation and the queue.
static void stick(lf_animated_body_t *animated, const lf_body_t *target_body, float seconds,
                  lf_frame_t *offset)
{
    const lf_extent_t self = lf_extent_of(animated->body);
    const lf_extent_t target = lf_extent_of(target_body);
    if (!target.position || animated->sticky_seconds < seconds / 2) {
        animated->sticky_target = 0;
        return;
    }
    animated->sticky_seconds -= seconds;
    const float reach = STICKY_SPEED_FACTOR * top_speed(animated) * seconds;
    const lf_position_t *position = &animated->body->position;
    const float bearing = lf_heading_of(lf_position_delta(position, target.position));
    offset->origin = lf_sticky_step(&self, &target, reach);
    offset->rotation =
        lf_quat_multiply(lf_quat_inverse(position->rotation), lf_quat_from_heading(bearing));
}

// The tick's step in the world's axes, with its turn in the body's.
static lf_frame_t plan_offset(lf_animated_body_t *animated, const lf_frame_t *root,
                              const lf_body_t *target, float seconds)
{
    const lf_body_t *body = animated->body;
    lf_frame_t offset = {lf_body_root_offset(body, root->origin), root->rotation};
    if (animated->interpolation.count && body->contact.valid)
        offset.origin = correct(animated, offset.origin, seconds);
    if (animated->sticky_target)
        stick(animated, target, seconds, &offset);
    if (body->contact.valid)
        offset.origin = lf_leash_restrain(&animated->leash, offset.origin);
    return offset;
}

// Walking moves a body by root motion, not by velocity. Without this, a creature that steps off an
// edge would drop straight down.
static void carry_gait_into_air(lf_animated_body_t *animated)
{
    const lf_vec3_t velocity = lf_gait_velocity(&animated->gait, animated->run_rate);
    if (animated->body->traits & LF_TRAIT_CREATURE && !lf_vec3_is_zero(velocity))
        animated->body->velocity = lf_quat_rotate(animated->body->position.rotation, velocity);
}

static void grow(lf_animated_body_t *animated, float seconds)
{
    const float share = fminf(seconds / animated->scaling_seconds, 1);
    const float scale = animated->body->scale;
    lf_body_set_scale(animated->body, scale + (animated->final_scale - scale) * share);
    animated->scaling_seconds = fmaxf(animated->scaling_seconds - seconds, 0);
}

void lf_animated_body_prefetch(const lf_animated_body_t *animated)
{
    // Most of each queue is empty.
    lf_prefetch(animated, offsetof(lf_animated_body_t, animator.sequence.clips[1]));
    lf_prefetch(&animated->interpolation, offsetof(lf_interpolation_t, nodes[2]));
}

void lf_animated_body_tick(lf_animated_body_t *animated, float seconds, const lf_body_t *target,
                           lf_tick_report_t *report)
{
    lf_body_t *body = animated->body;
    if (lf_animated_body_is_inert(animated)) {
        *report = (lf_tick_report_t){.order = LF_MOVE_GOING};
        return;
    }
    const lf_root_motion_t stride = lf_sequence_advance(&animated->animator.sequence, seconds);
    const lf_frame_t offset = plan_offset(animated, &stride.offset, target, seconds);
    lf_body_update(body, seconds, offset.origin, offset.rotation, &report->move);
    lf_animated_body_show(animated, &stride);
    if (animated->scaling_seconds > 0)
        grow(animated, seconds);

    if (report->move.refused)
        lf_body_unjam(body);
    if (report->move.left_ground)
        carry_gait_into_air(animated);
    lf_animated_body_notice_ground(animated);

    const bool steers = lf_animated_body_has_order(animated) && body->contact.valid;
    report->order = steers ? lf_animated_body_steer(animated, target) : LF_MOVE_GOING;
    report->stalled = lf_interpolation_take_stall(&animated->interpolation);
}

bool lf_animated_body_at_rest(const lf_animated_body_t *animated)
{
    if (lf_animated_body_is_inert(animated))
        return true;
    // Interpolation and move-to act only on a body in contact, and a body at rest never finds
    // contact by itself.
    const bool led =
        !lf_interpolation_is_idle(&animated->interpolation) || lf_animated_body_has_order(animated);
    return lf_sequence_is_idle(&animated->animator.sequence) && !animated->sticky_target &&
           animated->scaling_seconds == 0 && !(led && animated->body->contact.valid) &&
           lf_body_at_rest(animated->body);
}

void lf_animated_body_catch_up(lf_animated_body_t *animated, double seconds)
{
    if (lf_sequence_is_idle(&animated->animator.sequence))
        lf_sequence_catch_up(&animated->animator.sequence, seconds);
}

lf_playhead_t lf_animated_body_playhead(const lf_animated_body_t *animated)
{
    return lf_sequence_playhead(&animated->animator.sequence);
}

void lf_animated_body_orient(lf_animated_body_t *animated, lf_quat_t rotation)
{
    if (!lf_animated_body_has_order(animated))
        lf_body_set_rotation(animated->body, rotation);
}

void lf_animated_body_interpolate_to(lf_animated_body_t *animated, const lf_position_t *position)
{
    const lf_body_t *body = animated->body;
    lf_interpolation_push(&animated->interpolation, &body->position, position,
                          body->traits & LF_TRAIT_PLAYER);
}

void lf_animated_body_set_vector(lf_animated_body_t *animated, lf_vec3_t velocity, lf_vec3_t spin)
{
    animated->body->velocity = velocity;
    animated->body->spin = spin;
    if (velocity.z > TAKE_OFF_SPEED) {
        // Cleared here and not on landing: a body bounces, and would lose a node that came as it
        // touched down.
        lf_interpolation_clear(&animated->interpolation);
        lf_body_lose_contact(animated->body);
        lf_animated_body_notice_ground(animated);
    }
}
