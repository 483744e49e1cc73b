#include "pilot/bot.h"

#include "pilot/console.h"
#include "pilot/deeds.h"
#include "pilot/events.h"
#include "pilot/features/navigation.h"
#include "pilot/notices.h"
#include "pilot/script/script.h"

// ---- Coming

// Asks for those that a client needs from its first moment.
static bool has_tables(lf_pilot_t *pilot)
{
    const bool skills = lf_tables_want(&pilot->tables, LF_TABLE_SKILLS);
    const bool vitals = lf_tables_want(&pilot->tables, LF_TABLE_VITALS);
    return (!pilot->script_names_spells || lf_tables_want(&pilot->tables, LF_TABLE_SPELLS)) &&
           skills && vitals;
}

static void on_login_due(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    const uint64_t now_ns = lf_actor_now(bot->pilot->actor);
    const uint64_t turn_ns =
        bot->has_turn ? now_ns : lf_turnstile_take_turn(&bot->pilot->turnstile, now_ns);
    bot->has_turn = turn_ns > now_ns;
    if (bot->has_turn) {
        lf_timer_at(&bot->login_timer, turn_ns);
        return;
    }
    bot->stage = LF_BOT_ENTERING;
    has_tables(bot->pilot);
    lf_send_log_in(LF_TO_PLACEMENT(bot), &(Lf__LogIn){0});
}

static void on_time_up(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    if (bot->stage < LF_BOT_PLAYING)
        lf_bot_fail(bot, "the time ran out before the client was back in the world");
    else
        lf_bot_log_off(bot);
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
        .login_timer = lf_timer(pilot->actor, on_login_due, bot, client),
        .log_off_timer = lf_timer(pilot->actor, on_time_up, bot, client),
        .scene = {.actor = pilot->actor, .listener = on_scene_change, .context = bot},
        .model = {&bot->scene, &pilot->arena, lf_notice_take, bot},
    };
    bot->navigation = lf_bot_new_navigation(bot);
    return bot;
}

void lf_bot_start(lf_bot_t *bot, uint64_t delay_ns)
{
    bot->stage = LF_BOT_QUEUED;
    bot->logins = bot->setbacks = 0;
    bot->failed = false;
    bot->pilot->bots_left++;
    lf_timer_after(&bot->login_timer, delay_ns);
}

static void on_route_ended(void *context, const char *failure)
{
    lf_bot_t *bot = context;
    if (bot->pilot->config.console || lf_bot_has_window(bot)) // A user may have taken over.
        lf_event_say(bot, LF_EVENT_OUTPUT, "%s", failure ? failure : "The route has ended.");
    else if (failure)
        lf_bot_fail(bot, failure);
    else
        lf_bot_log_off(bot);
}

void lf_bot_begin_if_ready(lf_bot_t *bot)
{
    const lf_pilot_config_t *config = &bot->pilot->config;
    const bool looks_round = config->script.text || config->route || config->console;
    if (bot->stage >= LF_BOT_PLAYING || !lf_scene_is_playing(&bot->scene) ||
        (looks_round && bot->scene.waiting.settling) || !has_tables(bot->pilot))
        return;
    bot->stage = LF_BOT_PLAYING;
    bot->entered_ns = lf_actor_now(bot->pilot->actor);
    lf_timer_cancel(&bot->login_timer); // A replay logs in by the recording's time.
    if (bot->logins++ == 0 && config->stay_ns != LF_NEVER)
        lf_timer_after(&bot->log_off_timer, config->stay_ns);
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_ENTERED,
                                      .name = lf_game_model_name(&bot->model, player->id),
                                      .position = &player->pose.position});
    if (config->script.text)
        lf_script_start(bot);
    if (config->route)
        lf_navigation_borrow_route(bot->navigation, config->route, on_route_ended, bot);
}

// ---- Going

static void leave_world(lf_bot_t *bot)
{
    lf_script_free(bot->script);
    bot->script = NULL;
    lf_navigation_clear(bot->navigation);
    lf_deeds_clear(bot);
    lf_console_forget_commands(bot);
    lf_scene_clear(&bot->scene);
    lf_game_model_clear(&bot->model);
    bot->movement_skills = (Lf__MovementSkills){0};
    bot->pings_answered = bot->pings_wanted;
}

