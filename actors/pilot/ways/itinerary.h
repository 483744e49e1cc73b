// Walking a route: each waypoint in its turn, in the order of the route's kind.
#pragma once

#include "pilot/ways/trip.h"
#include "route/route.h"

enum {
    LF_ITINERARY_TELEPORT_SECONDS = 30, // a recall takes about 15
    LF_ITINERARY_OBJECT_SECONDS = 10,   // for an object to come into view, as after a portal
    LF_ITINERARY_MAX_CORRECTIONS = 5,   // on the way to one waypoint
};

typedef enum lf_itinerary_step {
    LF_ITINERARY_DUE,     // the waypoint begins once the player is free to move
    LF_ITINERARY_SEEKING, // its object
    LF_ITINERARY_WALKING,
    LF_ITINERARY_DISPLACED,
    LF_ITINERARY_CONFIRMING, // a checkpoint
    LF_ITINERARY_PAUSING,
    LF_ITINERARY_FACING,
    LF_ITINERARY_JUMPING,
    LF_ITINERARY_ACTING,
    LF_ITINERARY_AWAITING_TELEPORT,
    LF_ITINERARY_ENDED,
} lf_itinerary_step_t;

typedef struct lf_itinerary {
    lf_itinerary_step_t step;
    lf_error_t failure; // empty if it has ended well

    // Private.
    lf_bot_t *bot;
    lf_trip_t *trip;
    lf_timer_t *turn;
    const lf_route_t *route;
    size_t index;
    bool backward;
    uint64_t due_ns, lap_ns;
    uint32_t awaited; // a steer or a ping

    // Of the waypoint at hand.
    lf_plugin_order_t order;
    uint32_t object;
    bool teleported, expects_teleport;
    uint32_t corrections;
} lf_itinerary_t;

// Not for a route that follows. It shares the trip's timer, and must not move.
void lf_itinerary_begin(lf_itinerary_t *itinerary, lf_trip_t *trip, const lf_route_t *route);
void lf_itinerary_cancel(lf_itinerary_t *itinerary);

void lf_itinerary_receive(lf_itinerary_t *itinerary, const lf_message_t *message);

// Call after each message and each turn.
void lf_itinerary_look(lf_itinerary_t *itinerary);
