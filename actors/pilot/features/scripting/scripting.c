#include "pilot/features/scripting/scripting.h"

#include "pilot/features/scripting/calls.h"
#include "pilot/features/scripting/json.h"
#include "pilot/features/scripting/storing.h"
#include "pilot/features/scripting/timers.h"
#include "pilot/features/scripting/waiting.h"
#include "pilot/login.h"
#include "script/script.h"

typedef struct state {
    lf_script_t *script; // from the first entry, or the first typed Lua, until the bot ends
    uint32_t logins;     // as `bot.logins` has it
    bool is_due;       // it was reloaded while the client was cut off, and begins at the next entry
    bool has_returned; // its main chunk
    LF_ARRAY(lf_script_t *) lingering; // they have ended, but their finalizers have not
} state_t;

static const lf_event_type_t events[] = {{.name = "print", {"text"}, LF_LEVEL_RESULT, "{text}"}};

// ---- The script's host

static bool is_running(void *context)
{
    const lf_bot_t *bot = context;
    return bot->stage < LF_BOT_LEAVING;
}

// The registry has the table `bot` under the feature's address, since a script may rename it.
static void before_turn(void *context)
{
    lf_bot_t *bot = context;
    state_t *state = lf_feature_state(bot, &lf_scripting_feature);
    lf_bot_begin_looking(bot);
    if (state->logins == bot->logins)
        return;
    lua_State *lua = state->script->lua;
    state->logins = bot->logins;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &lf_scripting_feature);
    lua_pushliteral(lua, "logins");
    lua_pushinteger(lua, bot->logins);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

static void after_turn(void *bot)
{
    lf_bot_end_looking(bot);
}

static void log_off(void *bot)
{
    lf_bot_log_off(bot);
}

static void fail(void *bot, const char *reason)
{
    lf_bot_fail(bot, reason);
}

static void print(void *bot, lf_script_stream_t stream, const char *line)
{
    if (stream == LF_SCRIPT_STDOUT)
        LF_RAISE(bot, &events[0], lf_text(line));
    else
        lf_bot_warn(bot, "%s", line);
}

static void on_closed(void *context, const lf_script_t *script)
{
    lf_bot_t *bot = context;
    state_t *state = lf_feature_state(bot, &lf_scripting_feature);
    size_t index = 0;
    while (state->lingering.items[index] != script)
        index++;
    LF_ARRAY_REMOVE(&state->lingering, index, 1);
    lf_pilot_release_run(bot->pilot);
}

// Without a script the handler was typed, and a typing mistake does not end the bot.
static void on_handler_ended(void *context, const char *failure)
{
    lf_bot_t *bot = context;
    if (failure && bot->script.text)
        lf_bot_fail(bot, failure);
    else if (failure)
        lf_bot_warn(bot, "%s", failure);
}

static void add_bot_table(lua_State *lua, const lf_bot_t *bot)
{
    lua_newtable(lua);
    lf_calls_add_verbs(lua);
    lf_waiting_add_calls(lua);
    lf_timers_add_calls(lua, on_handler_ended);
    lf_storing_add_calls(lua);
    lf_json_add_calls(lua);
    lua_pushinteger(lua, bot->client);
    lua_setfield(lua, -2, "client");
    lua_pushinteger(lua, 0);
    lua_setfield(lua, -2, "logins");
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &lf_scripting_feature);
    lua_setglobal(lua, "bot");
}

static lf_script_t *script_of(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_scripting_feature);
    if (state->script)
        return state->script;
    const lf_pilot_config_t *config = &bot->pilot->config;
    state->script = lf_script_new(&(lf_script_host_t){
        .actor = bot->pilot->actor,
        .client = bot->client,
        .simulated = config->simulated,
        .input_is_taken = config->console,
        .path = bot->script.text ? bot->script.path : "",
        .requests = &bot->requests,
        .context = bot,
        .is_running = is_running,
        .before_turn = before_turn,
        .after_turn = after_turn,
        .exit = log_off,
        .fail = fail,
        .print = print,
        .closed = on_closed,
    });
    add_bot_table(state->script->lua, bot);
    if (bot->is_held)
        lf_tasks_pause(state->script);
    return state->script;
}

