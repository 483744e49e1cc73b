#include "pilot/login.h"

#include <inttypes.h>

#include "pilot/calls_under_way.h"
#include "pilot/events.h"
#include "pilot/peers.h"

enum {
    CREATING,
    ENTERED,
    AT_LIST,
    LOGGED_OFF,
    DISCONNECTED,
    ERROR,
};

static const lf_event_type_t events[] = {
    [CREATING] = {.name = "creating",
                  {"name"},
                  LF_LEVEL_NOTICE,
                  "the account has no character, so {name} is being created"},
    [ENTERED] = {.name = "entered",
                 {"name", "position"},
                 LF_LEVEL_PROGRESS,
                 "{name} entered the world at {position}",
                 .for_scripts = true},
    [AT_LIST] = {"character_list",
                 {"names"},
                 LF_LEVEL_PROGRESS,
                 "at the character list: {names}",
                 .for_scripts = true},
    [LOGGED_OFF] = {.name = "logged_off",
                    {"position"},
                    LF_LEVEL_PROGRESS,
                    "logged off at {position}"},
    [DISCONNECTED] =
        {.name = "disconnected", {"text"}, LF_LEVEL_WARNING, "{text}", .for_scripts = true},
    [ERROR] = {.name = "error", {"text"}, LF_LEVEL_FAILURE, "{text}"},
};

// ---- What was last seen

static void keep_last_seen(lf_bot_t *bot)
{
    const lf_scene_t *scene = &bot->scene;
    const lf_game_model_t *model = &bot->model;
    const lf_last_seen_t empty = {
        {.actor = scene->actor,
         .listener = scene->listener,
         .context = scene->context,
         .wardrobe = scene->wardrobe,
         .client = scene->client},
        {.scene = model->scene,
         .scratch = model->scratch,
         .listener = model->listener,
         .context = model->context},
    };
    bot->last_seen = lf_copy(&empty, sizeof empty);
    lf_bot_swap_last_seen(bot);
    bot->last_seen->scene.listener = NULL;
}

static void forget_last_seen(lf_last_seen_t *last_seen)
{
    if (!last_seen)
        return;
    lf_scene_clear(&last_seen->scene);
    lf_game_model_clear(&last_seen->model);
    free(last_seen);
}

static void clear_world(lf_bot_t *bot)
{
    lf_scene_clear(&bot->scene);
    lf_game_model_clear(&bot->model);
    bot->pings_answered = bot->pings_wanted;
    bot->has_request_out = false;
    bot->told_for_sure = bot->told_before_ping = bot->told;
}

void lf_pilot_hold_run(lf_pilot_t *pilot)
{
    pilot->post.directory->holds++;
}

void lf_pilot_release_run(lf_pilot_t *pilot)
{
    if (--pilot->post.directory->holds == 0)
        lf_actor_end_run(pilot->actor);
}

// ---- Entering

static void on_login_due(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    const uint64_t now_ns = lf_actor_now(bot->pilot->actor);
    const uint64_t turn_ns =
        bot->has_turn ? now_ns : lf_login_throttle_take_turn(&bot->pilot->throttle, now_ns);
    bot->has_turn = turn_ns > now_ns;
    if (bot->has_turn) {
        lf_timer_at(&bot->login_timer, turn_ns);
        return;
    }
    bot->stage = LF_BOT_ENTERING;
    lf_features_are_ready(bot); // What they need can load during the login.
    lf_send_log_in(LF_TO_PLACEMENT(bot),
                   &(Lf__LogIn){.has_to_list = bot->wants_list, .to_list = bot->wants_list});
}

static void on_time_up(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    if (bot->stage < LF_BOT_GOING_TO_LIST)
        lf_bot_fail(bot, "the time ran out before the client was back in the world");
    else
        lf_bot_log_off(bot);
}

void lf_bot_start(lf_bot_t *bot, uint64_t delay_ns)
{
    bot->stage = LF_BOT_QUEUED;
    bot->logins = bot->retries = 0;
    bot->has_begun = bot->restarts = false;
    free(bot->failure);
    bot->failure = NULL;
    lf_peers_publish(bot);
    bot->wants_list = bot->pilot->config.starts_at_list;
    lf_pilot_hold_run(bot->pilot);
    bot->login_timer = lf_timer(bot->pilot->actor, on_login_due, bot, bot->client);
    bot->log_off_timer = lf_timer(bot->pilot->actor, on_time_up, bot, bot->client);
    lf_timer_after(&bot->login_timer, delay_ns);
}

void lf_bot_creating(lf_bot_t *bot, const Lf__Creating *creating)
{
    LF_RAISE(bot, &events[CREATING], lf_text(creating->name));
}

