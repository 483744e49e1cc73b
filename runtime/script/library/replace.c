#include "script/library/replace.h"

void lf_library_replace(lua_State *lua, const char *library, const char *name,
                        lua_CFunction replacement)
{
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, replacement, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}