// ---- Its tasks

static void on_main_ended(void *bot, const char *failure)
{
    state_t *state = lf_feature_state(bot, &lf_scripting_feature);
    state->has_returned = true;
    if (failure)
        lf_bot_fail(bot, failure);
    else
        lf_bot_log_off(bot);
}

static void begin(lf_bot_t *bot)
{
    const lf_script_source_t *source = &bot->script;
    if (source->text)
        lf_script_run(script_of(bot), source, on_main_ended, bot);
}

static void on_event(lf_bot_t *bot, const lf_event_type_t *type, const lf_value_t *values)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_scripting_feature);
    if (state && state->script && type->for_scripts)
        lf_waiting_deliver(state->script, type, values, on_handler_ended);
}

lf_result_t lf_scripting_run_typed(lf_call_t *call, const char *code)
{
    const char *error = lf_script_run_typed(script_of(call->bot), code, call->listener.verdict,
                                            call->listener.context, &call->arena);
    return error ? lf_result_verdict(error) : LF_PENDING;
}

bool lf_scripting_takes(const lf_bot_t *bot, const lf_event_type_t *type)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_scripting_feature);
    return bot->stage < LF_BOT_LEAVING &&
           (!bot->script.text ||
            (state && state->script && lf_waiting_listens(state->script, type)));
}

// ---- While a window has the controls

static void set_aside(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_scripting_feature);
    if (state && state->script)
        lf_tasks_pause(state->script);
}

static void take_up(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_scripting_feature);
    const uint32_t skipped = state && state->script ? lf_tasks_go_on(state->script) : 0;
    if (skipped)
        lf_bot_warn(bot, "events that the script has missed while it was paused: %u", skipped);
}

// ---- Ending and reloading

static void close_script(state_t *state)
{
    lf_script_t *script = state->script;
    state->is_due = false;
    if (!script)
        return;
    lf_bot_t *bot = script->host.context;
    lf_calls_disown(bot);
    if (!lf_script_close(script)) {
        LF_ARRAY_PUSH(&state->lingering, script);
        lf_pilot_hold_run(bot->pilot);
    }
    state->script = NULL;
    state->logins = 0;
    state->has_returned = false;
}

static void fail_unfinished_test(const lf_script_t *script)
{
    lf_bot_t *bot = script->host.context;
    const lf_pilot_config_t *config = &bot->pilot->config;
    if (!config->is_test || bot->client != config->client_count || !script->tasks.count)
        return;
    char *reason = lf_format("%sthe script was still waiting here when its client logged off",
                             lf_script_place(script->tasks.items[0]->thread).text);
    lf_bot_fail(bot, reason);
    free(reason);
}

static void end(void *context)
{
    state_t *state = context;
    if (state->script && !state->has_returned)
        fail_unfinished_test(state->script);
    close_script(state);
}

void lf_scripting_close(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_scripting_feature);
    // The script's own tasks have the bot as their context. Those of typed lines are waited for.
    for (size_t i = 0; state->script && i < state->script->tasks.count; i++) {
        const lf_task_t *task = state->script->tasks.items[i];
        if (task->context != bot)
            lf_task_report(task, "the script has been reloaded");
    }
    close_script(state);
}

static void begin_if_due(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_scripting_feature);
    if (!state || !state->is_due || (bot->stage != LF_BOT_PLAYING && !lf_bot_is_at_list(bot)))
        return;
    state->is_due = false;
    begin(bot);
}

void lf_scripting_begin_again(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_scripting_feature);
    state->is_due = true;
    begin_if_due(bot);
}

static void destroy(void *context)
{
    state_t *state = context;
    while (state->lingering.count)
        lf_script_hurry(state->lingering.items[0]);
    LF_ARRAY_FREE(&state->lingering);
}

const lf_feature_t lf_scripting_feature = {
    .events = LF_ROWS(events),
    .state_size = sizeof(state_t),
    .end = end,
    .destroy = destroy,
    .begin = begin,
    .set_aside = set_aside,
    .take_up = take_up,
    .update = begin_if_due,
    .on_event = on_event,
};
