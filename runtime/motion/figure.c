// A figure's life, its placing and its tick.
#include "motion/figure_local.h"

#include "base/macros.h"
#include "base/prefetch.h"
#include "dat/setup.h"

#define TAKE_OFF_SPEED 0.5f // upward, in metres a second
#define STICKY_SPEED_FACTOR 5.0f

static uint32_t state_for(const lf_shape_t *shape, uint32_t state)
{
    return shape->model->has_bsp ? state | LF_STATE_HAS_BSP : state & ~LF_STATE_HAS_BSP;
}

void lf_figure_init(lf_figure_t *figure, lf_world_t *world, const lf_shape_t *shape, uint32_t state,
                    float scale)
{
    *figure = (lf_figure_t){
        .body = lf_body_create(world, shape->model, state_for(shape, state), scale),
        .run_rate = 1,
        .shape = shape,
    };
    lf_animator_init(&figure->animator, &shape->table);
    if (shape->default_clip)
        lf_sequence_append(&figure->animator.sequence, shape->default_clip, 1);
    lf_figure_skip_links(figure);
}

void lf_figure_free(lf_figure_t *figure)
{
    lf_body_destroy(figure->body);
    figure->body = NULL;
}

static lf_place_result_t after_placing(lf_figure_t *figure, lf_place_result_t result)
{
    if (result.outcome == LF_PLACE_COMMITTED) {
        lf_chase_clear(&figure->chase);
        lf_figure_notice_ground(figure);
    }
    return result;
}

lf_place_result_t lf_figure_place(lf_figure_t *figure, const lf_position_t *position,
                                  uint32_t flags)
{
    return after_placing(figure, lf_body_place(figure->body, position, flags));
}

lf_place_result_t lf_figure_put(lf_figure_t *figure, const lf_position_t *position)
{
    return after_placing(figure, lf_body_put(figure->body, position));
}

void lf_figure_set_state(lf_figure_t *figure, uint32_t state)
{
    lf_body_set_state(figure->body, state_for(figure->shape, state));
    lf_figure_notice_ground(figure);
}

static void pose(lf_figure_t *figure, const lf_frame_t *parts, size_t count)
{
    if (!parts || parts == figure->parts)
        return;
    figure->parts = parts;
    lf_body_pose(figure->body, parts, LF_MIN(count, figure->shape->model->part_count));
}

static const lf_frame_t *find_arrangement(const lf_shape_t *shape, uint32_t placement)
{
    for (size_t i = 0; i < shape->arrangement_count; i++)
        if (shape->arrangements[i].placement == placement)
            return shape->arrangements[i].parts;
    return NULL;
}

void lf_figure_arrange(lf_figure_t *figure, uint32_t placement)
{
    if (figure->animator.sequence.count)
        return;
    const lf_frame_t *parts = find_arrangement(figure->shape, placement);
    if (!parts)
        parts = find_arrangement(figure->shape, LF_DAT_PLACEMENT_DEFAULT);
    pose(figure, parts, figure->shape->model->part_count);
}

void lf_figure_show(lf_figure_t *figure, const lf_root_motion_t *stride)
{
    size_t count = 0;
    const lf_frame_t *parts = lf_sequence_parts(&figure->animator.sequence, &count);
    pose(figure, parts, count);

    if (stride->ethereal)
        lf_body_set_ethereal(figure->body, stride->ethereal->ethereal);
    if (stride->spin)
        figure->body->spin = stride->spin->spin;
    if (stride->scale) {
        figure->final_scale = stride->scale->scale.end;
        figure->scaling_seconds = fmaxf(stride->scale->scale.seconds, LF_EPSILON);
    }
}

void lf_figure_skip_links(lf_figure_t *figure)
{
    const lf_root_motion_t stride = lf_sequence_skip_links(&figure->animator.sequence);
    lf_figure_show(figure, &stride);
}

void lf_figure_notice_ground(lf_figure_t *figure)
{
    const lf_body_t *body = figure->body;
    const bool aloft = body->traits & LF_TRAIT_CREATURE && body->state & LF_STATE_GRAVITY &&
                       lf_body_in_world(body) && !body->on_walkable;
    if (aloft == figure->aloft)
        return;
    figure->aloft = aloft;
    figure->standing_long_jump = false;
    lf_figure_skip_links(figure);
    lf_figure_play_gait(figure);
}

static float top_speed(const lf_figure_t *figure)
{
    return figure->shape->motion_table ? lf_gait_top_speed(&figure->gait, figure->run_rate) : 0;
}

static lf_vec3_t correct(lf_figure_t *figure, lf_vec3_t root, float seconds)
{
    const lf_chaser_t chaser = {
        .position = &figure->body->position,
        // What is left of a leap's speed would carry it past the node on every tick.
        .root = lf_vec3_add_scaled(root, figure->body->velocity, seconds),
        .top_speed = top_speed(figure),
        .seconds = seconds,
        .sticking = figure->sticky_target != 0,
    };
    return lf_vec3_add(root, lf_chase_correct(&figure->chase, &chaser));
}

