// Plain movement, and the ways: going, following and routes.
#include "geom/loc.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"
#include "pilot/ways/ways.h"

#define MAX_SECONDS 1e9
#define MAX_DEGREES 1e6

static int steer(lua_State *lua, Lf__Steer__Kind kind, double amount)
{
    lf_task_t *task = lf_task_calling(lua);
    const uint32_t order =
        lf_bot_steer(lf_bot_of(lua), (Lf__Steer){.kind = kind, .amount = (float)amount});
    return lf_task_wait(task, LF_WAIT_STEER, order, LF_NEVER);
}

static int face(lua_State *lua)
{
    const double degrees = lf_check_number(lua, 1, -MAX_DEGREES, MAX_DEGREES);
    return steer(lua, LF__STEER__KIND__FACE, lf_heading_wrap((float)degrees));
}

static int run(lua_State *lua)
{
    return steer(lua, LF__STEER__KIND__RUN, lf_check_number(lua, 1, 0, MAX_SECONDS));
}

static int jump(lua_State *lua)
{
    const double extent = lua_isnoneornil(lua, 1) ? 1 : lf_check_number(lua, 1, 0, 1);
    return steer(lua, LF__STEER__KIND__JUMP, extent);
}

// 0 unless the first argument is an object.
static uint32_t opt_object(lua_State *lua)
{
    if (!lua_istable(lua, 1))
        return 0;
    const bool has_id = lua_getfield(lua, 1, "id") != LUA_TNIL;
    lua_pop(lua, 1);
    return has_id ? lf_check_object_id(lua, 1) : 0;
}

// From the arguments (place [, metres]).
static lf_goal_t check_goal(lua_State *lua)
{
    const lf_loc_t loc = lf_check_loc(lua, 1);
    lf_goal_t goal = {loc.position, loc.has_height, LF_PLACE_METRES};
    if (!lua_isnoneornil(lua, 2))
        goal.metres = (float)lf_check_number(lua, 2, 0.1, LF_LOC_MAX_METRES);
    else if (opt_object(lua))
        goal.metres = LF_OBJECT_METRES;
    return goal;
}

static int walk_to(lua_State *lua)
{
    const lf_goal_t goal = check_goal(lua);
    const uint32_t object = opt_object(lua);
    lf_task_t *task = lf_task_calling(lua);
    lf_ways_walk_to(lf_bot_of(lua), &goal, object, lf_task_judge, task);
    return lf_task_wait(task, LF_WAIT_VERDICT, 0, LF_NEVER);
}

static int go_to(lua_State *lua)
{
    const lf_goal_t goal = check_goal(lua);
    const uint32_t object = opt_object(lua);
    lf_task_t *task = lf_task_calling(lua);
    lf_ways_go_to(lf_bot_of(lua), &goal, object, lf_task_judge, task);
    return lf_task_wait(task, LF_WAIT_VERDICT, 0, LF_NEVER);
}

static int follow(lua_State *lua)
{
    const uint32_t leader = lf_check_thing(lua, 1, false);
    const double metres =
        lua_isnoneornil(lua, 2) ? LF_FOLLOW_METRES : lf_check_number(lua, 2, 1, LF_LOC_MAX_METRES);
    lf_task_t *task = lf_task_calling(lua);
    lf_ways_follow(lf_bot_of(lua), leader, (float)metres, lf_task_judge, task);
    return lf_task_wait(task, LF_WAIT_VERDICT, 0, LF_NEVER);
}

static int walk_route(lua_State *lua)
{
    const char *path = luaL_checkstring(lua, 1);
    lf_task_t *task = lf_task_calling(lua);
    lf_route_t *route;
    lf_error_t error;
    if (lf_route_read(path, &route, &error) != LF_OK)
        return lf_push_verdict(lua, error.text);
    lf_ways_route(lf_bot_of(lua), route, lf_task_judge, task);
    return lf_task_wait(task, LF_WAIT_VERDICT, 0, LF_NEVER);
}

static int stop(lua_State *lua)
{
    lf_ways_stop(lf_bot_of(lua));
    return 0;
}

void lf_calls_add_moving(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"face", face},        {"run", run},     {"jump", jump},
        {"walk_to", walk_to},  {"go_to", go_to}, {"follow", follow},
        {"route", walk_route}, {"stop", stop},   {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