void lf_bot_listed(lf_bot_t *bot, const Lf__Roster *roster)
{
    bot->account_hash = roster->account_hash;
}

// True the first time.
static bool note_beginning(lf_bot_t *bot)
{
    const lf_pilot_config_t *config = &bot->pilot->config;
    const bool is_first = !bot->has_begun;
    bot->has_begun = true;
    bot->entered_ns = lf_actor_now(bot->pilot->actor);
    lf_timer_cancel(&bot->login_timer); // A replay logs in by the recording's time.
    if (is_first && config->stay_ns != LF_NEVER)
        lf_timer_after(&bot->log_off_timer, config->stay_ns);
    if (config->output.id)
        lf_send_entering(bot->pilot->actor, config->output, bot->client,
                         &(Lf__Entering){.player = bot->scene.player_id});
    return is_first;
}

static void come_to_list(lf_bot_t *bot)
{
    bot->stage = LF_BOT_AT_LIST;
    bot->wants_list = true; // In a replay it has not asked.
    lf_features_leave(bot);
    if (!bot->last_seen)
        keep_last_seen(bot);
    clear_world(bot);
    const bool is_first = note_beginning(bot);
    char *names = lf_character_roster_names(&bot->roster);
    LF_RAISE(bot, &events[AT_LIST], lf_text(names));
    free(names);
    if (is_first)
        LF_FEATURES_CALL(bot, begin, bot);
}

void lf_bot_enter_if_ready(lf_bot_t *bot)
{
    if (bot->roster.is_open && bot->stage != LF_BOT_AT_LIST && bot->stage < LF_BOT_LEAVING &&
        lf_features_are_ready(bot))
        come_to_list(bot);
    const lf_pilot_config_t *config = &bot->pilot->config;
    const bool needs_objects =
        bot->script.text || config->route || config->console || bot->pilot->post.control.id;
    if (bot->stage >= LF_BOT_PLAYING || bot->stage == LF_BOT_GOING_TO_LIST ||
        !lf_scene_is_playing(&bot->scene) || (needs_objects && bot->scene.waiting.settling) ||
        !lf_features_are_ready(bot))
        return;
    bot->stage = LF_BOT_PLAYING;
    bot->wants_list = false;
    bot->logins++;
    const bool is_first = note_beginning(bot);
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    lf_last_seen_t *last_seen = bot->last_seen;
    bot->last_seen = NULL;
    lf_bot_flush_unsent(bot);
    lf_calls_under_way_resume(bot);
    if (last_seen)
        LF_FEATURES_CALL(bot, come_back, bot, last_seen);
    forget_last_seen(last_seen);
    LF_RAISE(bot, &events[ENTERED], lf_text(lf_game_model_name(&bot->model, player->id)),
             lf_position(&player->pose.position));
    if (is_first)
        LF_FEATURES_CALL(bot, begin, bot);
    LF_FEATURES_CALL(bot, enter, bot);
}

// ---- Leaving

void lf_bot_go_to_list(lf_bot_t *bot)
{
    LF_ASSERT(bot->stage == LF_BOT_PLAYING);
    bot->stage = LF_BOT_GOING_TO_LIST;
    bot->wants_list = true;
    lf_send_leave_world(LF_TO_PLACEMENT(bot), &(Lf__LeaveWorld){0});
    lf_calls_under_way_cut_off(bot);
    lf_features_leave(bot);
    lf_calls_under_way_cancel_waiting(bot);
    lf_calls_under_way_fail(bot);
}

void lf_bot_end(lf_bot_t *bot)
{
    bot->stage = LF_BOT_GONE;
    lf_features_end(bot);
    lf_character_roster_clear(&bot->roster);
    clear_world(bot);
    forget_last_seen(bot->last_seen);
    bot->last_seen = NULL;
    lf_bot_flush_unsent(bot);
    lf_timer_cancel(&bot->login_timer);
    lf_timer_cancel(&bot->log_off_timer);
    lf_timer_cancel(&bot->update_timer);
}

static void finish(lf_bot_t *bot)
{
    if (bot->unsent.count)
        lf_bot_warn(bot, "messages to the server, such as chat, that were never sent: %zu",
                    bot->unsent.count);
    lf_bot_end(bot);
    if (bot->starter.id)
        lf_send_client_gone(bot->pilot->actor, bot->starter, bot->client, &(Lf__ClientGone){0});
    if (bot->restarts && !bot->pilot->is_quitting) // once the server has freed the account
        lf_bot_start(bot, LF_PILOT_FIRST_PAUSE_SECONDS * LF_SECOND);
    else
        lf_peers_announce_end(bot);
    lf_pilot_release_run(bot->pilot);
}

