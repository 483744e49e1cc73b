#include "pilot/features/scripting/values.h"

#include <ctype.h>

#include "pilot/features/scripting/plain.h"

// ---- To Lua

static void push_position(lua_State *lua, const lf_position_t *position)
{
    const lf_field_t fields[] = {
        {"cell", lf_id(position->cell)},
        {"x", lf_number(position->origin.x)},
        {"y", lf_number(position->origin.y)},
        {"z", lf_number(position->origin.z)},
        {"heading", lf_number(lf_quat_heading(position->rotation))},
    };
    lf_push_value(lua, lf_record(fields, LF_COUNT(fields)));
}

static void push_record(lua_State *lua, lf_value_t record)
{
    luaL_checkstack(lua, 3, NULL);
    lua_createtable(lua, 0, (int)record.count);
    for (const lf_field_t *field = record.fields; field < record.fields + record.count; field++) {
        if (!isdigit((unsigned char)field->name[0]) || !lua_stringtonumber(lua, field->name))
            lua_pushstring(lua, field->name);
        lf_push_value(lua, field->value);
        lua_rawset(lua, -3);
    }
}

static void push_list(lua_State *lua, lf_value_t list)
{
    luaL_checkstack(lua, 2, NULL);
    lua_createtable(lua, (int)list.count, 0);
    for (uint32_t i = 0; i < list.count; i++) {
        lf_push_value(lua, list.items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

static void push_map(lua_State *lua, lf_value_t map)
{
    luaL_checkstack(lua, 3, NULL);
    lua_createtable(lua, 0, (int)map.count / 2);
    for (uint32_t i = 0; i < map.count; i += 2) {
        lf_push_value(lua, map.items[i]);
        lf_push_value(lua, map.items[i + 1]);
        lua_rawset(lua, -3);
    }
}

void lf_push_value(lua_State *lua, lf_value_t value)
{
    switch (value.type) {
    case LF_VALUE_ABSENT:
    case LF_VALUE_NULL:
        lua_pushnil(lua);
        break;
    case LF_VALUE_BOOLEAN:
        lua_pushboolean(lua, value.boolean);
        break;
    case LF_VALUE_INTEGER:
    case LF_VALUE_ID:
        lua_pushinteger(lua, value.integer);
        break;
    case LF_VALUE_NUMBER:
        lua_pushnumber(lua, value.number);
        break;
    case LF_VALUE_TEXT:
        lua_pushstring(lua, value.text);
        break;
    case LF_VALUE_POSITION:
        push_position(lua, value.position);
        break;
    case LF_VALUE_RECORD:
        push_record(lua, value);
        break;
    case LF_VALUE_LIST:
        push_list(lua, value);
        break;
    case LF_VALUE_MAP:
        push_map(lua, value);
        break;
    }
}

int lf_push_verdict(lua_State *lua, const char *failure)
{
    lua_pushboolean(lua, !failure);
    if (!failure)
        return 1;
    lua_pushstring(lua, failure);
    return 2;
}

// ---- From Lua

static const char *const position_keys[] = {"cell", "x", "y", "z", "heading"};

// Room for the fields of a table that any parameter looks at.
typedef struct table_copy {
    lf_field_t fields[LF_COUNT(position_keys) + 2];
    lf_field_t position[LF_COUNT(position_keys)];
} table_copy_t;

static lf_field_t number_field(lua_State *lua, int table, const char *key)
{
    int is_number;
    lua_getfield(lua, table, key);
    const double number = lua_tonumberx(lua, -1, &is_number);
    lua_pop(lua, 1);
    return (lf_field_t){key, is_number ? lf_number(number) : LF_ABSENT};
}

static size_t copy_position(lua_State *lua, int table, lf_field_t *fields)
{
    for (size_t i = 0; i < LF_COUNT(position_keys); i++)
        fields[i] = number_field(lua, table, position_keys[i]);
    return LF_COUNT(position_keys);
}

// What it takes from the table stays on the stack, safe from the collector.
static lf_value_t copy_table(lua_State *lua, int table, lf_parameter_type_t type,
                             table_copy_t *copy)
{
    size_t count = 0;
    copy->fields[count++] = number_field(lua, table, "id");
    if (type == LF_PARAMETER_RECIPIENT && lua_getfield(lua, table, "name") == LUA_TSTRING)
        copy->fields[count++] = (lf_field_t){"name", lf_text(lua_tostring(lua, -1))};
    if (type == LF_PARAMETER_PLACE) {
        count += copy_position(lua, table, copy->fields + count);
        if (lua_getfield(lua, table, "position") == LUA_TTABLE)
            copy->fields[count++] = (lf_field_t){
                "position", lf_record(copy->position, copy_position(lua, -1, copy->position))};
    }
    return lf_record(copy->fields, count);
}

// As in Lua's own library, a number may stand for text, and text for a number.
static lf_value_t scalar_value(lua_State *lua, int index, lf_parameter_type_t type)
{
    const bool wants_text =
        type == LF_PARAMETER_TEXT || type == LF_PARAMETER_FILE || type == LF_PARAMETER_CHOICE;
    const bool wants_number =
        type == LF_PARAMETER_NUMBER || type == LF_PARAMETER_INTEGER || type == LF_PARAMETER_SPELL;
    if (wants_text ||
        (lua_type(lua, index) == LUA_TSTRING && !(wants_number && lua_isnumber(lua, index))))
        return lf_text(lua_tostring(lua, index));
    return lua_isinteger(lua, index) ? lf_integer(lua_tointeger(lua, index))
                                     : lf_number(lua_tonumber(lua, index));
}

static lf_value_t value_at(lua_State *lua, int index, lf_parameter_type_t type, table_copy_t *copy)
{
    if (type == LF_PARAMETER_VALUE)
        return lf_check_plain(lua, index);
    if (lua_isnil(lua, index))
        return LF_NULL;
    if (lua_istable(lua, index))
        return copy_table(lua, index, type, copy);
    if (lua_isstring(lua, index)) // or a number
        return scalar_value(lua, index, type);
    if (lua_isboolean(lua, index))
        return lf_boolean(lua_toboolean(lua, index));
    return lf_list(NULL, 0); // for a function and the like, which no parameter takes
}

// A table that is no object itself.
static bool is_list(lua_State *lua, int index)
{
    return lua_istable(lua, index) && number_field(lua, index, "id").value.type == LF_VALUE_ABSENT;
}

// The ids stay on the stack, safe from the collector.
static void check_list(lua_State *lua, int index, const lf_parameter_t *parameter,
                       lf_argument_t *argument)
{
    const size_t count = lua_rawlen(lua, index);
    if (count > LF_MAX_LISTED_ITEMS)
        luaL_argerror(lua, index, lua_pushfstring(lua, "over %d objects", LF_MAX_LISTED_ITEMS));
    uint32_t *ids = lua_newuserdatauv(lua, count * sizeof *ids, 0);
    for (size_t i = 0; i < count; i++) {
        table_copy_t copy;
        lf_argument_t item = {0};
        lf_error_t error;
        lua_rawgeti(lua, index, (lua_Integer)i + 1);
        const lf_value_t value = value_at(lua, lua_gettop(lua), parameter->type, &copy);
        if (lf_argument_read(lf_bot_of(lua), parameter, value, &item, &error))
            luaL_argerror(lua, index, lua_pushfstring(lua, "entry %d is no object", (int)i + 1));
        ids[i] = item.id;
        lua_pop(lua, 1);
    }
    *argument = (lf_argument_t){.given = true, .list = ids, .list_count = count};
}

// Appends the key and the value at the top of the stack, which it pops, to the text in `text`.
static void append_setting(lua_State *lua, int index, int text, const char *key)
{
    size_t length = 0;
    const char *value = lua_tolstring(lua, -1, &length);
    if (!value || strcspn(value, ",") != length)
        luaL_argerror(lua, index, lua_pushfstring(lua, "%s: a name or a number expected", key));
    const char *so_far = lua_tostring(lua, text);
    lua_pushfstring(lua, "%s%s%s %s", so_far, so_far[0] ? ", " : "", key, value);
    lua_replace(lua, text);
    lua_pop(lua, 1);
}

// Puts its text in the table's place.
static void flatten_table(lua_State *lua, int index)
{
    lua_pushliteral(lua, "");
    const int text = lua_gettop(lua);
    size_t total = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING || strpbrk(lua_tostring(lua, -2), ", "))
            luaL_argerror(lua, index, "options are given by name");
        const char *key = lua_tostring(lua, -2);
        const bool is_many = lua_istable(lua, -1);
        const size_t count = is_many ? lua_rawlen(lua, -1) : 1;
        total += LF_MAX(count, 1);
        luaL_argcheck(lua, total <= LF_MAX_TABLE_VALUES, index, "too many values");
        if (!count) {
            lua_pushnil(lua);
            if (lua_next(lua, -2))
                luaL_argerror(lua, index, lua_pushfstring(lua, "%s: a list expected", key));
            lua_pushliteral(lua, "");
            append_setting(lua, index, text, key);
        }
        for (size_t i = 1; i <= count; i++) {
            if (is_many)
                lua_rawgeti(lua, -1, (lua_Integer)i);
            else
                lua_pushvalue(lua, -1);
            append_setting(lua, index, text, key);
        }
    }
    lua_replace(lua, index);
}

static int find_parameter(const lf_parameter_t *parameters, int first, int count, const char *name)
{
    while (first < count && strcmp(parameters[first].name, name) != 0)
        first++;
    return first;
}

// Puts a table of options in `indices`, each as the place on the stack of its value. A misspelt
// name is an error, since it would otherwise leave the default in force.
static void spread_options(lua_State *lua, const lf_parameter_t *parameters, int first, int count,
                           int *indices)
{
    const int table = first + 1;
    if (lua_isnoneornil(lua, table))
        return;
    luaL_checktype(lua, table, LUA_TTABLE);
    luaL_checkstack(lua, 4 * count, NULL);
    for (lua_pushnil(lua); lua_next(lua, table); lua_insert(lua, -2)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            luaL_argerror(lua, table, "options are given by name");
        const char *name = lua_tostring(lua, -2);
        const int found = find_parameter(parameters, first, count, name);
        if (found == count)
            luaL_argerror(lua, table, lua_pushfstring(lua, "there is no option '%s'", name));
        indices[found] = lua_gettop(lua) - 1; // once it has changed places with its key
    }
}

// So that bot.go_to(place, {portals = true}) needs no nil for its metres.
static void skip_number_before_options(lua_State *lua, const lf_parameter_t *parameters, int count)
{
    const int last = lua_gettop(lua);
    if (last >= 1 && last < count && parameters[last].is_option &&
        parameters[last - 1].may_be_nil && parameters[last - 1].type == LF_PARAMETER_NUMBER &&
        lua_istable(lua, last)) {
        lua_pushnil(lua);
        lua_insert(lua, last);
    }
}

// Lua passes over what a function does not ask for, but bot.put(coins, chest, 5) must not put all.
static void check_for_surplus(lua_State *lua, const lf_verb_t *verb)
{
    const int next = (int)lf_verb_parameter_count(verb) + 1;
    luaL_argcheck(lua, !verb->needs || lua_type(lua, next) != LUA_TNUMBER, next,
                  "no number is taken here");
}

// The text would end at the first of them.
static bool has_zeros(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING &&
           strlen(lua_tostring(lua, index)) != lua_rawlen(lua, index);
}

bool lf_check_arguments(lua_State *lua, const lf_verb_t *verb, lf_argument_t *arguments,
                        lf_error_t *failure)
{
    const lf_parameter_t *parameters = verb->parameters;
    const size_t count = lf_verb_parameter_count(verb);
    skip_number_before_options(lua, parameters, (int)count);
    const int given = lua_gettop(lua);
    bool can_call = true;
    check_for_surplus(lua, verb);
    int indices[LF_MAX_PARAMETERS] = {0}, plain = 0;
    for (; plain < (int)count && !parameters[plain].is_option; plain++)
        indices[plain] = plain < given ? plain + 1 : 0;
    if (plain < (int)count)
        spread_options(lua, parameters, plain, (int)count, indices);

    for (int i = 0; i < (int)count; i++) {
        if (parameters[i].may_be_list && indices[i] && is_list(lua, indices[i])) {
            check_list(lua, indices[i], &parameters[i], &arguments[i]);
            continue;
        }
        if (parameters[i].may_be_table && indices[i] && lua_istable(lua, indices[i]))
            flatten_table(lua, indices[i]);
        table_copy_t copy;
        lf_error_t error;
        const lf_value_t value =
            indices[i] ? value_at(lua, indices[i], parameters[i].type, &copy) : LF_ABSENT;
        const bool is_cut = indices[i] && has_zeros(lua, indices[i]);
        const lf_argument_fault_t fault =
            is_cut ? lf_fail(&error, LF_ARGUMENT_BAD_VALUE, "string contains zeros")
                   : lf_argument_read(lf_bot_of(lua), &parameters[i], value, &arguments[i], &error);
        if (!fault)
            continue;
        if ((fault == LF_ARGUMENT_NO_SUCH_PLACE && lf_verb_takes_time(verb)) ||
            (is_cut && parameters[i].type == LF_PARAMETER_TEXT)) {
            *failure = error;
            can_call = false;
            continue;
        }
        lua_settop(lua, given);
        if (i >= plain)
            luaL_argerror(lua, plain + 1,
                          lua_pushfstring(lua, "%s: %s%s", parameters[i].name, error.text,
                                          fault == LF_ARGUMENT_WRONG_TYPE ? " expected" : ""));
        if (fault == LF_ARGUMENT_WRONG_TYPE)
            luaL_typeerror(lua, i + 1, error.text);
        luaL_argerror(lua, i + 1, error.text);
    }
    return can_call;
}
