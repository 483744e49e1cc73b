#include "motion/interpolation.h"

#include <string.h>

// Metres.
#define REACHED 0.05f
#define NEAR_ENOUGH 0.2f // to give up on a node without counting a failure
#define SNAP_OUTDOORS 100.0f
#define SNAP_INDOORS 20.0f
#define SNAP_INDOORS_PLAYER 25.0f

#define SPEED_WITHOUT_GAIT 7.5f
#define LEAST_PROGRESS 0.3f // as a share of the correction's speed

enum {
    TICKS_BETWEEN_CHECKS = 5,
    FAILURES_TO_STALL = 4,
};

static lf_vec3_t delta_to(const lf_position_t *from, const lf_interpolation_node_t *node)
{
    return lf_position_delta(from, &(lf_position_t){.cell = node->cell, .origin = node->origin});
}

static float distance_to(const lf_position_t *from, const lf_interpolation_node_t *node)
{
    return lf_vec3_length(delta_to(from, node));
}

static float snap_distance(const lf_position_t *body, bool is_player)
{
    if (!lf_cell_is_indoors(body->cell))
        return SNAP_OUTDOORS;
    return is_player ? SNAP_INDOORS_PLAYER : SNAP_INDOORS;
}

static void drop_head(lf_interpolation_t *queue)
{
    queue->count--;
    memmove(queue->nodes, queue->nodes + 1, queue->count * sizeof queue->nodes[0]);
}

static void append(lf_interpolation_t *queue, const lf_position_t *node)
{
    if (queue->count == LF_INTERPOLATION_MAX_NODES)
        drop_head(queue);
    queue->nodes[queue->count++] = (lf_interpolation_node_t){node->cell, node->origin};
}

void lf_interpolation_push(lf_interpolation_t *queue, const lf_position_t *body,
                           const lf_position_t *node, bool is_player)
{
    const float from_body = lf_position_distance(body, node);
    const float from_tail =
        queue->count ? distance_to(node, &queue->nodes[queue->count - 1]) : from_body;
    if (from_tail > snap_distance(body, is_player)) {
        append(queue, node);
        queue->failures = FAILURES_TO_STALL;
    } else if (from_body <= REACHED) {
        lf_interpolation_clear(queue);
    } else {
        while (queue->count && distance_to(node, &queue->nodes[queue->count - 1]) < REACHED)
            queue->count--;
        append(queue, node);
    }
}

void lf_interpolation_clear(lf_interpolation_t *queue)
{
    queue->count = queue->failures = queue->ticks = 0;
    queue->measured = false;
}

static void next_node(lf_interpolation_t *queue, const lf_position_t *body, bool reached)
{
    drop_head(queue);
    queue->ticks = 0;
    queue->measured = queue->count > 0;
    queue->baseline = distance_to(body, &queue->nodes[0]);
    if (!reached)
        queue->failures++;
    else if (!queue->count)
        queue->failures = 0;
}

static bool makes_progress(lf_interpolation_t *queue, const lf_interpolation_step_t *tick,
                           float distance, float reach)
{
    if (queue->ticks++ < TICKS_BETWEEN_CHECKS - 1)
        return true;
    const bool passes = !queue->measured || tick->sticking ||
                        queue->baseline - distance >= LEAST_PROGRESS * reach * TICKS_BETWEEN_CHECKS;
    queue->ticks = 0;
    queue->measured = true;
    queue->baseline = distance;
    return passes;
}

lf_vec3_t lf_interpolation_correct(lf_interpolation_t *queue, const lf_interpolation_step_t *tick)
{
    const lf_vec3_t none = {0};
    if (!queue->count)
        return none;
    const float speed = 2 * tick->top_speed;
    const float reach = (speed < LF_EPSILON ? SPEED_WITHOUT_GAIT : speed) * tick->seconds;
    const lf_vec3_t to_head = delta_to(tick->position, &queue->nodes[0]);
    const float distance = lf_vec3_length(to_head);
    if (distance < REACHED || !makes_progress(queue, tick, distance, reach)) {
        next_node(queue, tick->position, distance < NEAR_ENOUGH);
        return none;
    }
    // Measured after the root motion: a plain sum of the two would overshoot the node.
    const lf_vec3_t correction = lf_vec3_sub(to_head, tick->root);
    const float length = lf_vec3_length(correction);
    return length > reach ? lf_vec3_scale(correction, reach / length) : correction;
}

bool lf_interpolation_take_stall(lf_interpolation_t *queue)
{
    if (queue->failures < (queue->count ? FAILURES_TO_STALL : 1))
        return false;
    lf_interpolation_clear(queue);
    return true;
}