static void on_finish_due(void *bot, LF_UNUSED uint32_t client)
{
    finish(bot);
    lf_bot_update_soon(bot);
}

void lf_bot_log_off(lf_bot_t *bot)
{
    if (bot->stage == LF_BOT_QUEUED) { // The caller may be the script, which finishing frees.
        bot->stage = LF_BOT_LEAVING;
        lf_timer_cancel(&bot->login_timer);
        bot->login_timer = lf_timer(bot->pilot->actor, on_finish_due, bot, bot->client);
        lf_timer_after(&bot->login_timer, 0);
    } else if (bot->stage < LF_BOT_LEAVING) {
        bot->stage = LF_BOT_LEAVING;
        lf_send_log_off(LF_TO_PLACEMENT(bot), &(Lf__LogOff){0});
    }
}

static void record_failure(lf_bot_t *bot, const char *reason)
{
    if (bot->failure)
        return;
    bot->failure = lf_strdup(reason);
    bot->pilot->failures++;
    LF_RAISE(bot, &events[ERROR], lf_text(reason));
}

void lf_bot_fail(lf_bot_t *bot, const char *reason)
{
    if (!bot->failure) // A failed connection is counted by the actor that ends it.
        lf_metrics_fail(bot->pilot->config.metrics, reason);
    record_failure(bot, reason);
    lf_bot_log_off(bot);
}

// ---- Logging in again

// Before the first entry a user may still be watching, and then only a busy server is waited for.
static bool is_worth_another_try(const lf_bot_t *bot, Lf__Disconnected__Cause cause)
{
    if (cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF || cause == LF__DISCONNECTED__CAUSE__REFUSED)
        return false;
    if (bot->has_begun)
        return bot->pilot->config.reconnects;
    return bot->pilot->config.unattended ||
           (cause == LF__DISCONNECTED__CAUSE__BUSY && bot->retries < LF_PILOT_FIRST_LOGIN_RETRIES);
}

// The jitter keeps a crowd that was dropped together from coming back together.
static double next_pause_seconds(lf_bot_t *bot)
{
    lf_actor_t *actor = bot->pilot->actor;
    if (bot->stage > LF_BOT_ENTERING &&
        lf_actor_now(actor) - bot->entered_ns >= LF_PILOT_STEADY_SECONDS * LF_SECOND)
        bot->retries = 0;
    const double seconds =
        fmin(LF_PILOT_FIRST_PAUSE_SECONDS * exp2(bot->retries++), LF_PILOT_LONGEST_PAUSE_SECONDS);
    return seconds * lf_random_between(lf_actor_random(actor), 1, 1.5f);
}

static void try_again(lf_bot_t *bot, const char *reason)
{
    const double seconds = next_pause_seconds(bot);
    const bool was_playing = bot->stage == LF_BOT_PLAYING || bot->stage == LF_BOT_GOING_TO_LIST;
    const uint64_t in_doubt = bot->told - bot->told_for_sure;
    bot->stage = LF_BOT_QUEUED;
    lf_calls_under_way_cut_off(bot);
    lf_features_leave(bot);
    if (was_playing)
        keep_last_seen(bot);
    clear_world(bot);
    lf_timer_after(&bot->login_timer, lf_duration(seconds));
    char *text = lf_format("%s; trying again in %.0f seconds", reason, seconds);
    if (in_doubt)
        lf_bot_warn(bot,
                    "messages to the server, such as chat, that may not have arrived: %" PRIu64,
                    in_doubt);
    LF_RAISE(bot, &events[DISCONNECTED], lf_text(text));
    free(text);
    lf_calls_under_way_fail(bot);
}

void lf_bot_disconnected(lf_bot_t *bot, const Lf__Disconnected *disconnected)
{
    const bool would_try_again = is_worth_another_try(bot, disconnected->cause);
    if (would_try_again && bot->stage != LF_BOT_LEAVING) {
        try_again(bot, disconnected->reason);
        return;
    }
    bot->stage = LF_BOT_LEAVING;
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    // A try that failed just as it was called off is no more a failure than the earlier ones.
    if (disconnected->cause == LF__DISCONNECTED__CAUSE__LOGGED_OFF || (would_try_again && !player))
        LF_RAISE(bot, &events[LOGGED_OFF], lf_position(player ? &player->pose.position : NULL));
    else
        record_failure(bot, disconnected->reason);
    finish(bot);
}

static void on_ping_response(lf_bot_t *bot, LF_UNUSED const lf_msg_t *message)
{
    lf_bot_ping_answered(bot);
}

static const lf_notice_handler_t notices[] = {{LF_MSG_PING_RESPONSE, on_ping_response}};

const lf_feature_t lf_login_feature = {.events = LF_ROWS(events), .notices = LF_ROWS(notices)};
