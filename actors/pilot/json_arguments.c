#include "pilot/json_arguments.h"

#include "geom/position_json.h"

// ---- Values

// Only as lf_json_id() writes it, since "Face" is hex too.
static bool read_id(const json_t *json, uint32_t *id)
{
    return json_string_length(json) == strlen("0x12345678") &&
           strncmp(json_string_value(json), "0x", 2) == 0 && lf_json_read_id(json, id);
}

// An array or an object gives an empty list, which no parameter takes.
static lf_value_t scalar(const json_t *json)
{
    if (!json)
        return LF_ABSENT;
    if (json_is_string(json))
        return lf_text(json_string_value(json));
    if (json_is_integer(json))
        return lf_integer(json_integer_value(json));
    if (json_is_real(json))
        return lf_number(json_real_value(json));
    if (json_is_boolean(json))
        return lf_boolean(json_is_true(json));
    return json_is_null(json) ? LF_NULL : lf_list(NULL, 0);
}

static lf_value_t id_or_scalar(const json_t *json)
{
    uint32_t id;
    return read_id(json, &id) ? lf_id(id) : scalar(json);
}

// From either JSON's form, with `origin` and `rotation`, or Lua's.
static lf_value_t position_record(const json_t *json, lf_arena_t *arena)
{
    lf_position_t at;
    if (lf_json_read_position(json, &at))
        return LF_RECORD(arena, {"cell", lf_id(at.cell)}, {"x", lf_number(at.origin.x)},
                         {"y", lf_number(at.origin.y)}, {"z", lf_number(at.origin.z)},
                         {"heading", lf_number(lf_quat_heading(at.rotation))});
    return LF_RECORD(arena, {"cell", id_or_scalar(json_object_get(json, "cell"))},
                     {"x", scalar(json_object_get(json, "x"))},
                     {"y", scalar(json_object_get(json, "y"))},
                     {"z", scalar(json_object_get(json, "z"))},
                     {"heading", scalar(json_object_get(json, "heading"))});
}

static lf_value_t object_value(const json_t *json, lf_arena_t *arena)
{
    if (!json_is_object(json))
        return id_or_scalar(json);
    if (json_object_get(json, "cell"))
        return position_record(json, arena);
    return LF_RECORD(arena, {"id", id_or_scalar(json_object_get(json, "id"))},
                     {"name", scalar(json_object_get(json, "name"))},
                     {"position", position_record(json_object_get(json, "position"), arena)});
}

// ---- A script's own data

typedef struct plain_reader {
    lf_arena_t *arena;
    size_t entries;
    const char *fault;
} plain_reader_t;

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const lf_value_t *)a)->text, ((const lf_value_t *)b)->text);
}

// A member that is null is left out, as Lua would.
static lf_value_t plain_value(plain_reader_t *reader, json_t *json, int depth)
{
    if (!json_is_array(json) && !json_is_object(json))
        return scalar(json);
    const size_t size = json_array_size(json) + json_object_size(json);
    reader->entries += size;
    if (depth == LF_VALUE_MAX_DEPTH || reader->entries > LF_VALUE_MAX_ENTRIES) {
        reader->fault = "the value is too deep or too large";
        return LF_NULL;
    }
    lf_value_t *items = LF_ARENA_NEW(reader->arena, lf_value_t, 2 * size);
    uint32_t count = 0;
    for (; count < json_array_size(json); count++) {
        if (json_is_null(json_array_get(json, count)))
            reader->fault = "a list cannot hold null";
        items[count] = plain_value(reader, json_array_get(json, count), depth + 1);
    }
    if (json_is_array(json))
        return lf_list(items, count);
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        if (json_is_null(json_object_iter_value(at)))
            continue;
        items[count++] = lf_text(json_object_iter_key(at));
        items[count++] = plain_value(reader, json_object_iter_value(at), depth + 1);
    }
    qsort(items, count / 2, 2 * sizeof *items, compare_keys);
    return (lf_value_t){LF_VALUE_MAP, count, .items = items};
}

// ---- A table that stands for text

static bool write_setting(lf_writer_t *text, const char *key, const json_t *json)
{
    char number[32] = "";
    if (json_is_number(json))
        snprintf(number, sizeof number, "%.14g", json_number_value(json));
    const char *value = json_is_string(json) ? json_string_value(json) : number;
    char *setting = lf_format("%s%s %s", text->size ? ", " : "", key, value);
    lf_write_bytes(text, setting, strlen(setting));
    free(setting);
    return (!json || json_is_number(json) || json_is_string(json)) && !strchr(value, ',') &&
           !strpbrk(key, ", ");
}

// Absent unless it holds only names and numbers, or lists of them.
static lf_value_t settings_text(json_t *table, lf_arena_t *arena)
{
    lf_writer_t text = {0};
    size_t total = 0;
    bool is_good = true;
    for (void *at = json_object_iter(table); at && is_good; at = json_object_iter_next(table, at)) {
        json_t *value = json_object_iter_value(at);
        const size_t count = LF_MAX(json_array_size(value), 1);
        total += count;
        is_good = total <= LF_MAX_TABLE_VALUES;
        for (size_t i = 0; i < count && is_good; i++)
            is_good = write_setting(&text, json_object_iter_key(at),
                                    json_is_array(value) ? json_array_get(value, i) : value);
    }
    lf_write_u8(&text, 0);
    const lf_value_t result = is_good ? lf_text_copy(arena, (const char *)text.bytes) : LF_ABSENT;
    lf_writer_free(&text);
    return result;
}

