// Ways: going to a place, following someone and walking a route. A bot is on one at a time; the
// next one, a key, a deed or any other movement ends it.
//
// Each has one verdict, never from inside the call that begins it, and none after the player has
// left the world.
//
//     beeline    a straight run, with no plan
//     chart      the bot's own copy of the collision world, for plans
//     trip       one walk to a goal: planning, running, opening doors, planning again
//     pursuit    trips after a leader
//     itinerary  the waypoints of a route
#pragma once

#include "path/goal.h"
#include "pilot/bot.h"
#include "route/route.h"

// How near to go unless told: to a place, to an object, whose body is in the way, and to a leader.
#define LF_PLACE_METRES 0.3f
#define LF_OBJECT_METRES 1.5f
#define LF_FOLLOW_METRES 2.5f

// Unless `object` is 0, the goal moves with that while it is in sight.
typedef void lf_way_to_t(lf_bot_t *bot, const lf_goal_t *goal, uint32_t object,
                         lf_verdict_t *verdict, void *context);
lf_way_to_t lf_ways_walk_to; // runs straight there
lf_way_to_t lf_ways_go_to;   // finds a way, opens doors, and succeeds only on the goal's floor

// Keeps within `metres` of an object. It succeeds when stopped, and fails if the object goes.
void lf_ways_follow(lf_bot_t *bot, uint32_t object, float metres, lf_verdict_t *verdict,
                    void *context);

// Takes the route over. It succeeds at the end of a route that has one, and otherwise when stopped.
void lf_ways_route(lf_bot_t *bot, lf_route_t *route, lf_verdict_t *verdict, void *context);

// The same for a route that outlasts the bot.
void lf_ways_borrow_route(lf_bot_t *bot, const lf_route_t *route, lf_verdict_t *verdict,
                          void *context);

// Ends the way, if there is one, and any other movement.
void lf_ways_stop(lf_bot_t *bot);

// ---- For the bot's own use

// Hears each of the bot's messages, after its scene has. True if it was meant for a way.
bool lf_ways_receive(lf_bot_t *bot, const lf_message_t *message);

// Call after each message.
void lf_ways_look(lf_bot_t *bot);

// Drops the way without a verdict, and all that was held for it.
void lf_ways_clear(lf_bot_t *bot);
