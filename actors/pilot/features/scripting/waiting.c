// Lua's registry holds the list of an event's handlers, under the address of the event's type.
#include "pilot/features/scripting/waiting.h"

#include "pilot/features/scripting/calls.h"
#include "pilot/features/scripting/values.h"

static uint64_t opt_duration(lua_State *lua, int index)
{
    if (lua_isnoneornil(lua, index))
        return LF_NEVER;
    const double seconds = luaL_checknumber(lua, index);
    luaL_argcheck(lua, seconds >= 0, index, "not from 0.0 to inf");
    return lf_duration(seconds);
}

static const lf_event_type_t *check_event(lua_State *lua, int index)
{
    const char *name = luaL_checkstring(lua, index);
    const lf_event_type_t *type = lf_event_find(lf_bot_of(lua), name);
    luaL_argcheck(lua, type && type->for_scripts, index,
                  lua_pushfstring(lua, "invalid option '%s'", name));
    if (type->is_kept && !lf_script_of(lua)->is_closing)
        lf_bot_update_soon(lf_bot_of(lua));
    return type;
}

static int wait(lua_State *lua)
{
    const uint64_t duration_ns = opt_duration(lua, 1);
    return lf_task_sleep(lf_task_calling(lua), duration_ns);
}

static int wait_for(lua_State *lua)
{
    const lf_event_type_t *type = check_event(lua, 1);
    const uint64_t limit_ns = opt_duration(lua, 2);
    lf_task_t *task = lf_task_calling(lua);
    if (task->missed != type)
        return lf_task_wait(task, type, limit_ns);
    task->missed = NULL;
    lua_settop(lua, 0);
    return lf_calls_call(lua, lf_verb_find(lf_bot_of(lua), type->if_missed));
}

static int on(lua_State *lua)
{
    const lf_event_type_t *type = check_event(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, type) != LUA_TTABLE) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, type);
    }
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return 0;
}

void lf_waiting_add_calls(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"wait", wait}, {"wait_for", wait_for}, {"on", on}, {NULL, NULL}};
    luaL_setfuncs(lua, calls, 0);
}

bool lf_waiting_listens(const lf_script_t *script, const lf_event_type_t *type)
{
    bool listens = lua_rawgetp(script->lua, LUA_REGISTRYINDEX, type) == LUA_TTABLE;
    lua_pop(script->lua, 1);
    for (size_t i = 0; !listens && i < script->tasks.count; i++)
        listens = script->tasks.items[i]->awaited == type;
    return listens;
}

static int push_event(lua_State *lua, const void *value)
{
    lf_push_value(lua, *(const lf_value_t *)value);
    return 1;
}

static void start_handlers(lf_script_t *script, const lf_event_type_t *type,
                           const lf_value_t *value, lf_seen_t seen, lf_task_ended_t *ended)
{
    lua_State *lua = script->lua;
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, type) == LUA_TTABLE) {
        const lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
        for (lua_Integer i = 1; i <= count && lf_tasks_admit_handler(script); i++) {
            lua_rawgeti(lua, -1, i);
            lf_task_start(script, push_event(lua, value), seen, ended, lf_bot_of(lua));
        }
    }
    lua_pop(lua, 1);
}

void lf_waiting_deliver(lf_script_t *script, const lf_event_type_t *type, const lf_value_t *values,
                        lf_task_ended_t *ended)
{
    for (size_t i = 0; type->if_missed && i < script->tasks.count; i++) {
        if (lf_calls_awaits_action(script->tasks.items[i]))
            script->tasks.items[i]->missed = type;
    }
    lf_field_t fields[LF_EVENT_MAX_FIELDS];
    const lf_value_t value = type->unwrapped ? values[0] : lf_event_record(type, values, fields);
    lf_seen_t seen = {0};
    if (type->note_seen)
        type->note_seen(values, &seen);
    // Handlers go first, so that what they note is there for the task that waited.
    start_handlers(script, type, &value, seen, ended);
    for (size_t i = 0; type->note_seen && i < script->tasks.count; i++) {
        if (script->tasks.items[i]->awaited == type)
            type->note_seen(values, &script->tasks.items[i]->seen);
    }
    lf_tasks_wake(script, type, push_event, &value);
}
