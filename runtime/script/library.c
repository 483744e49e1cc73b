#include "script/library.h"

#include <lualib.h>

#include "script/library/output.h"
#include "script/library/replace.h"
#include "script/library/subprocess.h"

// Ends this script, not the process.
static int os_exit(lua_State *lua)
{
    const lf_script_host_t *host = &lf_script_of(lua)->host;
    const bool succeeded =
        lua_isboolean(lua, 1) ? lua_toboolean(lua, 1) : !luaL_optinteger(lua, 1, 0);
    if (succeeded) {
        host->exit(host->context);
    } else {
        luaL_where(lua, 1);
        host->fail(host->context, lua_pushfstring(lua, "%sthe script exited with a failure",
                                                  lua_tostring(lua, -1)));
    }
    return luaL_error(lua, "exit");
}

// Without a seed, Lua's own would give every client that starts in one second the same numbers.
static int math_randomseed(lua_State *lua)
{
    if (lua_isnone(lua, 1))
        lua_pushinteger(lua, lf_random_u32(lf_actor_random(lf_script_of(lua)->host.actor)));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

void lf_library_open(lua_State *lua)
{
    luaL_openlibs(lua);
    if (lf_script_of(lua)->host.simulated)
        lf_library_make_repeatable(lua);
    lf_library_guard(lua);
    lf_library_replace_loaders(lua);
    lf_library_replace_files(lua);
    lf_subprocess_open(lua);
    lf_output_open(lua);
    lf_library_replace(lua, "os", "exit", os_exit);
    lf_library_replace(lua, "math", "randomseed", math_randomseed);

    lua_getglobal(lua, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    lua_pop(lua, 1);
}