static void end(lf_bot_t *bot)
{
    bot->stage = LF_BOT_GONE;
    leave_world(bot);
    lf_timer_cancel(&bot->login_timer);
    lf_timer_cancel(&bot->log_off_timer);
}

void lf_bot_free(lf_bot_t *bot)
{
    end(bot);
    lf_navigation_free(bot->navigation);
    lf_console_free(bot->console);
    lf_tells_clear(&bot->tells);
    free(bot);
}

static void finish(lf_bot_t *bot)
{
    end(bot);
    if (bot->starter.id)
        lf_send_client_gone(bot->pilot->actor, bot->starter, bot->client, &(Lf__ClientGone){0});
    if (--bot->pilot->bots_left == 0 && !bot->pilot->takes_clients)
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
    if (!bot->failed) // A failed connection is counted by the actor that ends it.
        lf_metrics_fail(bot->pilot->config.metrics, reason);
    record_failure(bot, reason);
    lf_bot_log_off(bot);
}

// ---- Staying up

// Before the first entry the user is still watching, and only a busy server is worth waiting for.
static bool tries_again(const lf_bot_t *bot, Lf__Disconnected__Cause cause)
{
    if (bot->stage == LF_BOT_LEAVING || cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF ||
        cause == LF__DISCONNECTED__CAUSE__REFUSED)
        return false;
    if (bot->logins)
        return bot->pilot->config.reconnects;
    return cause == LF__DISCONNECTED__CAUSE__BUSY && bot->setbacks < LF_PILOT_FIRST_LOGIN_RETRIES;
}

// The jitter keeps a crowd that was dropped together from coming back together.
static double next_pause_seconds(lf_bot_t *bot)
{
    lf_actor_t *actor = bot->pilot->actor;
    if (bot->stage == LF_BOT_PLAYING &&
        lf_actor_now(actor) - bot->entered_ns >= LF_PILOT_STEADY_SECONDS * LF_SECOND)
        bot->setbacks = 0;
    const double seconds =
        fmin(LF_PILOT_FIRST_PAUSE_SECONDS * exp2(bot->setbacks++), LF_PILOT_LONGEST_PAUSE_SECONDS);
    return seconds * lf_random_between(lf_actor_random(actor), 1, 1.5f);
}

static void try_again(lf_bot_t *bot, const char *reason)
{
    const double seconds = next_pause_seconds(bot);
    bot->stage = LF_BOT_LEAVING; // so that the script's finalizers can do nothing
    leave_world(bot);
    bot->stage = LF_BOT_QUEUED;
    lf_timer_after(&bot->login_timer, lf_duration(seconds));
    lf_event_say(bot, LF_EVENT_DISCONNECTED, "%s; trying again in %.0f seconds", reason, seconds);
}

void lf_bot_disconnected(lf_bot_t *bot, const Lf__Disconnected *disconnected)
{
    if (tries_again(bot, disconnected->cause)) {
        try_again(bot, disconnected->reason);
        return;
    }
    bot->stage = LF_BOT_LEAVING;
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    if (disconnected->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF)
        lf_event_raise(bot, &(lf_event_t){.kind = LF_EVENT_LOGGED_OFF,
                                          .position = player ? &player->pose.position : NULL});
    else
        record_failure(bot, disconnected->reason);
    finish(bot);
}

// ---- Playing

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

void lf_bot_act(lf_bot_t *bot, const lf_msg_t *action, bool bodily)
{
    lf_writer_t *writer = &bot->pilot->writer;
    writer->size = 0;
    lf_msg_encode(action, writer);
    lf_script_count_request(bot->script);
    // A stranded player's movement is never reported, so its recall must not wait for that.
    bodily &= !lf_scene_is_stranded(&bot->scene);
    lf_send_action(LF_TO_PLACEMENT(bot),
                   &(Lf__Action){.message = {writer->size, writer->bytes}, .bodily = bodily});
}

static void send_ping(lf_bot_t *bot)
{
    lf_bot_act(bot, &(lf_msg_t){.type = LF_MSG_PING_REQUEST}, false);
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
    lf_script_count_request(bot->script);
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