// ---- Arguments

static lf_argument_fault_t read_list(lf_call_t *call, const lf_parameter_t *parameter,
                                     const json_t *list, lf_argument_t *argument, lf_error_t *error)
{
    const size_t count = json_array_size(list);
    if (count > LF_MAX_LISTED_ITEMS)
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "over %d objects", LF_MAX_LISTED_ITEMS);
    uint32_t *ids = LF_ARENA_NEW(&call->arena, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        lf_argument_t item = {0};
        const lf_value_t value = object_value(json_array_get(list, i), &call->arena);
        if (lf_argument_read(call->bot, parameter, value, &item, NULL))
            return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "entry %zu is no object", i + 1);
        ids[i] = item.id;
    }
    *argument = (lf_argument_t){.given = true, .list = ids, .list_count = count};
    return LF_ARGUMENT_OK;
}

// `json` is NULL if it is left out.
static lf_argument_fault_t read_one(lf_call_t *call, size_t index, json_t *json, lf_error_t *error)
{
    const lf_parameter_t *parameter = &call->verb->parameters[index];
    const lf_parameter_type_t type = parameter->type;
    if (parameter->may_be_list && json_is_array(json))
        return read_list(call, parameter, json, &call->arguments[index], error);
    plain_reader_t reader = {.arena = &call->arena};
    lf_value_t value = scalar(json);
    if (type == LF_PARAMETER_VALUE) {
        value = plain_value(&reader, json, 0);
    } else if (type == LF_PARAMETER_OBJECT || type == LF_PARAMETER_ITEM ||
               type == LF_PARAMETER_RECIPIENT || type == LF_PARAMETER_PLACE) {
        value = object_value(json, &call->arena);
    } else if (type == LF_PARAMETER_INTEGER || type == LF_PARAMETER_SPELL) {
        value = id_or_scalar(json);
    } else if (parameter->may_be_table && json_is_object(json)) {
        value = settings_text(json, &call->arena);
        reader.fault = value.type == LF_VALUE_ABSENT ? "a few names and numbers expected" : NULL;
    }
    if (reader.fault)
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "%s", reader.fault);
    return lf_argument_read(call->bot, parameter, value, &call->arguments[index], error);
}

// A misspelt name would otherwise leave the default in force.
static lf_argument_fault_t check_options(const lf_verb_t *verb, json_t *options, lf_error_t *error)
{
    if (options && !json_is_object(options) && !json_is_null(options))
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "%s takes its options in an object",
                       verb->name);
    const size_t count = lf_verb_parameter_count(verb);
    for (void *at = json_object_iter(options); at; at = json_object_iter_next(options, at)) {
        const char *name = json_object_iter_key(at);
        size_t i = 0;
        while (i < count &&
               !(verb->parameters[i].is_option && strcmp(verb->parameters[i].name, name) == 0))
            i++;
        if (i == count)
            return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "%s has no option '%s'", verb->name, name);
    }
    return LF_ARGUMENT_OK;
}

// As in Lua, they may stand in place of a number that can be left out, such as go_to's metres.
static size_t index_of_options(const lf_verb_t *verb, json_t *list, size_t plain)
{
    const bool are_early =
        plain && plain < lf_verb_parameter_count(verb) && json_array_size(list) == plain &&
        verb->parameters[plain - 1].type == LF_PARAMETER_NUMBER &&
        verb->parameters[plain - 1].may_be_nil && json_is_object(json_array_get(list, plain - 1));
    return are_early ? plain - 1 : plain;
}

lf_argument_fault_t lf_json_arguments_read(lf_call_t *call, json_t *list, lf_error_t *error)
{
    const lf_verb_t *verb = call->verb;
    const size_t count = lf_verb_parameter_count(verb);
    size_t plain = 0;
    while (plain < count && !verb->parameters[plain].is_option)
        plain++;
    if (json_array_size(list) > plain + (plain < count))
        return lf_fail(error, LF_ARGUMENT_BAD_VALUE, "too many arguments for %s", verb->name);
    const size_t options_at = index_of_options(verb, list, plain);
    json_t *options = json_array_get(list, options_at);
    lf_argument_fault_t fault = check_options(verb, options, error);
    for (size_t i = 0; i < count && !fault; i++) {
        const char *name = verb->parameters[i].name;
        lf_error_t why;
        json_t *listed = i < options_at ? json_array_get(list, i) : NULL;
        fault = read_one(call, i, i < plain ? listed : json_object_get(options, name), &why);
        if (fault == LF_ARGUMENT_NO_SUCH_PLACE)
            lf_error_set(error, "%s", why.text);
        else if (fault)
            lf_error_set(error, "bad argument '%s' to %s: %s%s", name, verb->name, why.text,
                         fault == LF_ARGUMENT_WRONG_TYPE ? " expected" : "");
    }
    return fault;
}
