#include "collision/move/transition.h"

// Below this speed a body stops, and above it a body is leaving the ground.
#define CREEP_SPEED 0.25f

// A sled stops when it is slow, and glides when it is fast on a slope of over 10 degrees.
#define SLED_STOP_SPEED 1.25f
#define SLED_GLIDE_SPEED 2.5f
#define SLED_GLIDE_Z 0.98480775f
#define SLED_GLIDE_FRICTION 0.2f

static lf_vec3_t limited(lf_vec3_t velocity)
{
    const float speed_squared = lf_vec3_length_squared(velocity);
    if (speed_squared <= LF_MAX_SPEED * LF_MAX_SPEED)
        return velocity;
    if (!isfinite(speed_squared))
        return lf_vec3(0, 0, 0);
    return lf_vec3_scale(velocity, LF_MAX_SPEED / sqrtf(speed_squared));
}

static float gravity_on(const lf_body_t *body)
{
    const bool held_up = body->on_walkable && !(body->state & LF_STATE_SLEDDING);
    return body->state & LF_STATE_GRAVITY && !held_up ? LF_GRAVITY : 0;
}

static float friction_on(const lf_body_t *body, float speed_squared)
{
    if (body->state & LF_STATE_SLEDDING) {
        if (speed_squared < SLED_STOP_SPEED * SLED_STOP_SPEED)
            return 1;
        if (speed_squared >= SLED_GLIDE_SPEED * SLED_GLIDE_SPEED &&
            body->contact.plane.normal.z < SLED_GLIDE_Z)
            return SLED_GLIDE_FRICTION;
    }
    return LF_CLAMP(body->friction, 0, 1);
}

static void slow_down(lf_body_t *body, float seconds)
{
    body->velocity = limited(body->velocity);
    const float speed_squared = lf_vec3_length_squared(body->velocity);
    if (speed_squared < CREEP_SPEED * CREEP_SPEED + LF_EPSILON) {
        body->velocity = lf_vec3(0, 0, 0);
        return;
    }
    const lf_vec3_t normal = body->contact.plane.normal;
    const float rising = lf_vec3_dot(body->velocity, normal);
    if (body->on_walkable && rising < CREEP_SPEED) {
        body->velocity = lf_vec3_scale(lf_vec3_add_scaled(body->velocity, normal, -rising),
                                       powf(1 - friction_on(body, speed_squared), seconds));
    }
}

// Advances the velocity, and gives the offset that it causes. As in the game, a body with no
// velocity does not move yet.
static lf_vec3_t integrate(lf_body_t *body, float seconds)
{
    const float gravity = gravity_on(body);
    lf_vec3_t offset = {0, 0, 0};
    if (!lf_vec3_is_zero(body->velocity)) {
        slow_down(body, seconds);
        offset = lf_vec3_scale(body->velocity, seconds);
        offset.z += gravity * seconds * seconds / 2;
    }
    body->velocity.z += gravity * seconds;
    return offset;
}

static lf_quat_t turned(const lf_body_t *body, lf_quat_t turn, float seconds)
{
    const bool turns = turn.x != 0 || turn.y != 0 || turn.z != 0;
    if (!turns && lf_vec3_is_zero(body->spin))
        return body->position.rotation;
    const lf_quat_t spun = lf_quat_from_turn(lf_vec3_scale(body->spin, seconds));
    return lf_quat_normalized(
        lf_quat_multiply(spun, lf_quat_multiply(body->position.rotation, turn)));
}

static lf_quat_t facing(lf_vec3_t direction)
{
    const float pitch = atan2f(direction.z, hypotf(direction.x, direction.y));
    return lf_quat_multiply(lf_quat_from_heading(lf_heading_of(direction)),
                            lf_quat_from_turn(lf_vec3(pitch, 0, 0)));
}

static void clear_report(lf_move_report_t *report)
{
    memset(report, 0, offsetof(lf_move_report_t, touched));
}

static void sweep_and_commit(lf_body_t *body, lf_vec3_t offset, lf_quat_t rotation,
                             lf_move_report_t *report)
{
    lf_transition_t transition;
    if (lf_transition_sweep(&transition, body, offset, rotation)) {
        lf_transition_commit(&transition, body, report);
        return;
    }
    report->refused = true;
    if (transition.halted)
        body->velocity = lf_vec3(0, 0, 0);
    lf_body_set_rotation(body, rotation);
}

static bool is_updated(const lf_body_t *body)
{
    return lf_body_in_world(body) && !(body->state & (LF_STATE_STATIC | LF_STATE_FROZEN));
}

lf_vec3_t lf_body_root_offset(const lf_body_t *body, lf_vec3_t local_offset)
{
    if (!body->on_walkable || body->state & LF_STATE_HIDDEN)
        return lf_vec3(0, 0, 0);
    return lf_quat_rotate(body->position.rotation, lf_vec3_scale(local_offset, body->scale));
}

void lf_body_update(lf_body_t *body, float seconds, lf_vec3_t offset, lf_quat_t turn,
                    lf_move_report_t *report)
{
    clear_report(report);
    if (body->solid_when_clear)
        lf_body_set_ethereal(body, false);
    if (!is_updated(body))
        return;

    const bool hidden = body->state & LF_STATE_HIDDEN;
    const lf_quat_t rotation = hidden ? body->position.rotation : turned(body, turn, seconds);
    if (!body->model->sphere_count) {
        lf_body_set_rotation(body, rotation);
        return;
    }
    if (!hidden)
        offset = lf_vec3_add(offset, integrate(body, seconds));

    // Too short a move to sweep. Taken unswept, many of them could creep through a wall.
    if (lf_vec3_near(offset, lf_vec3(0, 0, 0)))
        lf_body_set_rotation(body, rotation);
    else
        sweep_and_commit(body, offset,
                         body->state & LF_STATE_ALIGN_PATH ? facing(offset) : rotation, report);
}

void lf_body_move(lf_body_t *body, lf_vec3_t offset, lf_move_report_t *report)
{
    clear_report(report);
    sweep_and_commit(body, offset, body->position.rotation, report);
}

bool lf_body_try_move(const lf_body_t *body, lf_vec3_t offset, lf_position_t *end)
{
    lf_transition_t transition;
    if (!lf_transition_sweep(&transition, body, offset, body->position.rotation))
        return false;
    *end = (lf_position_t){transition.current.id, transition.current.origin, transition.rotation};
    return true;
}

void lf_body_launch(lf_body_t *body, lf_vec3_t velocity)
{
    body->on_walkable = false;
    body->velocity = limited(velocity);
}

bool lf_body_at_rest(const lf_body_t *body)
{
    if (body->solid_when_clear)
        return false;
    if (!is_updated(body) || body->state & LF_STATE_HIDDEN)
        return true;
    const bool stays =
        !body->model->sphere_count || (lf_vec3_is_zero(body->velocity) && gravity_on(body) == 0);
    return stays && lf_vec3_is_zero(body->spin);
}
