// Walking a route: one waypoint after another, in the order that the route's kind gives.
#pragma once

#include "navigation/go_to.h"
#include "route/route.h"

enum {
    LF_ROUTE_WALK_TELEPORT_SECONDS = 30, // a recall takes about 15
    LF_ROUTE_WALK_OBJECT_SECONDS = 10,   // for an object to come into view, as after a portal
    LF_ROUTE_WALK_MAX_CORRECTIONS = 5,   // on the way to one waypoint
};

typedef enum lf_route_walk_step {
    LF_ROUTE_WALK_DUE,     // the waypoint begins once the player is free to move
    LF_ROUTE_WALK_SEEKING, // waiting for the waypoint's object to come into view
    LF_ROUTE_WALK_WALKING,
    LF_ROUTE_WALK_DISPLACED,
    LF_ROUTE_WALK_CONFIRMING, // waiting for the server to accept a checkpoint
    LF_ROUTE_WALK_PAUSING,
    LF_ROUTE_WALK_FACING,
    LF_ROUTE_WALK_JUMPING,
    LF_ROUTE_WALK_ACTING,
    LF_ROUTE_WALK_AWAITING_TELEPORT,
    LF_ROUTE_WALK_ENDED,
} lf_route_walk_step_t;

typedef struct lf_route_walk {
    lf_route_walk_step_t step;
    lf_error_t failure; // empty if it has ended well

    // Private.
    const lf_agent_t *agent;
    lf_go_to_t *go_to;
    lf_timer_t *timer;
    const lf_route_t *route;
    size_t index;
    bool backward;
    uint64_t due_ns, lap_ns;
    uint32_t steer;     // awaited while facing or jumping
    uint32_t ping;      // awaited while confirming, or once a wait's time is up; else 0
    size_t retraceable; // how many of the waypoints just done only move the player or wait
    bool may_teleport;  // since it last walked, it has done something that can cause one
    const char *why_suspended;

    // Of the current waypoint.
    lf_plugin_command_t command;
    uint32_t object;
    bool teleported, expects_teleport;
    uint32_t corrections;
    lf_position_t began_at;
    bool has_typed_an_action;
    bool goes_beside; // its object, which the server's walk has not reached
} lf_route_walk_t;

// Not for a route that follows. It shares the go_to's timer, and must not be copied.
void lf_route_walk_begin(lf_route_walk_t *route_walk, lf_go_to_t *go_to, const lf_route_t *route);
void lf_route_walk_cancel(lf_route_walk_t *route_walk);

// For a lost connection, or a window that takes the controls; `why` says which, and is kept. No
// waypoint that may have reached the server is done again, unless all that it does is move the
// player. `left_at` is where the client last had the player.
void lf_route_walk_suspend(lf_route_walk_t *route_walk, const char *why);
void lf_route_walk_resume(lf_route_walk_t *route_walk, const lf_position_t *left_at);

// Ends it, unless it has ended. The failure names the current waypoint's line.
void lf_route_walk_fail(lf_route_walk_t *route_walk, const char *why);

void lf_route_walk_receive(lf_route_walk_t *route_walk, const lf_message_t *message);

// Call after each message and each time the timer fires.
void lf_route_walk_update(lf_route_walk_t *route_walk);
