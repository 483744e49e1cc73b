#include "motion/move_to.h"

#include <float.h>

#include "base/macros.h"

#define STICKY_GAP_METRES 0.3f
#define COURSE_TOLERANCE_DEGREES 20.0f
// Above the rounding of a heading that has been through a quaternion.
#define FACING_TOLERANCE_DEGREES 0.01f

// What the order asks for at one distance.
typedef enum course {
    STAY,
    APPROACH,
    BACK_OFF,
    FLEE
} course_t;

// One step's readings of the goal.
typedef struct goal_reading {
    float distance;
    float bearing;
    float heading; // the mover's own
} goal_reading_t;

lf_move_order_t lf_move_order_default(void)
{
    return (lf_move_order_t){
        .flags = LF_MOVE_CAN_WALK | LF_MOVE_CAN_RUN | LF_MOVE_TOWARDS | LF_MOVE_USE_SPHERES,
        .stop_distance = 0.6f,
        .fail_distance = FLT_MAX,
        .speed = 1,
        .run_threshold = 15,
    };
}

float lf_extent_distance(const lf_extent_t *a, const lf_extent_t *b)
{
    const lf_vec3_t delta = lf_position_delta(a->position, b->position);
    const float reach = lf_vec3_length(delta) - a->radius - b->radius;
    const float gap = delta.z >= 0 ? delta.z - a->height : -delta.z - b->height;
    if (reach > 0 && gap > 0)
        return hypotf(reach, gap);
    return reach < 0 && gap < 0 ? -hypotf(reach, gap) : reach;
}

lf_vec3_t lf_sticky_step(const lf_extent_t *self, const lf_extent_t *target, float reach)
{
    lf_vec3_t towards = lf_position_delta(self->position, target->position);
    towards.z = 0;
    const float excess =
        lf_vec3_length(towards) - self->radius - target->radius - STICKY_GAP_METRES;
    if (!lf_vec3_normalize(&towards))
        return lf_vec3(0, 0, 0);
    return lf_vec3_scale(towards, LF_CLAMP(excess, -reach, reach));
}

void lf_move_to_begin(lf_move_to_t *move, const lf_move_order_t *order)
{
    *move = (lf_move_to_t){.phase = order->turn_only ? LF_MOVE_FACING : LF_MOVE_AIMING,
                           .order = *order};
}

static goal_reading_t sight(const lf_move_order_t *order, const lf_move_view_t *view)
{
    const lf_position_t *self = view->self.position;
    const lf_position_t *goal = view->target.position ? view->target.position : &order->destination;
    const float heading = lf_quat_heading(self->rotation);
    if (!goal->cell)
        return (goal_reading_t){.bearing = heading, .heading = heading};

    const lf_vec3_t delta = lf_position_delta(self, goal);
    const bool by_edges = view->target.position && order->flags & LF_MOVE_USE_SPHERES;
    return (goal_reading_t){
        .distance =
            by_edges ? lf_extent_distance(&view->self, &view->target) : lf_vec3_length(delta),
        .bearing = lf_heading_of(delta),
        .heading = heading,
    };
}

float lf_move_order_final_heading(const lf_move_order_t *order, const lf_move_view_t *view)
{
    return order->target ? sight(order, view).bearing + order->heading : order->heading;
}

static course_t course_at(const lf_move_order_t *order, float distance)
{
    const bool away = order->flags & LF_MOVE_AWAY;
    if (away && !(order->flags & LF_MOVE_TOWARDS))
        return distance < order->least_distance ? FLEE : STAY;
    if (distance > order->stop_distance)
        return APPROACH;
    return away && distance <= order->least_distance ? BACK_OFF : STAY;
}

static bool should_run(const lf_move_order_t *order, float distance)
{
    if (order->flags & LF_MOVE_CHARGE)
        return true;
    return order->flags & LF_MOVE_CAN_RUN &&
           (!(order->flags & LF_MOVE_CAN_WALK) ||
            distance - order->stop_distance > order->run_threshold);
}

