#include "navigation/walk_to.h"

void lf_walk_to_begin(lf_walk_to_t *walk_to, const lf_agent_t *agent)
{
    const lf_goal_t *goal = &walk_to->goal;
    const lf_scene_object_t *player = lf_scene_player(agent->scene);
    // Outdoors there is one floor, and a height is often a guess.
    const bool on_its_floor = goal->has_height && lf_cell_is_indoors(goal->position.cell);
    walk_to->leg = (lf_leg_t){player ? player->pose.position : goal->position, goal->position};
    walk_to->steer = lf_agent_steer(agent, (Lf__Steer){.kind = LF__STEER__KIND__GO,
                                                       .amount = goal->metres,
                                                       .goal = LF_POSITION(&goal->position),
                                                       .has_on_its_floor = on_its_floor,
                                                       .on_its_floor = on_its_floor});
}

void lf_walk_to_receive(lf_walk_to_t *walk_to, const lf_agent_t *agent, const lf_message_t *message)
{
    const lf_scene_object_t *player = lf_scene_player(agent->scene);
    const lf_scene_object_t *object = lf_scene_find(agent->scene, walk_to->object);
    if (object && object->shown)
        walk_to->goal.position = object->pose.position;
    const bool is_stale =
        player && walk_to->steer == lf_agent_last_order(agent) &&
        lf_level_distance(&walk_to->goal.position, &walk_to->leg.end) > LF_LEG_SLACK_METRES;

    const Lf__SteerEnd *end = lf_as_steer_end(message);
    if (end && end->order == walk_to->steer) {
        walk_to->failure = lf_agent_steer_failure(agent, end);
        walk_to->has_ended = walk_to->failure || !is_stale;
        if (!walk_to->has_ended)
            lf_walk_to_begin(walk_to, agent);
    } else if (is_stale && lf_leg_has_progressed(&walk_to->leg, &player->pose.position)) {
        lf_walk_to_begin(walk_to, agent);
    }
}
