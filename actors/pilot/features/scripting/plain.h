// A script's own data as a value: booleans, numbers, text, and tables of them.
#pragma once

#include <lauxlib.h>

#include "pilot/value.h"

// Of an argument of the running C function, without regard to metatables. Raises a Lua error for
// anything else, and past LF_VALUE_MAX_DEPTH or LF_VALUE_MAX_ENTRIES. A sequence gives a list, and
// another table a map with its keys in order. The result lasts as long as what this leaves on the
// stack.
lf_value_t lf_check_plain(lua_State *lua, int index);
