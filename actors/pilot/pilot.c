// The actor itself: a bot for each client, and what each message means to it.
#include "pilot/pilot.h"

#include "pilot/commands.h"
#include "pilot/console.h"
#include "pilot/events.h"
#include "pilot/features/registry.h"
#include "pilot/features/route_leave.h"
#include "pilot/features/windows.h"
#include "pilot/login.h"
#include "pilot/peers.h"
#include "script/script.h"

// ---- A bot's listeners

static void on_scene_change(void *context, lf_scene_object_t *object, lf_scene_change_t change)
{
    lf_bot_t *bot = context;
    LF_FEATURES_CALL(bot, on_scene_change, bot, object, change);
}

static void on_notice(void *context, const lf_msg_t *message)
{
    lf_bot_t *bot = context;
    if (lf_subject_handles(&lf_character_subject, message))
        LF_FEATURES_CALL(bot, on_character_change, bot);
    lf_features_notice(bot, message);
    lf_actions_notice(bot, message);
    lf_queries_notice(bot, message);
}

static void update(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    lf_bot_enter_if_ready(bot);
    lf_actions_update(bot);
    lf_bot_check_delivery(bot);
    LF_FEATURES_CALL(bot, update, bot);
    lf_console_update(bot);
    if (bot->stage != LF_BOT_GONE)
        lf_peers_publish(bot);
}

static lf_bot_t *new_bot(lf_pilot_t *pilot, uint32_t client)
{
    const lf_member_t *members = pilot->config.members;
    lf_bot_t *bot = lf_alloc(sizeof *bot);
    *bot = (lf_bot_t){
        .pilot = pilot,
        .client = client,
        .stage = LF_BOT_GONE,
        .script = members ? members[client - 1].script : pilot->config.script,
        .update_timer = lf_timer(pilot->actor, update, bot, client),
        .scene = {.actor = pilot->actor,
                  .listener = on_scene_change,
                  .context = bot,
                  .wardrobe = pilot->post.relay.id ? &pilot->wardrobe : NULL},
        .model = {&bot->scene, &pilot->arena, on_notice, bot},
    };
    lf_map_put(&pilot->bots, client, bot);
    return bot;
}

static void free_bot(lf_bot_t *bot)
{
    bot->restarts = false;
    lf_bot_end(bot);
    lf_features_destroy(bot);
    free(bot->reloaded_text);
    free(bot->failure);
    free(bot);
}

// ---- Messages for one bot

static void on_keys(lf_bot_t *bot, const Lf__Keys *keys)
{
    bot->last_order++;
    lf_send_keys(LF_TO_PLACEMENT(bot), keys);
}

static void on_turn(lf_bot_t *bot, const Lf__Turn *turn)
{
    lf_send_turn(LF_TO_PLACEMENT(bot), turn);
}

static void on_quit(lf_bot_t *bot, LF_UNUSED const Lf__Quit *quit)
{
    lf_bot_log_off(bot);
}

LF_HANDLERS(dispatch, lf_bot_t, {
    LF_ON_CLIENT(steer_end, lf_actions_steer_ended);
    LF_ON_CLIENT(creating, lf_bot_creating);
    LF_ON_CLIENT(roster, lf_bot_listed);
    LF_ON_CLIENT(disconnected, lf_bot_disconnected);
    LF_ON_CLIENT(keys, on_keys);
    LF_ON_CLIENT(turn, on_turn);
    LF_ON_CLIENT(typed, lf_console_typed);
    LF_ON_CLIENT(verb_request, lf_commands_request);
    LF_ON_CLIENT(end_of_typing, lf_console_end_of_typing);
    LF_ON_CLIENT(quit, on_quit);
})

static bool receive_for_bot(lf_bot_t *bot, const lf_message_t *message)
{
    if (bot->watchers)
        lf_windows_pass_on(bot, message);
    const Lf__Pose *pose = lf_as_pose(message);
    if (pose && !bot->scene.movers.in_batch) // The clock is too slow to read for each.
        lf_login_throttle_see_pose(&bot->pilot->throttle, pose->time_ns,
                                   lf_actor_now(bot->pilot->actor));
    const bool for_scene = lf_scene_receive(&bot->scene, message);
    if (pose)
        return true; // A PoseCredit ends each batch of them, and the bot is updated then.
    const bool for_model =
        lf_game_model_receive(&bot->model, message, lf_actor_now(bot->pilot->actor));
    lf_character_roster_receive(&bot->roster, message);
    bool for_features = false;
    LF_FEATURES_EACH (feature, bot->pilot->features)
        for_features |= feature->receive && feature->receive(bot, message);
    const bool for_core = dispatch(bot, message);
    update(bot, bot->client);
    return for_scene || for_model || for_features || for_core;
}

