// Soul emotes. The motion is the player's own, as a jump is, and the line goes beside it.
#include "pilot/events.h"
#include "pilot/features/movement.h"
#include "pilot/poses.h"

static lf_result_t pose(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    const char *name = call->arguments[0].text;
    const lf_pose_row_t *row = lf_poses_find(name, strlen(name));
    if (!row)
        return lf_result_verdict("there is no such pose; /poses lists them");
    if (lf_scene_is_stranded(&bot->scene))
        return lf_result_verdict(LF_WHY_STRANDED);
    if (lf_character_is_dead(&bot->model.character))
        return lf_result_verdict(LF_WHY_DEAD);
    if (bot->model.character.combat_mode > LF_COMBAT_PEACE)
        return lf_result_verdict("you must be in peace mode to pose");
    lf_bot_send(bot, &(lf_msg_t){LF_MSG_CLIENT_SOUL_EMOTE, .text = {row->text}}, false);
    return lf_movement_order(
        call, (Lf__Steer){.kind = LF__STEER__KIND__POSE, .has_pose = true, .pose = row->command});
}

static lf_result_t list(lf_call_t *call)
{
    size_t count = 0;
    while (lf_poses_at(count))
        count++;
    lf_value_t *names = LF_ARENA_NEW(&call->arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++) {
        const char *all = lf_poses_at(i)->names;
        const size_t length = strcspn(all, ",");
        char *first = LF_ARENA_NEW(&call->arena, char, length + 1);
        snprintf(first, length + 1, "%s", all);
        names[i] = lf_text(first);
    }
    return lf_result_value(lf_list(names, count));
}

static void show_list(lf_bot_t *bot, lf_value_t names)
{
    char *line = lf_strdup(names.items[0].text);
    for (size_t i = 1; i < names.count; i++) {
        char *longer = lf_format("%s, %s", line, names.items[i].text);
        free(line);
        line = longer;
    }
    lf_bot_print(bot, "%s", line);
    free(line);
}

static const lf_verb_t verbs[] = {
    {.name = "pose",
     .parameters = {{"name", LF_PARAMETER_TEXT}},
     .command = {"pose", "NAME", "wave, bow and so on"},
     .run = pose,
     .takes_time = true,
     .outlives_connection = true},
    {.name = "poses", .command = {"poses", "", "list the poses", .show = show_list}, .run = list},
};

const lf_feature_t lf_posing_feature = {.verbs = LF_ROWS(verbs)};
