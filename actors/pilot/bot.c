#include "pilot/bot.h"

lf_status_text_t lf_bot_status(const lf_bot_t *bot)
{
    const Lf__Waiting *waiting = &bot->scene.waiting;
    lf_status_text_t status = {"playing"};
    if (lf_scene_is_stranded(&bot->scene))
        status = (lf_status_text_t){"stranded"};
    else if (lf_character_is_dead(&bot->model.character))
        status = (lf_status_text_t){"dead"};
    else if (waiting->reason == LF__WAITING__FOR__LANDBLOCK)
        snprintf(status.text, sizeof status.text, "waiting for landblock 0x%04X",
                 waiting->landblock);
    else if (waiting->reason == LF__WAITING__FOR__DESTINATION)
        status = (lf_status_text_t){"waiting for the server to name a destination"};
    else if (!lf_scene_is_playing(&bot->scene))
        status = (lf_status_text_t){"waiting for the server to show the player"};
    return status;
}

void lf_bot_send(lf_bot_t *bot, const lf_msg_t *message, bool bodily)
{
    lf_writer_t *writer = &bot->pilot->writer;
    writer->size = 0;
    lf_msg_encode(message, writer);
    bot->requests++;
    // A stranded player's movement is never reported, so its recall must not wait for that.
    bodily &= !lf_scene_is_stranded(&bot->scene);
    lf_send_action(LF_TO_PLACEMENT(bot),
                   &(Lf__Action){.message = {writer->size, writer->bytes}, .bodily = bodily});
}

static void send_ping(lf_bot_t *bot)
{
    lf_bot_send(bot, &(lf_msg_t){.type = LF_MSG_PING_REQUEST}, false);
}

// It takes two round trips. A server sends its events before its positions, so the first answer
// overtakes a teleport or a correction that was made in the same tick.
uint32_t lf_bot_ping(lf_bot_t *bot)
{
    const bool one_is_out = bot->pings_answered < bot->pings_wanted;
    if (!one_is_out)
        send_ping(bot);
    bot->pings_wanted = bot->pings_answered + one_is_out + 2;
    return bot->pings_wanted;
}

void lf_bot_ping_answered(lf_bot_t *bot)
{
    if (bot->pings_answered < bot->pings_wanted && ++bot->pings_answered < bot->pings_wanted)
        send_ping(bot);
}

uint32_t lf_bot_steer(lf_bot_t *bot, Lf__Steer steer)
{
    steer.order = ++bot->last_order;
    bot->requests++;
    lf_send_steer(LF_TO_PLACEMENT(bot), &steer);
    return steer.order;
}

const char *lf_steer_failure(const lf_bot_t *bot, const Lf__SteerEnd *end)
{
    static const char *const failures[] = {
        [LF__STEER_END__OUTCOME__DONE] = NULL,
        [LF__STEER_END__OUTCOME__BLOCKED] = LF_WHY_BLOCKED,
        [LF__STEER_END__OUTCOME__REPLACED] = LF_WHY_TAKEN_OVER,
        [LF__STEER_END__OUTCOME__DISPLACED] = LF_WHY_DISPLACED,
        [LF__STEER_END__OUTCOME__REFUSED] = "the player cannot do that now",
    };
    if (end->outcome == LF__STEER_END__OUTCOME__REPLACED && end->order + 1 == bot->last_stop)
        return LF_WHY_STOPPED;
    if (end->outcome != LF__STEER_END__OUTCOME__DONE && lf_scene_is_stranded(&bot->scene))
        return LF_WHY_STRANDED;
    return failures[end->outcome];
}
