// The table `bot`. docs/scripting.md is the reference for its calls.
#pragma once

#include <lua.h>

void lf_calls_open(lua_State *lua);
