// bot.json.
#pragma once

#include <lua.h>

// Adds it to the table on top of the stack.
void lf_json_add_calls(lua_State *lua);
