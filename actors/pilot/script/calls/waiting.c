// Time and events.
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

static uint64_t opt_duration(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? LF_NEVER
                                       : lf_duration(lf_check_number(lua, index, 0, HUGE_VAL));
}

static lf_event_kind_t check_event(lua_State *lua, int index)
{
    const char *names[LF_SCRIPT_EVENTS + 1] = {0};
    for (lf_event_kind_t kind = 0; kind < LF_SCRIPT_EVENTS; kind++)
        names[kind] = lf_event_name(kind);
    return (lf_event_kind_t)luaL_checkoption(lua, index, NULL, names);
}

static int wait(lua_State *lua)
{
    const uint64_t duration_ns = opt_duration(lua, 1);
    return lf_task_wait(lf_task_calling(lua), LF_WAIT_TIME, 0, duration_ns);
}

static int wait_for(lua_State *lua)
{
    const lf_event_kind_t kind = check_event(lua, 1);
    const uint64_t limit_ns = opt_duration(lua, 2);
    lf_task_t *task = lf_task_calling(lua);
    if (kind == LF_EVENT_TELEPORTED && task->teleported_in_deed) {
        task->teleported_in_deed = false;
        return lf_push_position(lua, &lf_check_player(lua)->pose.position);
    }
    return lf_task_wait(task, LF_WAIT_EVENT, kind, limit_ns);
}

static int on(lua_State *lua)
{
    const lf_event_kind_t kind = check_event(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lf_script_of(lua)->handlers);
    if (lua_rawgeti(lua, -1, kind) != LUA_TTABLE) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, kind);
    }
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return 0;
}

static int time_now(lua_State *lua)
{
    lua_pushnumber(lua, lf_seconds(lf_actor_now(lf_bot_of(lua)->pilot->actor)));
    return 1;
}

void lf_calls_add_waiting(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"wait", wait}, {"wait_for", wait_for}, {"on", on}, {"time", time_now}, {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
