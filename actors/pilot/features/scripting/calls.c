#include "pilot/features/scripting/calls.h"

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

static void on_verdict(void *context, const char *failure)
{
    lf_task_t *task = context;
    lf_task_wake(task, lf_push_verdict(task->thread, failure));
}

static void on_answer(void *context, lf_value_t value)
{
    lf_task_t *task = context;
    lf_push_value(task->thread, value);
    lf_task_wake(task, 1);
}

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
        call.listener = (lf_listener_t){on_verdict, task, on_answer};
    }

    lf_result_t result = lf_verb_call(&call);
    if (result.kind == LF_RESULT_PENDING || result.kind == LF_RESULT_ENDLESS) {
        lf_arena_free(&call.arena);
        return lf_task_wait(call.listener.context, verb->action ? &action_verdict : &other_verdict,
                            LF_NEVER);
    }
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
