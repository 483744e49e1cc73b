// A go_to that may take portals and a recall. It takes the first way of the quickest chain, and
// then chooses again from wherever the player is. So a setback, a portal that leads elsewhere and a
// lost connection all end in the same step.
#pragma once

#include "navigation/chain.h"
#include "navigation/follow.h"

enum {
    LF_JOURNEY_MAX_TELEPORTS = 32,
    LF_JOURNEY_MAX_SETBACKS = 8,
    LF_JOURNEY_TELEPORT_SECONDS = 30, // a recall takes about 15
    LF_JOURNEY_PORTAL_SECONDS = 10,   // for a portal to come into view
};

typedef struct lf_journey_order {
    lf_goal_t goal;
    uint32_t object; // optional: the goal moves with it while it is in sight
    bool takes_portals, takes_recall;
    float metres_a_second;
    uint64_t arrived_ns; // when the player last came out of portal space, or 0
} lf_journey_order_t;

typedef enum lf_journey_step {
    LF_JOURNEY_PREPARING, // the atlas is being read, and the goal's landblock
    LF_JOURNEY_CHOOSING,  // once the player is free to move
    LF_JOURNEY_WALKING,
    LF_JOURNEY_SEEKING, // the portal, where it should be
    LF_JOURNEY_ACTING,
    LF_JOURNEY_AWAITING_TELEPORT,
    LF_JOURNEY_ENDED,
} lf_journey_step_t;

typedef struct lf_journey {
    lf_journey_step_t step;
    lf_error_t failure; // empty if it has ended well

    // Private.
    const lf_agent_t *agent;
    lf_go_to_t *go_to;
    lf_journey_order_t order;
    lf_site_t goal;
    lf_atlas_t atlas; // the ways that are still worth trying
    bool has_asked, has_atlas;
    lf_dead_ends_t dead_ends;
    uint32_t teleports, setbacks;
    lf_error_t setback;    // the last
    bool is_away;          // in portal space, or cut off
    lf_position_t left_at; // where the player last stood before that
    lf_site_t arrival;     // after the last teleport

    // Of the present part.
    bool is_last; // it walks to the goal, and has no `way`
    lf_way_t way;
    lf_site_t began_at;
    bool goes_beside, has_teleported, is_displaced;
    uint64_t due_ns;
    uint32_t ping;
} lf_journey_t;

// It shares the go_to's timer, and must not be copied.
void lf_journey_begin(lf_journey_t *journey, lf_go_to_t *go_to, const lf_journey_order_t *order);

// For its end, and for a lost connection: it goes on with the first update after that.
void lf_journey_cancel(lf_journey_t *journey);
void lf_journey_free(lf_journey_t *journey);

void lf_journey_receive(lf_journey_t *journey, const lf_message_t *message);

// Call after each message and each time the timer fires.
void lf_journey_update(lf_journey_t *journey);
