// The table `bot`. docs/scripting.md is the reference for its calls.
#pragma once

#include <lua.h>

void lf_calls_open(lua_State *lua);

// Each adds the calls of one file in calls/ to the table on top of the stack.
void lf_calls_add_looking(lua_State *lua);
void lf_calls_add_moving(lua_State *lua);
void lf_calls_add_talking(lua_State *lua);
void lf_calls_add_acting(lua_State *lua);
void lf_calls_add_character(lua_State *lua);
void lf_calls_add_waiting(lua_State *lua);
