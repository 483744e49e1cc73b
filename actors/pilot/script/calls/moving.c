// Plain movement.
#include "geom/loc.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"

#define MAX_SECONDS 1e9
#define MAX_DEGREES 1e6

// How near `walk_to` goes by default: to a place, and to an object, whose body is in the way.
#define PLACE_METRES 0.3
#define OBJECT_METRES 1.5

static int steer(lua_State *lua, Lf__Steer__Kind kind, double amount, const lf_position_t *goal)
{
    lf_task_t *task = lf_task_calling(lua);
    const Lf__Steer order = {
        .kind = kind, .amount = (float)amount, .goal = goal ? LF_POSITION(goal) : NULL};
    return lf_task_wait(task, LF_WAIT_STEER, lf_bot_steer(lf_bot_of(lua), order), LF_NEVER);
}

static int face(lua_State *lua)
{
    const double degrees = lf_check_number(lua, 1, -MAX_DEGREES, MAX_DEGREES);
    return steer(lua, LF__STEER__KIND__FACE, lf_heading_wrap((float)degrees), NULL);
}

static int run(lua_State *lua)
{
    return steer(lua, LF__STEER__KIND__RUN, lf_check_number(lua, 1, 0, MAX_SECONDS), NULL);
}

static int jump(lua_State *lua)
{
    const double extent = lua_isnoneornil(lua, 1) ? 1 : lf_check_number(lua, 1, 0, 1);
    return steer(lua, LF__STEER__KIND__JUMP, extent, NULL);
}

static int walk_to(lua_State *lua)
{
    const lf_position_t goal = lf_check_place(lua, 1);
    double metres = PLACE_METRES;
    if (!lua_isnoneornil(lua, 2))
        metres = lf_check_number(lua, 2, 0.1, LF_LOC_MAX_METRES);
    else if (lua_istable(lua, 1) && lua_getfield(lua, 1, "id") != LUA_TNIL)
        metres = OBJECT_METRES;
    return steer(lua, LF__STEER__KIND__GO, metres, &goal);
}

static int stop(lua_State *lua)
{
    lf_bot_steer(lf_bot_of(lua), (Lf__Steer){.kind = LF__STEER__KIND__HALT});
    return 0;
}

void lf_calls_add_moving(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"face", face},       {"run", run},   {"jump", jump},
        {"walk_to", walk_to}, {"stop", stop}, {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
