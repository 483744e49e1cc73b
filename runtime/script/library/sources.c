// The files of Lua that a script loads. They are read in any encoding that editors save, and
// modules are sought beside the script first.
#include "base/file.h"
#include "script/library.h"
#include "script/library/replace.h"

// Pushes the file as a function, or else why not.
static bool compile_file(lua_State *lua, const char *path)
{
    char *text;
    lf_error_t error;
    if (lf_file_read_text(path, LF_SCRIPT_MAX_BYTES, &text, &error) != LF_OK) {
        lua_pushstring(lua, error.text);
        return false;
    }
    const bool compiled = lf_script_compile(lua, path, text);
    free(text);
    return compiled;
}

static int load_file(lua_State *lua)
{
    const bool has_globals = !lua_isnone(lua, 3);
    if (!compile_file(lua, luaL_checkstring(lua, 1))) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_globals) {
        lua_pushvalue(lua, 3);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

static int count_results(lua_State *lua, LF_UNUSED int status, LF_UNUSED lua_KContext context)
{
    return lua_gettop(lua) - 1;
}

static int do_file(lua_State *lua)
{
    lua_settop(lua, 1);
    if (!compile_file(lua, luaL_checkstring(lua, 1)))
        return luaL_error(lua, "%s", lua_tostring(lua, -1));
    lua_callk(lua, 0, LUA_MULTRET, 0, count_results);
    return count_results(lua, LUA_OK, 0);
}

// Its upvalue is `package`.
static int search_for_module(lua_State *lua)
{
    lua_getfield(lua, lua_upvalueindex(1), "searchpath");
    lua_pushvalue(lua, 1);
    lua_getfield(lua, lua_upvalueindex(1), "path");
    lua_call(lua, 2, 2);
    const char *path = lua_tostring(lua, -2);
    if (!path)
        return 1; // where it has looked

    if (!compile_file(lua, path))
        return lua_error(lua);
    lua_pushstring(lua, path);
    return 2;
}

static void find_modules_beside(lua_State *lua, const char *path)
{
    const char *slash = strrchr(path, '/');
    lua_getglobal(lua, "package");
    lua_pushlstring(lua, path, slash ? (size_t)(slash + 1 - path) : 0);
    lua_pushliteral(lua, "?.lua;");
    lua_getfield(lua, -3, "path");
    lua_concat(lua, 3);
    lua_setfield(lua, -2, "path");

    lua_getfield(lua, -1, "searchers");
    lua_insert(lua, -2);
    lua_pushcclosure(lua, search_for_module, 1);
    lua_rawseti(lua, -2, 2);
    lua_pop(lua, 1);
}

void lf_library_replace_loaders(lua_State *lua)
{
    lua_register(lua, "loadfile", load_file);
    lua_register(lua, "dofile", do_file);
    find_modules_beside(lua, lf_script_of(lua)->host.path);
}
