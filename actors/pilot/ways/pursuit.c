#include "pilot/ways/pursuit.h"

#include <strings.h>

#include "pilot/sight.h"

// Between a walk and the slowest run.
#define RUNNING_METRES_A_SECOND 3.5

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

static bool is_running(const lf_scene_object_t *object)
{
    return !(object->pose.flags & LF__POSE__FLAG__AT_REST) &&
           lf_level_distance(&object->earlier_position, &object->pose.position) >
               RUNNING_METRES_A_SECOND * lf_seconds(object->pose.time_ns - object->earlier_time_ns);
}

static bool needs_a_trip(const lf_pursuit_t *pursuit, const lf_trip_t *trip,
                         const lf_position_t *player, const lf_position_t *leader)
{
    const bool is_left_behind =
        lf_trip_is_stale(trip, leader) && !lf_is_near(player, leader, pursuit->metres);
    switch (trip->state) {
    case LF_TRIP_ARRIVED:
        return is_left_behind;
    case LF_TRIP_FAILED:
        return pursuit->is_endless && is_left_behind;
    case LF_TRIP_IDLE:
    case LF_TRIP_DISPLACED:
        return pursuit->is_endless;
    default:
        return false;
    }
}

void lf_pursuit_aim(const lf_pursuit_t *pursuit, lf_trip_t *trip, const lf_scene_t *scene)
{
    const lf_scene_object_t *player = lf_scene_player(scene);
    const lf_scene_object_t *leader = leader_of(pursuit, scene);
    if (!player || !leader || !has_footing(leader) || lf_trip_is_overruled(trip))
        return;

    const lf_position_t *goal = &leader->pose.position;
    trip->goal_is_running = pursuit->is_endless && is_running(leader) &&
                            !lf_is_near(&player->pose.position, goal, pursuit->metres);
    if (lf_trip_is_under_way(trip))
        lf_trip_aim(trip, goal);
    else if (needs_a_trip(pursuit, trip, &player->pose.position, goal))
        lf_trip_begin(trip, &(lf_trip_order_t){.goal = {*goal, true, pursuit->metres},
                                               .hurried = pursuit->is_endless});
}

const char *lf_pursuit_failure(const lf_pursuit_t *pursuit, const lf_trip_t *trip,
                               const lf_scene_t *scene)
{
    if (trip->state == LF_TRIP_OVERRULED)
        return trip->failure;
    if (lf_trip_is_overruled(trip))
        return LF_WHY_TAKEN_OVER;
    return pursuit->name || leader_of(pursuit, scene) ? NULL : "the one to follow is not in sight";
}
