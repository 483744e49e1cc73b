#include "pilot/features/scripting/plain.h"

#include "pilot/arguments.h"

typedef struct copying {
    lua_State *lua;
    int argument;
    int blocks; // a table on the stack, which keeps the copy from the collector
    size_t entries;
} copying_t;

static lf_value_t copy_top(copying_t *copying, int depth);

static void check(const copying_t *copying, bool holds, const char *complaint)
{
    luaL_argcheck(copying->lua, holds, copying->argument, complaint);
}

static lf_value_t *new_items(const copying_t *copying, size_t count)
{
    lua_State *lua = copying->lua;
    lf_value_t *items = lua_newuserdatauv(lua, count * sizeof *items, 0);
    lua_rawseti(lua, copying->blocks, (lua_Integer)lua_rawlen(lua, copying->blocks) + 1);
    return items;
}

static int compare_keys(const void *one, const void *other)
{
    const lf_value_t *a = one, *b = other;
    if (a->type != b->type)
        return a->type < b->type ? -1 : 1;
    return a->type == LF_VALUE_TEXT ? strcmp(a->text, b->text)
                                    : (a->integer > b->integer) - (a->integer < b->integer);
}

// Gives the number of entries, and whether their keys are 1 and up.
static size_t survey(copying_t *copying, bool *is_sequence)
{
    lua_State *lua = copying->lua;
    size_t count = 0;
    lua_Integer highest = 0;
    *is_sequence = true;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1), count++) {
        check(copying, ++copying->entries <= LF_VALUE_MAX_ENTRIES, "too many entries");
        check(copying, lua_isinteger(lua, -2) || lua_type(lua, -2) == LUA_TSTRING,
              "a key must be text or a whole number");
        const lua_Integer key = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        *is_sequence &= key > 0;
        highest = LF_MAX(highest, key);
    }
    *is_sequence &= (size_t)highest == count;
    return count;
}

static lf_value_t copy_table(copying_t *copying, int depth)
{
    lua_State *lua = copying->lua;
    check(copying, depth < LF_VALUE_MAX_DEPTH, "tables are nested too deep, or in themselves");
    luaL_checkstack(lua, 4, NULL);
    bool is_sequence;
    const size_t count = survey(copying, &is_sequence);
    lf_value_t *items = new_items(copying, is_sequence ? count : 2 * count);
    if (is_sequence) {
        for (size_t i = 0; i < count; i++) {
            lua_rawgeti(lua, -1, (lua_Integer)i + 1);
            items[i] = copy_top(copying, depth + 1);
            lua_pop(lua, 1);
        }
        return lf_list(items, count);
    }
    size_t filled = 0;
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        check(copying, filled < 2 * count, "a table has changed meanwhile");
        items[filled + 1] = copy_top(copying, depth + 1);
        lua_pop(lua, 1);
        items[filled] = copy_top(copying, depth + 1);
        filled += 2;
    }
    qsort(items, filled / 2, 2 * sizeof *items, compare_keys);
    return (lf_value_t){LF_VALUE_MAP, (uint32_t)filled, .items = items};
}

// A finalizer may run during the copy, and take the text out of its table.
static lf_value_t copy_text(const copying_t *copying)
{
    lua_State *lua = copying->lua;
    const char *text = lua_tostring(lua, -1);
    check(copying, strlen(text) == lua_rawlen(lua, -1), "string contains zeros");
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, copying->blocks, (lua_Integer)lua_rawlen(lua, copying->blocks) + 1);
    return lf_text(text);
}

static lf_value_t copy_top(copying_t *copying, int depth)
{
    lua_State *lua = copying->lua;
    switch (lua_type(lua, -1)) {
    case LUA_TNIL:
        return LF_NULL;
    case LUA_TBOOLEAN:
        return lf_boolean(lua_toboolean(lua, -1));
    case LUA_TNUMBER:
        return lua_isinteger(lua, -1) ? lf_integer(lua_tointeger(lua, -1))
                                      : lf_number(lua_tonumber(lua, -1));
    case LUA_TSTRING:
        return copy_text(copying);
    case LUA_TTABLE:
        return copy_table(copying, depth);
    default:
        check(copying, false,
              lua_pushfstring(lua, "a %s is no plain value", luaL_typename(lua, -1)));
        return LF_NULL;
    }
}

lf_value_t lf_check_plain(lua_State *lua, int index)
{
    luaL_checkstack(lua, 4, NULL);
    lua_newtable(lua);
    copying_t copying = {lua, index, .blocks = lua_gettop(lua)};
    lua_pushvalue(lua, index);
    const lf_value_t value = copy_top(&copying, 0);
    lua_pop(lua, 1);
    return value;
}
