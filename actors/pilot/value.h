// Values as verbs and events have them, before they become Lua, JSON or text. A value owns nothing:
// what it points to must outlast it.
#pragma once

#include "base/arena.h"
#include "base/json.h"
#include "geom/position.h"

typedef enum lf_value_type {
    LF_VALUE_ABSENT, // a field or an argument that is left out; or no result at all
    LF_VALUE_NULL,   // the answer "there is none"
    LF_VALUE_BOOLEAN,
    LF_VALUE_INTEGER,
    LF_VALUE_ID, // an integer in Lua, and hex text in JSON
    LF_VALUE_NUMBER,
    LF_VALUE_TEXT,
    LF_VALUE_POSITION,
    LF_VALUE_RECORD,
    LF_VALUE_LIST,
    LF_VALUE_MAP, // a script's own table: `items` are keys, integers or text, each before its value
} lf_value_type_t;

typedef struct lf_field lf_field_t;

typedef struct lf_value {
    lf_value_type_t type;
    uint32_t count; // of `fields` or `items`
    union {
        bool boolean;
        int64_t integer; // an id too
        double number;
        const char *text;
        const lf_position_t *position;
        const lf_field_t *fields;
        const struct lf_value *items;
    };
} lf_value_t;

struct lf_field {
    const char *name; // one that is a number is a number in Lua too
    lf_value_t value;
};

#define LF_ABSENT ((lf_value_t){.type = LF_VALUE_ABSENT})
#define LF_NULL ((lf_value_t){.type = LF_VALUE_NULL})

static inline lf_value_t lf_boolean(bool boolean)
{
    return (lf_value_t){LF_VALUE_BOOLEAN, .boolean = boolean};
}

static inline lf_value_t lf_integer(int64_t integer)
{
    return (lf_value_t){LF_VALUE_INTEGER, .integer = integer};
}

static inline lf_value_t lf_id(uint32_t id)
{
    return (lf_value_t){LF_VALUE_ID, .integer = id};
}

static inline lf_value_t lf_number(double number)
{
    return (lf_value_t){LF_VALUE_NUMBER, .number = number};
}

// This and the next are absent for NULL.
static inline lf_value_t lf_text(const char *text)
{
    return text ? (lf_value_t){LF_VALUE_TEXT, .text = text} : LF_ABSENT;
}

static inline lf_value_t lf_position(const lf_position_t *position)
{
    return position ? (lf_value_t){LF_VALUE_POSITION, .position = position} : LF_ABSENT;
}

static inline lf_value_t lf_record(const lf_field_t *fields, size_t count)
{
    return (lf_value_t){LF_VALUE_RECORD, (uint32_t)count, .fields = fields};
}

static inline lf_value_t lf_list(const lf_value_t *items, size_t count)
{
    return (lf_value_t){LF_VALUE_LIST, (uint32_t)count, .items = items};
}

// A record in an arena: LF_RECORD(arena, {"id", lf_id(id)}, {"name", lf_text(name)}).
#define LF_RECORD(arena, ...)                                                                      \
    lf_record(                                                                                     \
        lf_arena_copy(arena, (lf_field_t[]){__VA_ARGS__}, sizeof((lf_field_t[]){__VA_ARGS__})),    \
        sizeof((lf_field_t[]){__VA_ARGS__}) / sizeof(lf_field_t))

// Text that is copied into an arena.
lf_value_t lf_text_copy(lf_arena_t *arena, const char *text);

// Absent unless `record` is a record with that field.
lf_value_t lf_value_field(lf_value_t record, const char *name);

// False unless it is an integer, an id or a number.
bool lf_value_to_number(lf_value_t value, double *number);

// A new reference. A record keeps its order, and leaves out what is absent.
json_t *lf_value_json(lf_value_t value);

// For people: text as it is, a position as /loc text, an id in hex, and the rest as JSON.
void lf_value_print(FILE *stream, lf_value_t value);
