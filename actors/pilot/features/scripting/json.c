#include "pilot/features/scripting/json.h"

#include <float.h>

#include "pilot/features/scripting/plain.h"
#include "pilot/features/scripting/values.h"
#include "pilot/value_bytes.h"
#include "script/budget.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// Pushing can pass the script's limit on memory. That error must not jump over a release.
static int try_to_push(lua_State *lua, lua_CFunction push, void *what)
{
    lua_pushcfunction(lua, push);
    lua_pushlightuserdata(lua, what);
    return lua_pcall(lua, 1, 1, 0);
}

// ---- Encoding

static int push_text(lua_State *lua)
{
    lua_pushstring(lua, lua_touserdata(lua, 1));
    return 1;
}

// With the fewest digits that keep every number exact, so that 0.1 stays 0.1.
static char *dump(const json_t *json)
{
    for (int digits = DBL_DIG;; digits++) {
        char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(digits));
        LF_ASSERT(text);
        json_t *read = json_loads(text, JSON_DECODE_ANY, NULL);
        const bool is_exact = json_equal(json, read);
        json_decref(read);
        if (is_exact || digits == LF_JSON_DOUBLE_DIGITS)
            return text;
        free(text);
    }
}

// JSON's keys are all text, so 10 and "10" would be one.
static bool has_lost_a_key(lf_value_t value, const json_t *json)
{
    const bool is_map = value.type == LF_VALUE_MAP;
    if (is_map && json_object_size(json) != value.count / 2)
        return true;
    bool lost = false;
    void *member = json_object_iter(lf_unconst(json)); // They keep their order.
    for (size_t i = 1; is_map && i < value.count; i += 2) {
        lost = lost || has_lost_a_key(value.items[i], json_object_iter_value(member));
        member = json_object_iter_next(lf_unconst(json), member);
    }
    for (size_t i = 0; value.type == LF_VALUE_LIST && i < value.count; i++)
        lost = lost || has_lost_a_key(value.items[i], json_array_get(json, i));
    return lost;
}

static int encode(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lf_budget_check(lua);
    const lf_value_t value = lf_check_plain(lua, 1);
    lf_writer_t measure = {0}; // A table can hold one long text many times.
    const bool fits = lf_value_write(&measure, value, LF_JSON_MAX_LINE_BYTES);
    lf_writer_free(&measure);
    if (!fits)
        luaL_argerror(lua, 1, lua_pushfstring(lua, "over %d bytes", LF_JSON_MAX_LINE_BYTES));
    json_t *json = lf_value_json(value);
    if (has_lost_a_key(value, json)) {
        json_decref(json);
        return luaL_argerror(lua, 1, "two keys of one table are the same as text");
    }
    char *text = dump(json);
    json_decref(json);
    const int status = try_to_push(lua, push_text, text);
    free(text);
    return status == LUA_OK ? 1 : lua_error(lua);
}

// ---- Decoding

static bool is_too_deep(json_t *json, int depth)
{
    if (depth == LF_VALUE_MAX_DEPTH)
        return json_is_array(json) || json_is_object(json);
    bool found = false;
    for (size_t i = 0; i < json_array_size(json); i++)
        found = found || is_too_deep(json_array_get(json, i), depth + 1);
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        found = found || is_too_deep(json_object_iter_value(at), depth + 1);
    return found;
}

static void push_json(lua_State *lua, json_t *json)
{
    luaL_checkstack(lua, 3, NULL);
    if (json_is_string(json))
        lua_pushlstring(lua, json_string_value(json), json_string_length(json));
    else if (json_is_integer(json))
        lua_pushinteger(lua, json_integer_value(json));
    else if (json_is_real(json))
        lua_pushnumber(lua, json_real_value(json));
    else if (json_is_boolean(json))
        lua_pushboolean(lua, json_is_true(json));
    else if (json_is_null(json))
        lua_pushnil(lua);
    else
        lua_createtable(lua, (int)json_array_size(json), (int)json_object_size(json));
    for (size_t i = 0; i < json_array_size(json); i++) {
        push_json(lua, json_array_get(json, i));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        push_json(lua, json_object_iter_value(at));
        lua_setfield(lua, -2, json_object_iter_key(at));
    }
}

static int push_json_argument(lua_State *lua)
{
    push_json(lua, lua_touserdata(lua, 1));
    return 1;
}

// The text may be a stranger's, so a fault in it is no error of the script's.
static int refuse(lua_State *lua, const char *format, int number, const char *detail)
{
    lua_pushnil(lua);
    lua_pushfstring(lua, format, number, detail);
    return 2;
}

static int decode(lua_State *lua)
{
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    lf_budget_check(lua);
    if (size > LF_JSON_MAX_LINE_BYTES)
        return refuse(lua, "over %d bytes", LF_JSON_MAX_LINE_BYTES, NULL);
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const size_t start = strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    json_error_t fault;
    json_t *json = json_loadb(text + start, size - start, JSON_DECODE_ANY | JSON_ALLOW_NUL, &fault);
    if (!json)
        return refuse(lua, "line %d: %s", fault.line, fault.text);
    if (is_too_deep(json, 0)) {
        json_decref(json);
        return refuse(lua, "nested over %d deep", LF_VALUE_MAX_DEPTH, NULL);
    }
    const int status = try_to_push(lua, push_json_argument, json);
    json_decref(json);
    return status == LUA_OK ? 1 : lua_error(lua);
}

void lf_json_add_calls(lua_State *lua)
{
    static const luaL_Reg calls[] = {{"encode", encode}, {"decode", decode}, {NULL, NULL}};
    luaL_newlib(lua, calls);
    lua_setfield(lua, -2, "json");
}
