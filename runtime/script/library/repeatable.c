// What would differ between two simulations with one seed: the clocks, and the order of a table.
#include "base/duration.h"
#include "script/library.h"
#include "script/library/replace.h"

#define SIMULATED_EPOCH_SECONDS 1577836800 // the start of 2020

static uint64_t now_ns(lua_State *lua)
{
    return lf_actor_now(lf_script_of(lua)->host.actor);
}

static int os_clock(lua_State *lua)
{
    lua_pushnumber(lua, lf_seconds(now_ns(lua)));
    return 1;
}

static int os_time(lua_State *lua)
{
    if (!lua_isnoneornil(lua, 1))
        return lf_library_call_original(lua);
    lua_pushinteger(lua, SIMULATED_EPOCH_SECONDS + (lua_Integer)(now_ns(lua) / LF_SECOND));
    return 1;
}

static int os_date(lua_State *lua)
{
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, os_time);
        lua_call(lua, 0, 1);
    }
    return lf_library_call_original(lua);
}

// A C function without upvalues is a bare pointer, and not a block of Lua's memory.
static bool is_closure(lua_State *lua, int index)
{
    if (!lua_iscfunction(lua, index))
        return lua_isfunction(lua, index);
    const bool has_upvalue = lua_getupvalue(lua, index, 1) != NULL;
    lua_pop(lua, has_upvalue);
    return has_upvalue;
}

// Tables and closures are ordered by age. Addresses, which Lua hashes, differ between runs.
static uint64_t rank_of(lua_State *lua, int index)
{
    if (lua_isboolean(lua, index))
        return (uint64_t)lua_toboolean(lua, index);
    const void *address = lua_topointer(lua, index);
    if (lua_istable(lua, index) || is_closure(lua, index))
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
        return lf_library_call_original(lua);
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

void lf_library_make_repeatable(lua_State *lua)
{
    lf_library_replace(lua, "os", "clock", os_clock);
    lf_library_replace(lua, "os", "time", os_time);
    lf_library_replace(lua, "os", "date", os_date);
    lf_library_replace(lua, "_G", "next", ordered_next);

    lua_getglobal(lua, "pairs");
    lua_getglobal(lua, "table");
    lua_getfield(lua, -1, "sort");
    lua_remove(lua, -2);
    lua_pushcclosure(lua, ordered_pairs, 2);
    lua_setglobal(lua, "pairs");
}
