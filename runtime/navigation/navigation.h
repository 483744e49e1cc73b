// Moves a player to a place, after someone, or along a route. One movement runs at a time: the
// next one, or a key, ends it. So does an action that someone else begins, as it halts the player;
// but a route that is waiting lets an action pass.
//
// Each movement calls its `done` once. That is never from inside a call of this header, and not at
// all after lf_navigation_clear().
//
//     agent       what navigation needs from its client
//     walk_to     a straight run, with no plan
//     plan_world  a copy of the collision world, to plan in
//     go_to       one walk to a goal: planning, running, opening doors, planning again
//     follow      keeps a go_to aimed at a moving object
//     route_walk  the waypoints of a route
//     journey     a go_to by way of portals: it takes the chain that is quickest by its atlas
//     flight      tells a jump from poses, for a route that is being recorded
#pragma once

#include "navigation/journey.h"
#include "path/goal.h"
#include "route/route.h"

// How near to go by default: to a place, to an object (whose body is in the way), and to a leader.
#define LF_PLACE_METRES 0.3f
#define LF_OBJECT_METRES 1.5f
#define LF_FOLLOW_METRES 2.5f

typedef struct lf_navigation lf_navigation_t;

// Copies `agent`.
lf_navigation_t *lf_navigation_new(const lf_agent_t *agent);
void lf_navigation_free(lf_navigation_t *navigation);

// ---- Movements

// Unless `object` is 0, the goal moves with that object while it is in sight.
typedef void lf_navigation_approach_t(lf_navigation_t *navigation, const lf_goal_t *goal,
                                      uint32_t object, lf_navigation_done_t *done, void *listener);

// Runs straight there.
lf_navigation_approach_t lf_navigation_walk_to;

// Finds a path and opens doors. It succeeds only on the goal's floor.
lf_navigation_approach_t lf_navigation_go_to;

// The same, by way of the portals or the recall that the order allows.
void lf_navigation_travel(lf_navigation_t *navigation, const lf_journey_order_t *order,
                          lf_navigation_done_t *done, void *listener);

// Keeps within `metres` of an object. It succeeds when stopped, and fails if the object goes.
void lf_navigation_follow(lf_navigation_t *navigation, uint32_t object, float metres,
                          lf_navigation_done_t *done, void *listener);

// Takes ownership of the route. It succeeds at the route's end or, if it has none, when stopped.
void lf_navigation_route(lf_navigation_t *navigation, lf_route_t *route, lf_navigation_done_t *done,
                         void *listener);

// The same, for a route that the caller keeps alive.
void lf_navigation_borrow_route(lf_navigation_t *navigation, const lf_route_t *route,
                                lf_navigation_done_t *done, void *listener);

// Halts the player and ends the movement, if there is one. Returns the number of the halt order.
uint32_t lf_navigation_stop(lf_navigation_t *navigation);

// ---- What the agent must call

// Before it moves the player itself. Ends the movement, if there is one, and gives no order.
void lf_navigation_give_way(lf_navigation_t *navigation);

// With each of the client's messages, after its scene has had it. True if it was for navigation.
bool lf_navigation_receive(lf_navigation_t *navigation, const lf_message_t *message);

// After each message has been handled.
void lf_navigation_update(lf_navigation_t *navigation);

// When the connection is lost, and when the player stands in the world again. A movement, also one
// that was begun meanwhile, goes on from there. `left_at` is where the client last had the player.
void lf_navigation_suspend(lf_navigation_t *navigation);
void lf_navigation_resume(lf_navigation_t *navigation, const lf_position_t *left_at);

// While someone else has the controls, the movement waits, and others may come and go. Taking it up
// ends any of those, and leaves it suspended.
void lf_navigation_set_aside(lf_navigation_t *navigation);
void lf_navigation_take_up(lf_navigation_t *navigation);

// When the client ends. Drops every movement without calling its `done`.
void lf_navigation_clear(lf_navigation_t *navigation);
