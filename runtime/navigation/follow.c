#include "navigation/follow.h"

#include "model/nearby.h"

// Between a walk and the slowest run.
#define RUNNING_METRES_A_SECOND 3.5

// Ids differ from server to server, so a name comes first.
static const lf_scene_object_t *leader_of(const lf_follow_t *follow, const lf_game_model_t *model)
{
    const lf_scene_object_t *leader = lf_scene_find(model->scene, follow->leader);
    if (follow->name && (!leader || !lf_object_is_called(model, leader->id, follow->name)))
        leader = lf_nearby_named(model, follow->name);
    return leader && leader->shown && leader->id != model->scene->player_id ? leader : NULL;
}

static bool is_on_ground(const lf_scene_object_t *object)
{
    return object->pose.flags & (LF__POSE__FLAG__ON_WALKABLE | LF__POSE__FLAG__AT_REST);
}

static bool is_running(const lf_scene_object_t *object)
{
    return !(object->pose.flags & LF__POSE__FLAG__AT_REST) &&
           lf_level_distance(&object->earlier_position, &object->pose.position) >
               RUNNING_METRES_A_SECOND * lf_seconds(object->pose.time_ns - object->earlier_time_ns);
}

static bool needs_go_to(const lf_follow_t *follow, const lf_go_to_t *go_to,
                        const lf_position_t *player, const lf_position_t *leader)
{
    const bool is_left_behind =
        lf_go_to_is_stale(go_to, leader) && !lf_is_near(player, leader, follow->metres);
    switch (go_to->state) {
    case LF_GO_TO_ARRIVED:
        return is_left_behind;
    case LF_GO_TO_FAILED:
        return follow->is_endless && is_left_behind;
    case LF_GO_TO_IDLE:
    case LF_GO_TO_DISPLACED:
        return follow->is_endless;
    case LF_GO_TO_REPLACED:
    case LF_GO_TO_STARTING:
    case LF_GO_TO_PLANNING:
    case LF_GO_TO_RUNNING:
    case LF_GO_TO_OPENING:
    case LF_GO_TO_AWAITING_LAND:
        break;
    }
    return false;
}

void lf_follow_aim(const lf_follow_t *follow, lf_go_to_t *go_to, const lf_game_model_t *model)
{
    const lf_scene_object_t *player = lf_scene_player(model->scene);
    const lf_scene_object_t *leader = leader_of(follow, model);
    if (!player || !leader || !is_on_ground(leader) || lf_go_to_is_replaced(go_to))
        return;

    // A leader may stand by a portal, or be seen to run on into one that it has stopped short of.
    go_to->plan_world.avoids_every_portal =
        lf_game_model_find(model, leader->id)->kind != LF_OBJECT_PORTAL;

    const lf_position_t *goal = &leader->pose.position;
    go_to->goal_is_running = follow->is_endless && is_running(leader) &&
                             !lf_is_near(&player->pose.position, goal, follow->metres);
    if (lf_go_to_is_under_way(go_to))
        lf_go_to_aim(go_to, goal);
    else if (needs_go_to(follow, go_to, &player->pose.position, goal))
        lf_go_to_begin(go_to, &(lf_go_to_order_t){.goal = {*goal, true, follow->metres},
                                                  .hurried = follow->is_endless});
}

const char *lf_follow_failure(const lf_follow_t *follow, const lf_go_to_t *go_to,
                              const lf_game_model_t *model)
{
    if (go_to->state == LF_GO_TO_REPLACED)
        return go_to->failure;
    if (lf_go_to_is_replaced(go_to))
        return LF_WHY_TAKEN_OVER;
    return follow->name || leader_of(follow, model) ? NULL : "the one to follow is not in sight";
}
