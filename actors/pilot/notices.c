#include "pilot/notices.h"

#include "pilot/character/figures.h"
#include "pilot/chat.h"
#include "pilot/deeds.h"
#include "wire/messages/unreadable.h"

static void send_movement_skills_if_changed(lf_bot_t *bot)
{
    const Lf__MovementSkills movement_skills =
        lf_figures_movement_skills(&bot->character, &bot->pilot->tables);
    if (movement_skills.run_skill == bot->movement_skills.run_skill &&
        movement_skills.jump_skill == bot->movement_skills.jump_skill &&
        movement_skills.burden == bot->movement_skills.burden)
        return;
    bot->movement_skills = movement_skills;
    lf_send_movement_skills(LF_TO_PLACEMENT(bot), &movement_skills);
}

static void send_vitals_if_changed(lf_bot_t *bot)
{
    const Lf__Vitals now = lf_figures_vitals(&bot->character, &bot->pilot->tables);
    const Lf__Vitals *sent = &bot->vitals;
    if (now.health == sent->health && now.max_health == sent->max_health &&
        now.stamina == sent->stamina && now.max_stamina == sent->max_stamina &&
        now.mana == sent->mana && now.max_mana == sent->max_mana)
        return;
    bot->vitals = now;
    lf_send_vitals(LF_TO_RENDER(bot), &now);
}

void lf_notice_figures_changed(lf_bot_t *bot)
{
    send_movement_skills_if_changed(bot);
    if (lf_bot_has_window(bot))
        send_vitals_if_changed(bot);
}

// What is known comes first, since the rest can wake a script.
static void take(lf_bot_t *bot, const lf_msg_t *message)
{
    if (lf_character_update(&bot->character, message, lf_actor_now(bot->pilot->actor)))
        lf_notice_figures_changed(bot);
    lf_inventory_update(&bot->inventory, &bot->scene, message);
    if (message->type == LF_MSG_PING_RESPONSE)
        lf_bot_ping_answered(bot);
    lf_chat_hear(bot, message);
    lf_deeds_hear(bot, message);
}

void lf_notice_read(lf_bot_t *bot, const Lf__Notice *notice)
{
    lf_arena_t *arena = &bot->pilot->arena;
    lf_msg_t message;
    if (lf_msg_read(LF_FROM_SERVER, notice->message.data, notice->message.len, arena, &message,
                    NULL) == LF_MESSAGE_READ)
        take(bot, &message);
    lf_arena_reset(arena);
}
