#include "pilot/ways/beeline.h"

void lf_beeline_begin(lf_beeline_t *beeline, lf_bot_t *bot)
{
    const lf_goal_t *goal = &beeline->goal;
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    // Outdoors there is one floor, and a height is often a guess.
    const bool on_its_floor = goal->has_height && lf_cell_is_indoors(goal->position.cell);
    beeline->leg = (lf_leg_t){player ? player->pose.position : goal->position, goal->position};
    beeline->steer = lf_bot_steer(bot, (Lf__Steer){.kind = LF__STEER__KIND__GO,
                                                   .amount = goal->metres,
                                                   .goal = LF_POSITION(&goal->position),
                                                   .has_on_its_floor = on_its_floor,
                                                   .on_its_floor = on_its_floor});
}

void lf_beeline_receive(lf_beeline_t *beeline, lf_bot_t *bot, const lf_message_t *message)
{
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, beeline->object);
    if (object && object->shown)
        beeline->goal.position = object->pose.position;
    const bool is_stale =
        player && beeline->steer == bot->last_order &&
        lf_level_distance(&beeline->goal.position, &beeline->leg.end) > LF_LEG_SLACK_METRES;

    const Lf__SteerEnd *end = lf_as_steer_end(message);
    if (end && end->order == beeline->steer) {
        beeline->failure = lf_steer_failure(bot, end);
        beeline->has_ended = beeline->failure || !is_stale;
        if (!beeline->has_ended)
            lf_beeline_begin(beeline, bot);
    } else if (is_stale && lf_leg_makes_headway(&beeline->leg, &player->pose.position)) {
        lf_beeline_begin(beeline, bot);
    }
}
