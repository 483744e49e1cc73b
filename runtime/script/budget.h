// How long a script may run before it waits. Meanwhile it holds up its whole actor.
#pragma once

#include "script/state.h"

// Has the instructions counted in a new state, and in each thread that is made from it.
void lf_budget_watch(lua_State *lua);

// Call before the script's own code runs.
void lf_budget_open(lf_script_t *script);

// Gives where and how it was overrun, or NULL. A script cannot catch that and carry on.
const char *lf_budget_close(lf_script_t *script);

// For a C function that Lua has called: raises an error if the script is to run no further.
void lf_budget_check(lua_State *lua);
