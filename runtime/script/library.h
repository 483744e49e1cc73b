// Lua's standard library, changed where it would reach past one script or spoil a simulation.
#pragma once

#include "script/state.h"

void lf_library_open(lua_State *lua);

// ---- For the files in library/

// Each makes the changes of its file.
void lf_library_guard(lua_State *lua);
void lf_library_replace_loaders(lua_State *lua);
void lf_library_make_repeatable(lua_State *lua);

// The replacement gets the function that it replaces as its first upvalue.
void lf_library_replace(lua_State *lua, const char *library, const char *name,
                        lua_CFunction replacement);

// For a replacement to return. The original, which must have no upvalues of its own, runs in the
// same frame, so its errors name the script's line.
static inline int lf_library_call_original(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}