// ---- The actor

static lf_bot_t *start_bot(lf_pilot_t *pilot, uint32_t client, uint64_t delay_ns)
{
    lf_bot_t *bot = lf_map_get(&pilot->bots, client);
    LF_ASSERT(!bot || bot->stage == LF_BOT_GONE);
    if (!bot)
        bot = new_bot(pilot, client);
    lf_bot_start(bot, delay_ns);
    return bot;
}

// True if that is all there is to do with the message.
static bool receive_demand(lf_pilot_t *pilot, const lf_message_t *message)
{
    if (lf_as_start_client(message)) {
        if (!pilot->is_quitting)
            start_bot(pilot, message->client, 0)->starter = message->sender;
        return true;
    }
    // It has been told already, or was never started.
    return lf_as_quit(message) && message->client && pilot->is_quitting;
}

static void begin_quitting(lf_pilot_t *pilot)
{
    if (pilot->config.on_demand && !pilot->is_quitting)
        lf_pilot_release_run(pilot);
    pilot->is_quitting = true;
}

static void on_table(lf_bot_t *bot)
{
    if (lf_character_is_described(&bot->model.character))
        LF_FEATURES_CALL(bot, on_character_change, bot);
    update(bot, bot->client);
}

// What names no client is for all of them.
static bool receive(void *state, const lf_message_t *message)
{
    lf_pilot_t *pilot = state;
    if (pilot->config.on_demand && receive_demand(pilot, message))
        return true;
    if (lf_as_quit(message) && !message->client)
        begin_quitting(pilot);
    if (lf_as_control_watch(message)) {
        lf_events_watch(pilot, lf_as_control_watch(message));
        return true;
    }
    if (lf_tables_take(&pilot->tables, message)) {
        LF_MAP_EACH (lf_bot_t, bot, &pilot->bots)
            on_table(bot);
        return true;
    }
    if (message->client) {
        lf_bot_t *bot = lf_map_get(&pilot->bots, message->client);
        LF_ASSERT(bot);
        return receive_for_bot(bot, message);
    }
    bool handled = true;
    LF_MAP_EACH (lf_bot_t, bot, &pilot->bots)
        handled &= receive_for_bot(bot, message);
    return handled;
}

static void stop(void *state)
{
    lf_pilot_t *pilot = state;
    LF_MAP_EACH (lf_bot_t, bot, &pilot->bots)
        free_bot(bot);
    lf_map_free(&pilot->bots);
    LF_ARRAY_FREE(&pilot->watched_events);
    lf_arena_free(&pilot->arena);
    lf_writer_free(&pilot->writer);
    free(pilot);
}

lf_status_t lf_pilot_check(const lf_pilot_config_t *config, lf_error_t *error)
{
    if (config->route &&
        lf_route_check_leave(config->route, lf_features, config->allowed, error) != LF_OK)
        return LF_INVALID;
    return config->script.text ? lf_script_check(&config->script, error) : LF_OK;
}

lf_pilot_t *lf_pilot_install(lf_actor_t *actor, const lf_pilot_config_t *config,
                             const lf_pilot_post_t *post)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_pilot_t *pilot = lf_alloc(sizeof *pilot);
    pilot->actor = actor;
    pilot->config = *config;
    pilot->post = *post;
    pilot->tables = (lf_tables_t){.actor = actor, .streaming = post->streaming};
    pilot->features = lf_features;
    lf_actor_become(actor, &behaviour, pilot);
    if (config->on_demand)
        lf_pilot_hold_run(pilot);
    const uint32_t at_first = config->on_demand ? 0 : config->client_count;
    for (uint32_t id = post->shard + 1; id <= at_first; id += post->shard_count) {
        if (config->members && config->members[id - 1].waits)
            lf_peers_publish(new_bot(pilot, id));
        else
            start_bot(pilot, id, (id - 1) * config->join_interval_ns);
    }
    return pilot;
}

uint32_t lf_pilot_failures(const lf_pilot_t *pilot)
{
    return pilot->failures;
}
