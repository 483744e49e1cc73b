#include "pilot/bot.h"

#include "pilot/events.h"
#include "pilot/script/script.h"

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    if (bot->stage != LF_BOT_QUEUED) {
        lf_bot_log_off(bot);
        return;
    }
    bot->stage = LF_BOT_ENTERING;
    lf_send_log_in(LF_TO_PLACEMENT(bot), &(Lf__LogIn){0});
}

static void on_scene_change(void *context, lf_scene_object_t *object, lf_scene_change_t change)
{
    lf_bot_t *bot = context;
    if (object->id == bot->scene.player_id)
        return;
    if (change == LF_SCENE_APPEARED)
        lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_OBJECT_ADDED, .object = object});
    else if (change == LF_SCENE_VANISHED)
        lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_OBJECT_REMOVED, .object = object});
}

lf_bot_t *lf_bot_new(lf_pilot_t *pilot, uint32_t client)
{
    lf_bot_t *bot = lf_alloc(sizeof *bot);
    *bot = (lf_bot_t){
        .pilot = pilot,
        .client = client,
        .timer = lf_timer(pilot->actor, on_timer, bot, client),
        .scene = {.actor = pilot->actor, .listener = on_scene_change, .context = bot},
    };
    lf_timer_after(&bot->timer, (client - 1) * pilot->config.join_interval_ns);
    return bot;
}

static void drop_world(lf_bot_t *bot)
{
    lf_script_free(bot->script);
    bot->script = NULL;
    lf_scene_clear(&bot->scene);
    lf_timer_cancel(&bot->timer);
}

void lf_bot_free(lf_bot_t *bot)
{
    bot->stage = LF_BOT_GONE;
    drop_world(bot);
    free(bot);
}

void lf_bot_begin_if_ready(lf_bot_t *bot)
{
    if (bot->stage != LF_BOT_ENTERING || !lf_scene_is_playing(&bot->scene))
        return;
    const lf_pilot_config_t *config = &bot->pilot->config;
    bot->stage = LF_BOT_PLAYING;
    if (config->stay_ns != LF_NEVER)
        lf_timer_after(&bot->timer, config->stay_ns);
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_ENTERED,
                                      .name = player->name,
                                      .position = &player->pose.position});
    if (config->script.text)
        lf_script_start(bot);
}

static void finish(lf_bot_t *bot)
{
    bot->stage = LF_BOT_GONE;
    drop_world(bot);
    if (--bot->pilot->bots_left == 0)
        lf_actor_end_run(bot->pilot->actor);
}

void lf_bot_log_off(lf_bot_t *bot)
{
    if (bot->stage == LF_BOT_QUEUED) {
        finish(bot);
    } else if (bot->stage < LF_BOT_LEAVING) {
        bot->stage = LF_BOT_LEAVING;
        lf_send_log_off(LF_TO_PLACEMENT(bot), &(Lf__LogOff){0});
    }
}

static void record_failure(lf_bot_t *bot, const char *reason)
{
    if (bot->failed)
        return;
    bot->failed = true;
    bot->pilot->failures++;
    lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_ERROR, .text = reason});
}

void lf_bot_fail(lf_bot_t *bot, const char *reason)
{
    lf_bot_log_off(bot);
    record_failure(bot, reason);
}

void lf_bot_disconnected(lf_bot_t *bot, const Lf__Disconnected *disconnected)
{
    bot->stage = LF_BOT_LEAVING;
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    if (disconnected->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF)
        lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_LOGGED_OFF,
                                          .position = player ? &player->pose.position : NULL});
    else
        record_failure(bot, disconnected->reason);
    finish(bot);
}

void lf_bot_act(lf_bot_t *bot, const lf_msg_t *action, bool bodily)
{
    lf_writer_t *writer = &bot->pilot->writer;
    writer->size = 0;
    lf_msg_encode(action, writer);
    lf_send_action(LF_TO_PLACEMENT(bot),
                   &(Lf__Action){.message = {writer->size, writer->bytes}, .bodily = bodily});
}

uint32_t lf_bot_steer(lf_bot_t *bot, Lf__Steer steer)
{
    steer.order = ++bot->last_order;
    lf_send_steer(LF_TO_PLACEMENT(bot), &steer);
    return steer.order;
}
