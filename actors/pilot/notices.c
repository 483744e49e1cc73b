#include "pilot/notices.h"

#include "model/stats.h"
#include "pilot/chat.h"
#include "pilot/deeds.h"

void lf_notice_stats_changed(lf_bot_t *bot)
{
    const Lf__MovementSkills movement_skills =
        lf_stats_movement_skills(&bot->model.character, &bot->pilot->tables);
    if (movement_skills.run_skill == bot->movement_skills.run_skill &&
        movement_skills.jump_skill == bot->movement_skills.jump_skill &&
        movement_skills.burden == bot->movement_skills.burden)
        return;
    bot->movement_skills = movement_skills;
    lf_send_movement_skills(LF_TO_PLACEMENT(bot), &movement_skills);
}

void lf_notice_take(void *context, const lf_msg_t *message)
{
    lf_bot_t *bot = context;
    if (lf_subject_handles(&lf_character_subject, message))
        lf_notice_stats_changed(bot);
    if (message->type == LF_MSG_PING_RESPONSE)
        lf_bot_ping_answered(bot);
    lf_chat_hear(bot, message);
    lf_deeds_hear(bot, message);
}
