#include "pilot/value.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "geom/loc.h"
#include "geom/position_json.h"

lf_value_t lf_text_copy(lf_arena_t *arena, const char *text)
{
    return lf_text(lf_arena_text(arena, text, strlen(text)));
}

lf_value_t lf_value_field(lf_value_t record, const char *name)
{
    for (size_t i = 0; record.type == LF_VALUE_RECORD && i < record.count; i++) {
        if (strcmp(record.fields[i].name, name) == 0)
            return record.fields[i].value;
    }
    return LF_ABSENT;
}

bool lf_value_to_number(lf_value_t value, double *number)
{
    if (value.type == LF_VALUE_NUMBER)
        *number = value.number;
    else if (value.type == LF_VALUE_INTEGER || value.type == LF_VALUE_ID)
        *number = (double)value.integer;
    else
        return false;
    return true;
}

static json_t *record_json(lf_value_t record)
{
    json_t *object = json_object();
    for (size_t i = 0; i < record.count; i++) {
        const lf_field_t *field = &record.fields[i];
        if (field->value.type != LF_VALUE_ABSENT)
            json_object_set_new(object, field->name, lf_value_json(field->value));
    }
    return object;
}

static json_t *list_json(lf_value_t list)
{
    json_t *array = json_array();
    for (size_t i = 0; i < list.count; i++)
        json_array_append_new(array, lf_value_json(list.items[i]));
    return array;
}

static json_t *map_json(lf_value_t map)
{
    json_t *object = json_object();
    for (size_t i = 0; i < map.count; i += 2) {
        const lf_value_t key = map.items[i];
        char *name = key.type == LF_VALUE_TEXT ? lf_text_valid(key.text)
                                               : lf_format("%" PRId64, key.integer);
        json_object_set_new(object, name, lf_value_json(map.items[i + 1]));
        free(name);
    }
    return object;
}

json_t *lf_value_json(lf_value_t value)
{
    switch (value.type) {
    case LF_VALUE_ABSENT:
    case LF_VALUE_NULL:
        break;
    case LF_VALUE_BOOLEAN:
        return json_boolean(value.boolean);
    case LF_VALUE_INTEGER:
        return json_integer(value.integer);
    case LF_VALUE_ID:
        return lf_json_id((uint32_t)value.integer);
    case LF_VALUE_NUMBER:
        return lf_json_number(value.number);
    case LF_VALUE_TEXT:
        return lf_json_text(value.text);
    case LF_VALUE_POSITION:
        return lf_json_position(value.position);
    case LF_VALUE_RECORD:
        return record_json(value);
    case LF_VALUE_LIST:
        return list_json(value);
    case LF_VALUE_MAP:
        return map_json(value);
    }
    return json_null();
}

void lf_value_print(FILE *stream, lf_value_t value)
{
    if (value.type == LF_VALUE_TEXT) {
        fputs(value.text, stream);
    } else if (value.type == LF_VALUE_POSITION) {
        fputs(lf_loc_format(value.position).text, stream);
    } else if (value.type == LF_VALUE_ID) {
        fprintf(stream, "0x%08X", (uint32_t)value.integer);
    } else {
        json_t *json = lf_value_json(value);
        json_dumpf(json, stream, JSON_ENCODE_ANY | JSON_REAL_PRECISION(LF_JSON_READABLE_DIGITS));
        json_decref(json);
    }
}
