// The interpolation queue: positions from the server that a body is drawn toward, on top of its
// own stride, and the rules by which it gives up. A zeroed one is empty and ready.
#pragma once

#include "geom/position.h"

enum {
    LF_CHASE_MAX_NODES = 20
};

typedef struct lf_chase_node {
    uint32_t cell;
    lf_vec3_t origin;
} lf_chase_node_t;

typedef struct lf_chase {
    uint8_t count;
    uint8_t failures;
    uint8_t ticks;                             // since progress was last judged
    bool measured;                             // whether there is a baseline yet
    float baseline;                            // the distance to the head at that time
    lf_chase_node_t nodes[LF_CHASE_MAX_NODES]; // the head is first
} lf_chase_t;

// One tick of the body that chases.
typedef struct lf_chaser {
    const lf_position_t *position;
    lf_vec3_t root;  // what its animation moves it by, in world axes
    float top_speed; // 0 if it has no gait
    float seconds;
    bool sticking;
} lf_chaser_t;

// `is_player` widens the indoor distance beyond which a node is not chased but stalls at once.
void lf_chase_push(lf_chase_t *chase, const lf_position_t *body, const lf_position_t *node,
                   bool is_player);

void lf_chase_clear(lf_chase_t *chase);

// What to add to the root motion of a body that is in contact.
lf_vec3_t lf_chase_correct(lf_chase_t *chase, const lf_chaser_t *chaser);

// True if the chase has failed, so that the body must be placed. It then empties the queue.
bool lf_chase_take_stall(lf_chase_t *chase);

static inline bool lf_chase_is_idle(const lf_chase_t *chase)
{
    return !chase->count && !chase->failures;
}
