// Putting a function of ours in the place of one in Lua's library.
#pragma once

#include <lua.h>

// The replacement gets the function that it replaces as its first upvalue.
void lf_library_replace(lua_State *lua, const char *library, const char *name,
                        lua_CFunction replacement);

// For a replacement to return. The original, which must have no upvalues of its own, runs in the
// same frame, so its errors name the script's line.
static inline int lf_library_call_original(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}
