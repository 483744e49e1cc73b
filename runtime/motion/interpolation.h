// The interpolation queue: positions from the server (nodes) toward which a body is pulled, on top
// of its own animation. It stalls if the body makes too little progress. A zeroed one is empty.
#pragma once

#include "geom/position.h"

enum {
    LF_INTERPOLATION_MAX_NODES = 20
};

typedef struct lf_interpolation_node {
    uint32_t cell;
    lf_vec3_t origin;
} lf_interpolation_node_t;

typedef struct lf_interpolation {
    uint8_t count;
    uint8_t failures;
    uint8_t ticks;  // since progress was last judged
    bool measured;  // whether there is a baseline yet
    float baseline; // the distance to the head at that time
    lf_interpolation_node_t nodes[LF_INTERPOLATION_MAX_NODES]; // the head is first
} lf_interpolation_t;

// The state of the body for one tick of interpolation.
typedef struct lf_interpolation_step {
    const lf_position_t *position;
    lf_vec3_t root;  // what its animation moves it by, in world axes
    float top_speed; // 0 if it has no gait
    float seconds;
    bool sticking;
} lf_interpolation_step_t;

// A node that is too far away stalls the queue at once. Indoors, the player is allowed further.
void lf_interpolation_push(lf_interpolation_t *queue, const lf_position_t *body,
                           const lf_position_t *node, bool is_player);

void lf_interpolation_clear(lf_interpolation_t *queue);

// What to add to the root motion of a body that is in contact.
lf_vec3_t lf_interpolation_correct(lf_interpolation_t *queue, const lf_interpolation_step_t *tick);

// True if interpolation has failed, so that the body must be placed. It then empties the queue.
bool lf_interpolation_take_stall(lf_interpolation_t *queue);

static inline bool lf_interpolation_is_idle(const lf_interpolation_t *queue)
{
    return !queue->count && !queue->failures;
}
