#include "pilot/script/environment.h"

#include <lualib.h>

#include "base/file.h"
#include "pilot/script/tasks.h"

#define SIMULATED_EPOCH_SECONDS 1577836800 // the start of 2020

static lf_actor_t *actor_of(lua_State *lua)
{
    return lf_script_of(lua)->bot->pilot->actor;
}

// Ends this bot, not the process.
static int os_exit(lua_State *lua)
{
    lf_bot_t *bot = lf_script_of(lua)->bot;
    const bool succeeded =
        lua_isboolean(lua, 1) ? lua_toboolean(lua, 1) : !luaL_optinteger(lua, 1, 0);
    if (succeeded) {
        lf_bot_log_off(bot);
    } else {
        luaL_where(lua, 1);
        lf_bot_fail(
            bot, lua_pushfstring(lua, "%sthe script exited with a failure", lua_tostring(lua, -1)));
    }
    return luaL_error(lua, "exit");
}

// Calls the library's own function, which is the first upvalue.
static int call_original(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static int math_randomseed(lua_State *lua)
{
    if (lua_isnone(lua, 1))
        lua_pushinteger(lua, lf_random_u32(lf_actor_random(actor_of(lua))));
    return call_original(lua);
}

static int os_clock(lua_State *lua)
{
    lua_pushnumber(lua, lf_seconds(lf_actor_now(actor_of(lua))));
    return 1;
}

static int os_time(lua_State *lua)
{
    if (!lua_isnoneornil(lua, 1))
        return call_original(lua);
    lua_pushinteger(lua, SIMULATED_EPOCH_SECONDS +
                             (lua_Integer)(lf_actor_now(actor_of(lua)) / LF_SECOND));
    return 1;
}

static int os_date(lua_State *lua)
{
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, os_time);
        lua_call(lua, 0, 1);
    }
    return call_original(lua);
}

// Tables and Lua functions are ordered by age. Addresses, which Lua hashes, differ between runs.
static uint64_t rank_of(lua_State *lua, int index)
{
    if (lua_isboolean(lua, index))
        return (uint64_t)lua_toboolean(lua, index);
    const void *address = lua_topointer(lua, index);
    if (lua_istable(lua, index) || (lua_isfunction(lua, index) && !lua_iscfunction(lua, index)))
        return ((const lf_block_header_t *)address - 1)->serial;
    return UINT64_C(1) << 63 | (uintptr_t)address;
}

static bool key_precedes(lua_State *lua, int a, int b)
{
    const int type = lua_type(lua, a);
    if (type != lua_type(lua, b))
        return type < lua_type(lua, b);
    if (type == LUA_TNUMBER || type == LUA_TSTRING)
        return lua_compare(lua, a, b, LUA_OPLT);
    return rank_of(lua, a) < rank_of(lua, b);
}

static int compare_keys(lua_State *lua)
{
    lua_pushboolean(lua, key_precedes(lua, 1, 2));
    return 1;
}

// The least key after the given one. Each call looks at the whole table.
static int ordered_next(lua_State *lua)
{
    enum {
        TABLE = 1,
        AFTER,
        BEST,
        KEY
    };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    while (lua_next(lua, TABLE)) {
        lua_pop(lua, 1);
        if (key_precedes(lua, AFTER, KEY) && (lua_isnil(lua, BEST) || key_precedes(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    }
    if (lua_isnil(lua, BEST))
        return 1;
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}

// Its upvalues are a sorted list of keys, and how many of them it has given.
static int next_listed(lua_State *lua)
{
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(2));
    luaL_checktype(lua, 1, LUA_TTABLE);
    while (lua_rawgeti(lua, lua_upvalueindex(1), ++given) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, 1) != LUA_TNIL) {
            lua_pushinteger(lua, given);
            lua_replace(lua, lua_upvalueindex(2));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

// Its upvalues are the library's pairs() and table.sort().
static int ordered_pairs(lua_State *lua)
{
    if (!lua_istable(lua, 1) || luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL)
        return call_original(lua);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_rawseti(lua, 2, ++count))
        lua_copy(lua, -2, -1);

    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushvalue(lua, 2);
    lua_pushcfunction(lua, compare_keys);
    lua_call(lua, 2, 0);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_listed, 2);
    lua_insert(lua, 1);
    return 2;
}

// The replacement gets the function that it replaces as its upvalue.
static void replace(lua_State *lua, const char *library, const char *name, lua_CFunction function)
{
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

static void make_repeatable(lua_State *lua)
{
    replace(lua, "os", "clock", os_clock);
    replace(lua, "os", "time", os_time);
    replace(lua, "os", "date", os_date);
    replace(lua, "_G", "next", ordered_next);

    lua_getglobal(lua, "pairs");
    lua_getglobal(lua, "table");
    lua_getfield(lua, -1, "sort");
    lua_remove(lua, -2);
    lua_pushcclosure(lua, ordered_pairs, 2);
    lua_setglobal(lua, "pairs");
}

// In place of the library's own searcher, which reads only UTF-8. Its upvalue is `package`.
static int search_for_module(lua_State *lua)
{
    lua_getfield(lua, lua_upvalueindex(1), "searchpath");
    lua_pushvalue(lua, 1);
    lua_getfield(lua, lua_upvalueindex(1), "path");
    lua_call(lua, 2, 2);
    const char *path = lua_tostring(lua, -2);
    if (!path)
        return 1; // where it has looked

    char *text;
    lf_error_t error;
    if (lf_file_read_text(path, LF_SCRIPT_MAX_BYTES, &text, &error) != LF_OK)
        return luaL_error(lua, "%s", error.text);
    const bool compiled = lf_script_compile(lua, path, text);
    free(text);
    if (!compiled)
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

void lf_environment_open(lua_State *lua)
{
    const lf_pilot_config_t *config = &lf_script_of(lua)->bot->pilot->config;
    luaL_openlibs(lua);
    replace(lua, "os", "exit", os_exit);
    replace(lua, "math", "randomseed", math_randomseed);
    if (config->simulated)
        make_repeatable(lua);
    find_modules_beside(lua, config->script.text ? config->script.path : "");

    lua_getglobal(lua, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    lua_pop(lua, 1);
}
