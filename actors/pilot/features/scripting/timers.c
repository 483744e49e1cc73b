#include "pilot/features/scripting/timers.h"

#define TIMER "landfall.timer"
#define SHORTEST_NS LF_MILLISECOND // or a simulation's clock could stand still

// One for each script: the calls' upvalue.
typedef struct timers {
    lf_task_ended_t *ended;
    size_t set;
} timers_t;

// Its user values are its function and `all`. While it is set, the registry has it by its address.
typedef struct script_timer {
    lf_script_t *script;
    timers_t *all;
    lf_timer_t timer;
    uint64_t due_ns, period_ns; // the period is 0 for a single call
    bool is_cancelled;
} script_timer_t;

static void arm(lua_State *lua, int index)
{
    script_timer_t *timer = lua_touserdata(lua, index);
    if (timer->script->is_closing || timer->due_ns == LF_NEVER)
        return;
    lua_pushvalue(lua, index);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, timer);
    timer->all->set++;
    lf_timer_at(&timer->timer, timer->due_ns);
}

static void let_go(lua_State *lua, script_timer_t *timer)
{
    timer->all->set--;
    lua_pushnil(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, timer);
}

static uint64_t later(uint64_t time_ns, uint64_t duration_ns)
{
    return time_ns + LF_MIN(duration_ns, LF_NEVER - time_ns);
}

// It keeps its beat, and skips what came due while its function ran.
static int set_again(lua_State *lua, LF_UNUSED int status, LF_UNUSED lua_KContext context)
{
    script_timer_t *timer = lua_touserdata(lua, 1);
    if (!timer->period_ns || timer->is_cancelled)
        return 0;
    const uint64_t now_ns = lf_actor_now(timer->timer.actor);
    timer->due_ns = later(now_ns - (now_ns - timer->due_ns) % timer->period_ns, timer->period_ns);
    arm(lua, 1);
    return 0;
}

static int call_function(lua_State *lua)
{
    lua_getiuservalue(lua, 1, 1);
    lua_pushvalue(lua, 1);
    lua_callk(lua, 1, 0, 0, set_again);
    return set_again(lua, LUA_OK, 0);
}

static void on_due(void *context, LF_UNUSED uint32_t client)
{
    script_timer_t *timer = context;
    lf_script_t *script = timer->script;
    if (script->is_closing || !lf_script_is_running(script))
        return;
    lua_pushcfunction(script->lua, call_function);
    lua_rawgetp(script->lua, LUA_REGISTRYINDEX, timer);
    let_go(script->lua, timer);
    lf_task_start(script, 1, (lf_seen_t){0}, timer->all->ended, script->host.context);
}

static int cancel(lua_State *lua)
{
    script_timer_t *timer = luaL_checkudata(lua, 1, TIMER);
    timer->is_cancelled = true;
    if (lf_timer_is_set(&timer->timer))
        let_go(lua, timer);
    lf_timer_cancel(&timer->timer);
    return 0;
}

static int start(lua_State *lua, bool repeats)
{
    timers_t *all = lua_touserdata(lua, lua_upvalueindex(1));
    lf_script_t *script = lf_script_of(lua);
    const double seconds = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, seconds >= 0, 1, "not from 0.0 to inf");
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    if (all->set >= LF_SCRIPT_MAX_TIMERS)
        return luaL_error(lua, "over %d timers are set", LF_SCRIPT_MAX_TIMERS);
    const uint64_t duration_ns = LF_MAX(lf_duration(seconds), SHORTEST_NS);
    script_timer_t *timer = lua_newuserdatauv(lua, sizeof *timer, 2);
    *timer = (script_timer_t){
        .script = script,
        .all = all,
        .timer = lf_timer(script->host.actor, on_due, timer, script->host.client),
        .due_ns = later(lf_actor_now(script->host.actor), duration_ns),
        .period_ns = repeats ? duration_ns : 0,
    };
    luaL_setmetatable(lua, TIMER);
    lua_pushvalue(lua, 2);
    lua_setiuservalue(lua, -2, 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_setiuservalue(lua, -2, 2);
    arm(lua, lua_gettop(lua));
    return 1;
}

static int after(lua_State *lua)
{
    return start(lua, false);
}

static int every(lua_State *lua)
{
    return start(lua, true);
}

void lf_timers_add_calls(lua_State *lua, lf_task_ended_t *ended)
{
    static const luaL_Reg methods[] = {{"cancel", cancel}, {NULL, NULL}};
    static const luaL_Reg calls[] = {{"after", after}, {"every", every}, {NULL, NULL}};
    luaL_newmetatable(lua, TIMER);
    luaL_newlib(lua, methods);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, cancel);
    lua_setfield(lua, -2, "__gc");
    lua_pushboolean(lua, false); // A script must not take that away.
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
    timers_t *all = lua_newuserdatauv(lua, sizeof *all, 0);
    *all = (timers_t){.ended = ended};
    luaL_setfuncs(lua, calls, 1);
}
