#include "motion/chase.h"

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

static lf_vec3_t delta_to(const lf_position_t *from, const lf_chase_node_t *node)
{
    return lf_position_delta(from, &(lf_position_t){.cell = node->cell, .origin = node->origin});
}

static float distance_to(const lf_position_t *from, const lf_chase_node_t *node)
{
    return lf_vec3_length(delta_to(from, node));
}

static float snap_distance(const lf_position_t *body, bool is_player)
{
    if (!lf_cell_is_indoors(body->cell))
        return SNAP_OUTDOORS;
    return is_player ? SNAP_INDOORS_PLAYER : SNAP_INDOORS;
}

static void drop_head(lf_chase_t *chase)
{
    chase->count--;
    memmove(chase->nodes, chase->nodes + 1, chase->count * sizeof chase->nodes[0]);
}

static void append(lf_chase_t *chase, const lf_position_t *node)
{
    if (chase->count == LF_CHASE_MAX_NODES)
        drop_head(chase);
    chase->nodes[chase->count++] = (lf_chase_node_t){node->cell, node->origin};
}

void lf_chase_push(lf_chase_t *chase, const lf_position_t *body, const lf_position_t *node,
                   bool is_player)
{
    const float from_body = lf_position_distance(body, node);
    const float from_tail =
        chase->count ? distance_to(node, &chase->nodes[chase->count - 1]) : from_body;
    if (from_tail > snap_distance(body, is_player)) {
        append(chase, node);
        chase->failures = FAILURES_TO_STALL;
    } else if (from_body <= REACHED) {
        lf_chase_clear(chase);
    } else {
        while (chase->count && distance_to(node, &chase->nodes[chase->count - 1]) < REACHED)
            chase->count--;
        append(chase, node);
    }
}

void lf_chase_clear(lf_chase_t *chase)
{
    chase->count = chase->failures = chase->ticks = 0;
    chase->measured = false;
}

static void next_node(lf_chase_t *chase, const lf_position_t *body, bool reached)
{
    drop_head(chase);
    chase->ticks = 0;
    chase->measured = chase->count > 0;
    chase->baseline = distance_to(body, &chase->nodes[0]);
    if (!reached)
        chase->failures++;
    else if (!chase->count)
        chase->failures = 0;
}

static bool makes_progress(lf_chase_t *chase, const lf_chaser_t *chaser, float distance,
                           float reach)
{
    if (chase->ticks++ < TICKS_BETWEEN_CHECKS - 1)
        return true;
    const bool passes = !chase->measured || chaser->sticking ||
                        chase->baseline - distance >= LEAST_PROGRESS * reach * TICKS_BETWEEN_CHECKS;
    chase->ticks = 0;
    chase->measured = true;
    chase->baseline = distance;
    return passes;
}

lf_vec3_t lf_chase_correct(lf_chase_t *chase, const lf_chaser_t *chaser)
{
    const lf_vec3_t none = {0};
    if (!chase->count)
        return none;
    const float speed = 2 * chaser->top_speed;
    const float reach = (speed < LF_EPSILON ? SPEED_WITHOUT_GAIT : speed) * chaser->seconds;
    const lf_vec3_t to_head = delta_to(chaser->position, &chase->nodes[0]);
    const float distance = lf_vec3_length(to_head);
    if (distance < REACHED || !makes_progress(chase, chaser, distance, reach)) {
        next_node(chase, chaser->position, distance < NEAR_ENOUGH);
        return none;
    }
    // Measured after the root motion: a plain sum of the two would overshoot the node.
    const lf_vec3_t correction = lf_vec3_sub(to_head, chaser->root);
    const float length = lf_vec3_length(correction);
    return length > reach ? lf_vec3_scale(correction, reach / length) : correction;
}

bool lf_chase_take_stall(lf_chase_t *chase)
{
    if (chase->failures < (chase->count ? FAILURES_TO_STALL : 1))
        return false;
    lf_chase_clear(chase);
    return true;
}