// Turns on the spot, the shorter way. True once the body faces `goal`.
static bool turn_to(lf_move_to_t *move, const lf_move_view_t *view, float heading, float goal,
                    lf_quat_t *rotation)
{
    const float turn = lf_heading_turn(heading, goal);
    if (move->keys.turn == 0) {
        if (view->pending)
            return false;
        if (fabsf(turn) < FACING_TOLERANCE_DEGREES)
            return true;
        move->keys =
            (lf_keys_t){.turn = copysignf(move->order.speed, turn), .run = view->turns_fast};
        return false;
    }
    if (turn * move->keys.turn > 0)
        return false;
    *rotation = lf_quat_from_heading(goal);
    move->keys = (lf_keys_t){0};
    return true;
}

// Holds the course. True once the order asks for no more travel in the direction taken.
static bool travel(lf_move_to_t *move, const lf_move_view_t *view, const goal_reading_t *seen,
                   course_t course, float course_heading)
{
    const lf_move_order_t *order = &move->order;
    const float forward = course == BACK_OFF ? -order->speed : order->speed;
    if (course == STAY || forward * move->keys.forward < 0) {
        move->keys = (lf_keys_t){0};
        return true;
    }
    if (move->keys.forward == 0) {
        move->keys = (lf_keys_t){.forward = forward, .run = should_run(order, seen->distance)};
        return false;
    }
    const float turn = lf_heading_turn(seen->heading, course_heading);
    const bool off_course = !view->pending && fabsf(turn) > COURSE_TOLERANCE_DEGREES;
    move->keys.turn = off_course ? copysignf(order->speed, turn) : 0;
    return false;
}

bool lf_move_to_join(lf_move_to_t *move, const lf_position_t *position)
{
    const lf_move_view_t view = {.self.position = position};
    const goal_reading_t seen = sight(&move->order, &view);
    if (move->phase != LF_MOVE_AIMING || course_at(&move->order, seen.distance) != APPROACH ||
        fabsf(lf_heading_turn(seen.heading, seen.bearing)) > COURSE_TOLERANCE_DEGREES)
        return false;
    move->phase = LF_MOVE_TRAVELLING;
    travel(move, &view, &seen, APPROACH, seen.bearing);
    return true;
}

static bool has_failed(const lf_move_to_t *move, const lf_move_view_t *view)
{
    if (move->target_seen && !view->target.position)
        return true;
    return move->phase == LF_MOVE_TRAVELLING &&
           lf_position_distance(&move->start, view->self.position) > move->order.fail_distance;
}

// Goes through the phases as far as it can. True when the last one is over.
static bool proceed(lf_move_to_t *move, const lf_move_view_t *view, lf_quat_t *rotation)
{
    const lf_move_order_t *order = &move->order;
    const goal_reading_t seen = sight(order, view);
    const course_t course = course_at(order, seen.distance);
    const float course_heading = course == FLEE ? seen.bearing + 180 : seen.bearing;

    if (move->phase == LF_MOVE_AIMING) {
        if (course != STAY && !turn_to(move, view, seen.heading, course_heading, rotation))
            return false;
        move->phase = LF_MOVE_TRAVELLING;
    }
    if (move->phase == LF_MOVE_TRAVELLING) {
        if (!travel(move, view, &seen, course, course_heading))
            return false;
        move->phase = LF_MOVE_FACING;
        // The final turn waits for the stop, which the next step finds pending.
        return !(order->flags & LF_MOVE_FINAL_HEADING);
    }
    return turn_to(move, view, seen.heading, lf_move_order_final_heading(order, view), rotation);
}

lf_move_outcome_t lf_move_to_step(lf_move_to_t *move, const lf_move_view_t *view,
                                  lf_quat_t *rotation)
{
    if (!move->start.cell)
        move->start = *view->self.position;
    move->target_seen |= view->target.position != NULL;

    const bool failed = has_failed(move, view);
    if (!failed && !proceed(move, view, rotation))
        return LF_MOVE_GOING;
    move->phase = LF_MOVE_IDLE;
    move->keys = (lf_keys_t){0};
    return failed ? LF_MOVE_FAILED : LF_MOVE_ARRIVED;
}
