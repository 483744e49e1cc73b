#include "pilot/script/calls.h"

#include "pilot/script/tasks.h"

void lf_calls_open(lua_State *lua)
{
    lua_newtable(lua);
    lf_calls_add_looking(lua);
    lf_calls_add_moving(lua);
    lf_calls_add_talking(lua);
    lf_calls_add_acting(lua);
    lf_calls_add_character(lua);
    lf_calls_add_waiting(lua);
    lua_pushinteger(lua, lf_bot_of(lua)->client);
    lua_setfield(lua, -2, "client");
    lua_pushinteger(lua, lf_bot_of(lua)->logins);
    lua_setfield(lua, -2, "logins");
    lua_setglobal(lua, "bot");
}
