#include "pilot/ways/pursuit.h"

#include <strings.h>

#include "pilot/sight.h"

// How far the leader moves before the follower takes notice.
#define SLACK_METRES 1.0f

// A search that fails is tried again as the leader moves, so it must be cheap.
enum {
    MAX_SPOTS = LF_PLAN_MAX_SPOTS / 10,
};

static bool needs_a_trip(const lf_pursuit_t *pursuit, const lf_trip_t *trip,
                         const lf_position_t *player, const lf_position_t *leader)
{
    const bool has_moved = !lf_is_near(leader, &trip->order.goal.position, SLACK_METRES);
    switch (trip->state) {
    case LF_TRIP_IDLE:
    case LF_TRIP_DISPLACED:
        return true;
    case LF_TRIP_ARRIVED:
    case LF_TRIP_FAILED:
        return has_moved && !lf_is_near(player, leader, pursuit->metres);
    default:
        return has_moved && trip->state == LF_TRIP_RUNNING;
    }
}

// Ids differ from server to server, so a name comes first.
static const lf_scene_object_t *leader_of(const lf_pursuit_t *pursuit, const lf_scene_t *scene)
{
    const lf_scene_object_t *leader = lf_scene_find(scene, pursuit->leader);
    if (pursuit->name && (!leader || strcasecmp(leader->name, pursuit->name) != 0))
        leader = lf_sight_named(scene, pursuit->name);
    return leader && leader->shown && leader->id != scene->player_id ? leader : NULL;
}

static bool has_footing(const lf_scene_object_t *object)
{
    return object->pose.flags & (LF__POSE__FLAG__ON_WALKABLE | LF__POSE__FLAG__AT_REST);
}

const char *lf_pursuit_look(const lf_pursuit_t *pursuit, lf_trip_t *trip, const lf_scene_t *scene)
{
    const lf_scene_object_t *player = lf_scene_player(scene);
    const lf_scene_object_t *leader = leader_of(pursuit, scene);
    if (trip->state == LF_TRIP_OVERRULED)
        return trip->failure;
    if (lf_trip_is_overruled(trip))
        return LF_TRIP_TAKEN_OVER;
    if (!player || !leader)
        return pursuit->name ? NULL : "the one to follow is not in sight";

    if (has_footing(leader) &&
        needs_a_trip(pursuit, trip, &player->pose.position, &leader->pose.position))
        lf_trip_begin(trip,
                      &(lf_trip_order_t){.goal = {leader->pose.position, true, pursuit->metres},
                                         .max_spots = MAX_SPOTS});
    return NULL;
}

void lf_pursuit_aim(const lf_pursuit_t *pursuit, lf_trip_t *trip, const lf_scene_t *scene)
{
    const lf_scene_object_t *player = lf_scene_player(scene);
    const lf_scene_object_t *leader = leader_of(pursuit, scene);
    if (!player || !leader || !has_footing(leader) || lf_trip_is_overruled(trip) ||
        (trip->state != LF_TRIP_RUNNING && trip->state != LF_TRIP_ARRIVED) ||
        !needs_a_trip(pursuit, trip, &player->pose.position, &leader->pose.position))
        return;
    lf_trip_order_t order = trip->order;
    order.goal.position = leader->pose.position;
    lf_trip_begin(trip, &order);
}
