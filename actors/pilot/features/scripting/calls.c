#include "pilot/features/scripting/calls.h"

#include <sys/queue.h>

#include "pilot/calls_under_way.h"
#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/features/scripting/values.h"

// Their addresses say what a task waits for.
static const char action_verdict, other_verdict;

bool lf_calls_awaits_action(const lf_task_t *task)
{
    return task->awaited == &action_verdict;
}

// ---- Tasks that wait for a verdict

// A feature may keep a listener for longer than a script that is reloaded lasts.
typedef struct waiter {
    lf_task_t *task; // NULL once that has happened
    LIST_ENTRY(waiter) among_waiters;
} waiter_t;

typedef LIST_HEAD(waiters, waiter) waiters_t;

extern const lf_feature_t lf_script_calls_feature;

static waiter_t *add_waiter(lf_bot_t *bot, lf_task_t *task)
{
    waiters_t *waiters = lf_feature_state(bot, &lf_script_calls_feature);
    waiter_t *waiter = lf_alloc(sizeof *waiter);
    waiter->task = task;
    LIST_INSERT_HEAD(waiters, waiter, among_waiters);
    return waiter;
}

static lf_task_t *remove_waiter(waiter_t *waiter)
{
    lf_task_t *task = waiter->task;
    LIST_REMOVE(waiter, among_waiters);
    free(waiter);
    return task;
}

void lf_calls_disown(lf_bot_t *bot)
{
    const waiters_t *waiters = lf_feature_state(bot, &lf_script_calls_feature);
    for (waiter_t *waiter = LIST_FIRST(waiters); waiter; waiter = LIST_NEXT(waiter, among_waiters))
        waiter->task = NULL;
}

static void end(void *state)
{
    for (waiter_t *waiter = LIST_FIRST((waiters_t *)state), *next; waiter; waiter = next) {
        next = LIST_NEXT(waiter, among_waiters);
        remove_waiter(waiter);
    }
}

const lf_feature_t lf_script_calls_feature = {.state_size = sizeof(waiters_t), .end = end};

static void on_verdict(void *waiter, const char *failure)
{
    lf_task_t *task = remove_waiter(waiter);
    if (task)
        lf_task_wake(task, lf_push_verdict(task->thread, failure));
}

static void on_answer(void *waiter, lf_value_t value)
{
    lf_task_t *task = remove_waiter(waiter);
    if (!task)
        return;
    lf_push_value(task->thread, value);
    lf_task_wake(task, 1);
}

// ---- Calling

// An error gives its text.
static int push_result(lua_State *lua, const lf_result_t *result)
{
    if (result->kind == LF_RESULT_VERDICT)
        return lf_push_verdict(lua, result->failure);
    const lf_value_t value = result->failure ? lf_text(result->failure) : result->value;
    if (value.type == LF_VALUE_ABSENT)
        return 0;
    lf_push_value(lua, value);
    return 1;
}

static int push_result_argument(lua_State *lua)
{
    return push_result(lua, lua_touserdata(lua, 1));
}

// Pushing can pass the script's limit on memory. That error must not jump over freeing the arena.
static int push_result_and_free(lua_State *lua, lf_result_t *result, lf_arena_t *arena)
{
    if (!arena->block)
        return push_result(lua, result);
    const int top = lua_gettop(lua);
    lua_pushcfunction(lua, push_result_argument);
    lua_pushlightuserdata(lua, result);
    const int status = lua_pcall(lua, 1, LUA_MULTRET, 0);
    lf_arena_free(arena);
    return status == LUA_OK ? lua_gettop(lua) - top : lua_error(lua);
}

int lf_calls_call(lua_State *lua, const lf_verb_t *verb)
{
    if (lf_script_of(lua)->lingers)
        return luaL_error(lua, "the client has logged off");
    lf_task_t *task = lf_thread_task(lua);
    lf_call_t call = {.bot = lf_bot_of(lua), .verb = verb, .seen = task ? &task->seen : NULL};
    lf_error_t missing;
    if (!lf_check_arguments(lua, verb, call.arguments, &missing))
        return lf_push_verdict(lua, missing.text);
    if (lf_verb_takes_time(verb)) {
        if (lf_commands_is_stopped(call.bot, lf_task_calling(lua)->context))
            return luaL_error(lua, "/stop has ended this line, before bot.%s", verb->name);
        call.listener = (lf_listener_t){on_verdict, add_waiter(call.bot, task), on_answer};
    }

    lf_result_t result = lf_verb_call(&call);
    if (result.kind == LF_RESULT_PENDING || result.kind == LF_RESULT_ENDLESS) {
        lf_arena_free(&call.arena);
        return lf_task_wait(task, verb->action ? &action_verdict : &other_verdict, LF_NEVER);
    }
    if (call.listener.context)
        remove_waiter(call.listener.context);
    if (result.warns)
        lf_bot_warn(call.bot, "%s", result.failure);
    const int count = push_result_and_free(lua, &result, &call.arena);
    return result.kind == LF_RESULT_ERROR ? luaL_error(lua, "%s", lua_tostring(lua, -1)) : count;
}

static int call_upvalue(lua_State *lua)
{
    return lf_calls_call(lua, lua_touserdata(lua, lua_upvalueindex(1)));
}

void lf_calls_add_verbs(lua_State *lua)
{
    LF_FEATURES_EACH (feature, lf_bot_of(lua)->pilot->features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            const lf_verb_t *verb = &feature->verbs.rows[i];
            if (!verb->name)
                continue;
            lua_pushlightuserdata(lua, lf_unconst(verb));
            lua_pushcclosure(lua, call_upvalue, 1);
            lua_setfield(lua, -2, verb->name);
        }
    }
}
