// Plain movement, and navigation: going, following and routes.
#include "geom/loc.h"
#include "pilot/features/navigation.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

#define MAX_SECONDS 1e9

static int steer(lua_State *lua, Lf__Steer__Kind kind, double amount)
{
    lf_task_t *task = lf_task_calling(lua);
    const uint32_t order =
        lf_bot_steer(lf_bot_of(lua), (Lf__Steer){.kind = kind, .amount = (float)amount});
    return lf_task_wait(task, LF_WAIT_STEER, order, LF_NEVER);
}

static int face(lua_State *lua)
{
    const double degrees = lf_check_number(lua, 1, -LF_SCRIPT_MAX_DEGREES, LF_SCRIPT_MAX_DEGREES);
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

// With the arguments (place [, metres]).
static int approach(lua_State *lua, lf_navigation_approach_t *begin)
{
    const lf_loc_t place = lf_check_place(lua, 1);
    const uint32_t object = lf_opt_object(lua, 1);
    lf_goal_t goal = {place.position, place.has_height,
                      object ? LF_OBJECT_METRES : LF_PLACE_METRES};
    if (!lua_isnoneornil(lua, 2))
        goal.metres = (float)lf_check_number(lua, 2, 0.1, LF_LOC_MAX_METRES);
    lf_task_t *task = lf_task_calling(lua);
    begin(lf_bot_of(lua)->navigation, &goal, object, lf_task_judge, task);
    return lf_task_wait(task, LF_WAIT_VERDICT, 0, LF_NEVER);
}

static int walk_to(lua_State *lua)
{
    return approach(lua, lf_navigation_walk_to);
}

static int go_to(lua_State *lua)
{
    return approach(lua, lf_navigation_go_to);
}

static int follow(lua_State *lua)
{
    const uint32_t leader = lf_check_thing(lua, 1, false);
    const double metres =
        lua_isnoneornil(lua, 2) ? LF_FOLLOW_METRES : lf_check_number(lua, 2, 1, LF_LOC_MAX_METRES);
    lf_task_t *task = lf_task_calling(lua);
    lf_navigation_follow(lf_bot_of(lua)->navigation, leader, (float)metres, lf_task_judge, task);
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
    lf_navigation_route(lf_bot_of(lua)->navigation, route, lf_task_judge, task);
    return lf_task_wait(task, LF_WAIT_VERDICT, 0, LF_NEVER);
}

static int stop(lua_State *lua)
{
    lf_bot_stop(lf_bot_of(lua));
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
