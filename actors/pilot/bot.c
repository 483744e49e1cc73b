#include "pilot/bot.h"

#define CHECK_PERIOD_NS (10 * LF_SECOND)

void lf_bot_swap_last_seen(lf_bot_t *bot)
{
    if (!bot->last_seen)
        return;
    const lf_last_seen_t other = *bot->last_seen;
    *bot->last_seen = (lf_last_seen_t){bot->scene, bot->model};
    bot->scene = other.scene;
    bot->model = other.model;
}

void lf_bot_show_line(const lf_bot_t *bot, const Lf__ChatLine *line)
{
    if (lf_bot_has_window(bot))
        lf_send_chat_line(LF_TO_RENDER(bot), line);
    if (bot->watchers)
        lf_send_chat_line(LF_TO_RELAY(bot), line);
}

lf_status_text_t lf_bot_status(const lf_bot_t *bot)
{
    const Lf__Waiting *waiting = &bot->scene.waiting;
    lf_status_text_t status = {"playing"};
    if (bot->stage == LF_BOT_GOING_TO_LIST || bot->stage == LF_BOT_AT_LIST)
        status = (lf_status_text_t){"at the character list"};
    else if (lf_bot_is_cut_off(bot))
        status = (lf_status_text_t){"disconnected"};
    else if (lf_scene_is_stranded(&bot->scene))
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

static void send_action(lf_bot_t *bot, const Lf__Action *action)
{
    lf_send_action(LF_TO_PLACEMENT(bot), action);
    if (!lf_game_model_note_request(&bot->model, action->message))
        return;
    const Lf__Unconfirmed copy = {.has_message = true, .message = action->message};
    lf_send_unconfirmed(LF_TO_PLACEMENT(bot), &copy);
    if (bot->watchers)
        lf_send_unconfirmed(LF_TO_RELAY(bot), &copy);
}

void lf_bot_request(lf_bot_t *bot, const lf_msg_t *message, bool bodily)
{
    lf_writer_t *writer = &bot->pilot->writer;
    writer->size = 0;
    lf_msg_encode(message, writer);
    bot->requests++;
    // A stranded player's movement is never reported, so its recall must not wait for that.
    bodily &= !lf_scene_is_stranded(&bot->scene);
    Lf__Action action = {.message = {writer->size, writer->bytes}, .bodily = bodily};
    if (!lf_bot_is_cut_off(bot)) {
        send_action(bot, &action);
    } else if (!bot->wants_list && bot->unsent.count < LF_BOT_MAX_UNSENT) {
        action.message.data = lf_copy(writer->bytes, writer->size);
        LF_ARRAY_PUSH(&bot->unsent, action);
    } else {
        bot->refused_sends++;
    }
}

void lf_bot_send(lf_bot_t *bot, const lf_msg_t *message, bool bodily)
{
    lf_bot_request(bot, message, bodily);
    bot->told += !lf_bot_is_cut_off(bot);
}

void lf_bot_check_delivery(lf_bot_t *bot)
{
    if (bot->told == bot->told_for_sure || bot->pings_answered < bot->checking_ping)
        return;
    bot->told_for_sure = bot->told_before_ping;
    const uint64_t now_ns = lf_actor_now(bot->pilot->actor);
    if (bot->told == bot->told_for_sure || now_ns < bot->next_check_ns)
        return;
    bot->told_before_ping = bot->told;
    bot->checking_ping = lf_bot_ping(bot);
    bot->next_check_ns = now_ns + CHECK_PERIOD_NS;
}

void lf_bot_flush_unsent(lf_bot_t *bot)
{
    if (bot->stage == LF_BOT_PLAYING)
        bot->told += bot->unsent.count;
    LF_ARRAY_EACH (Lf__Action, action, &bot->unsent) {
        if (bot->stage == LF_BOT_PLAYING)
            send_action(bot, action);
        free(action->message.data);
    }
    LF_ARRAY_FREE(&bot->unsent);
}

static void send_ping(lf_bot_t *bot)
{
    lf_bot_request(bot, &(lf_msg_t){.type = LF_MSG_PING_REQUEST}, false);
}

// It takes two round trips. A server sends its events before its positions, so the first answer
// overtakes a teleport or a correction that was made in the same tick.
uint32_t lf_bot_ping(lf_bot_t *bot)
{
    if (bot->wants_list)
        lf_bot_update_soon(bot); // which the answer would have brought about
    if (lf_bot_is_cut_off(bot))
        return bot->pings_answered; // No reply is on its way.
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
    steer.has_overrules = steer.overrules = steer.overrules || bot->has_request_out;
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
        [LF__STEER_END__OUTCOME__GROUNDLESS] = LF_WHY_GROUNDLESS,
    };
    if (end->outcome == LF__STEER_END__OUTCOME__REPLACED && end->order + 1 == bot->last_stop)
        return LF_WHY_STOPPED;
    if (end->outcome == LF__STEER_END__OUTCOME__DISPLACED && lf_bot_is_cut_off(bot))
        return bot->wants_list ? LF_WHY_NO_CHARACTER : LF_WHY_CUT_OFF;
    if (end->outcome != LF__STEER_END__OUTCOME__DONE && lf_scene_is_stranded(&bot->scene))
        return LF_WHY_STRANDED;
    if (end->outcome != LF__STEER_END__OUTCOME__DONE &&
        end->outcome != LF__STEER_END__OUTCOME__DISPLACED &&
        lf_character_is_dead(&bot->model.character))
        return LF_WHY_DEAD;
    return failures[end->outcome];
}