// Sticking overrules both the animation and the queue.
static void stick(lf_figure_t *figure, const lf_body_t *target_body, float seconds,
                  lf_frame_t *offset)
{
    const lf_bulk_t self = lf_bulk_of(figure->body);
    const lf_bulk_t target = lf_bulk_of(target_body);
    if (!target.position || figure->sticky_seconds < seconds / 2) {
        figure->sticky_target = 0;
        return;
    }
    figure->sticky_seconds -= seconds;
    const float reach = STICKY_SPEED_FACTOR * top_speed(figure) * seconds;
    const lf_position_t *position = &figure->body->position;
    const float bearing = lf_heading_of(lf_position_delta(position, target.position));
    offset->origin = lf_sticky_step(&self, &target, reach);
    offset->rotation =
        lf_quat_multiply(lf_quat_inverse(position->rotation), lf_quat_from_heading(bearing));
}

// The tick's step in the world's axes, with its turn in the body's.
static lf_frame_t plan_offset(lf_figure_t *figure, const lf_frame_t *root, const lf_body_t *target,
                              float seconds)
{
    const lf_body_t *body = figure->body;
    lf_frame_t offset = {lf_body_root_offset(body, root->origin), root->rotation};
    if (figure->chase.count && body->contact.valid)
        offset.origin = correct(figure, offset.origin, seconds);
    if (figure->sticky_target)
        stick(figure, target, seconds, &offset);
    if (body->contact.valid)
        offset.origin = lf_leash_restrain(&figure->leash, offset.origin);
    return offset;
}

// Walking is no velocity, so a creature that steps off an edge would otherwise drop straight down.
static void carry_gait_into_air(lf_figure_t *figure)
{
    const lf_vec3_t velocity = lf_gait_velocity(&figure->gait, figure->run_rate);
    if (figure->body->traits & LF_TRAIT_CREATURE && !lf_vec3_is_zero(velocity))
        figure->body->velocity = lf_quat_rotate(figure->body->position.rotation, velocity);
}

static void grow(lf_figure_t *figure, float seconds)
{
    const float share = fminf(seconds / figure->scaling_seconds, 1);
    const float scale = figure->body->scale;
    lf_body_set_scale(figure->body, scale + (figure->final_scale - scale) * share);
    figure->scaling_seconds = fmaxf(figure->scaling_seconds - seconds, 0);
}

void lf_figure_prefetch(const lf_figure_t *figure)
{
    // Most of each queue is empty.
    lf_prefetch(figure, offsetof(lf_figure_t, animator.sequence.clips[1]));
    lf_prefetch(&figure->chase, offsetof(lf_chase_t, nodes[2]));
}

void lf_figure_tick(lf_figure_t *figure, float seconds, const lf_body_t *target,
                    lf_tick_report_t *report)
{
    lf_body_t *body = figure->body;
    if (lf_figure_is_inert(figure)) {
        *report = (lf_tick_report_t){.order = LF_MOVE_GOING};
        return;
    }
    const lf_root_motion_t stride = lf_sequence_advance(&figure->animator.sequence, seconds);
    const lf_frame_t offset = plan_offset(figure, &stride.offset, target, seconds);
    lf_body_update(body, seconds, offset.origin, offset.rotation, &report->move);
    lf_figure_show(figure, &stride);
    if (figure->scaling_seconds > 0)
        grow(figure, seconds);

    if (report->move.refused)
        lf_body_unjam(body);
    if (report->move.left_ground)
        carry_gait_into_air(figure);
    lf_figure_notice_ground(figure);

    const bool steers = lf_figure_has_order(figure) && body->contact.valid;
    report->order = steers ? lf_figure_steer(figure, target) : LF_MOVE_GOING;
    report->stalled = lf_chase_take_stall(&figure->chase);
}

bool lf_figure_at_rest(const lf_figure_t *figure)
{
    if (lf_figure_is_inert(figure))
        return true;
    // The queue and an order wait for contact, which a body at rest will not find by itself.
    const bool led = !lf_chase_is_idle(&figure->chase) || lf_figure_has_order(figure);
    return lf_sequence_is_idle(&figure->animator.sequence) && !figure->sticky_target &&
           figure->scaling_seconds == 0 && !(led && figure->body->contact.valid) &&
           lf_body_at_rest(figure->body);
}

void lf_figure_catch_up(lf_figure_t *figure, double seconds)
{
    if (lf_sequence_is_idle(&figure->animator.sequence))
        lf_sequence_catch_up(&figure->animator.sequence, seconds);
}

lf_playhead_t lf_figure_playhead(const lf_figure_t *figure)
{
    return lf_sequence_playhead(&figure->animator.sequence);
}

void lf_figure_orient(lf_figure_t *figure, lf_quat_t rotation)
{
    if (!lf_figure_has_order(figure))
        lf_body_set_rotation(figure->body, rotation);
}

void lf_figure_chase(lf_figure_t *figure, const lf_position_t *position)
{
    const lf_body_t *body = figure->body;
    lf_chase_push(&figure->chase, &body->position, position, body->traits & LF_TRAIT_PLAYER);
}

void lf_figure_set_vector(lf_figure_t *figure, lf_vec3_t velocity, lf_vec3_t spin)
{
    figure->body->velocity = velocity;
    figure->body->spin = spin;
    if (velocity.z > TAKE_OFF_SPEED) {
        // Here, not at a landing: a body bounces, and would lose the node that came as it touched.
        lf_chase_clear(&figure->chase);
        lf_body_lose_contact(figure->body);
        lf_figure_notice_ground(figure);
    }
}
