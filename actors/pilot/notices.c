#include "pilot/notices.h"

#include "model/stats.h"
#include "pilot/chat.h"
#include "pilot/deeds.h"

static void send_movement_skills_if_changed(lf_bot_t *bot)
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

static void send_vitals_if_changed(lf_bot_t *bot)
{
    const lf_vitals_t now = lf_stats_vitals(&bot->model.character, &bot->pilot->tables);
    const Lf__Vitals *sent = &bot->vitals;
    if (now.health == sent->health && now.max_health == sent->max_health &&
        now.stamina == sent->stamina && now.max_stamina == sent->max_stamina &&
        now.mana == sent->mana && now.max_mana == sent->max_mana)
        return;
    bot->vitals = (Lf__Vitals){.health = now.health,
                               .max_health = now.max_health,
                               .stamina = now.stamina,
                               .max_stamina = now.max_stamina,
                               .mana = now.mana,
                               .max_mana = now.max_mana};
    lf_send_vitals(LF_TO_RENDER(bot), &bot->vitals);
}

void lf_notice_stats_changed(lf_bot_t *bot)
{
    send_movement_skills_if_changed(bot);
    if (lf_bot_has_window(bot))
        send_vitals_if_changed(bot);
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
