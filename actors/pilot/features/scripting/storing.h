// bot.store. A call suspends its job until the store's thread has answered, so it works wherever a
// command or a pipe does.
#pragma once

#include <lua.h>

// Adds it to the table on top of the stack.
void lf_storing_add_calls(lua_State *lua);
