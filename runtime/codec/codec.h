// Lets one function describe a layout for reading, for writing and for JSON. The wire's messages
// and the DAT files' tables are described so.
//
//     static void child(lf_codec_t *codec, const char *key, lf_wire_child_t *child)
//     {
//         lf_codec_open(codec, key);
//         LF_ID(codec, child, id);
//         LF_FIELD(codec, child, location);
//         lf_codec_close(codec);
//     }
//
// A field's type says how it is stored, and its name is its JSON key. Only reading changes a value.
// Reading is inlined, so a layout compiles to a plain parser with one predictable test a field.
#pragma once

#include "base/arena.h"
#include "base/json.h"
#include "base/reader.h"
#include "base/writer.h"
#include "codec/list.h"
#include "geom/position.h"

typedef enum lf_codec_mode {
    LF_CODEC_READ,
    LF_CODEC_WRITE,
    LF_CODEC_JSON,
} lf_codec_mode_t;

enum {
    LF_CODEC_MAX_DEPTH = 12,
};

// The JSON that is being made.
typedef struct lf_codec_tree {
    json_t *open[LF_CODEC_MAX_DEPTH]; // the root first
    size_t depth;
    char item_key[12];
} lf_codec_tree_t;

typedef struct lf_codec {
    lf_codec_mode_t mode;
    // How this format stores a text.
    void (*text)(struct lf_codec *codec, const char *key, const char **text);
    lf_reader_t reader;
    const char *fault; // why the reader failed, unless the bytes ran out
    lf_arena_t *arena;
    lf_writer_t *writer;
    size_t start; // of the message or record in the writer
    lf_codec_tree_t *tree;
} lf_codec_t;

// Keys that are not names.
#define LF_HIDDEN NULL // left out of the JSON
#define LF_ITEM ""     // an item of the open array, or of the open table under its lf_codec_key()

static inline bool lf_codec_reads(const lf_codec_t *codec)
{
    return __builtin_expect(codec->mode == LF_CODEC_READ, 1);
}

// When reading, fails with `fault` unless the condition holds.
static inline void lf_codec_require(lf_codec_t *codec, bool condition, const char *fault)
{
    if (condition || !lf_codec_reads(codec) || codec->reader.failed)
        return;
    codec->fault = fault;
    lf_reader_fail(&codec->reader);
}

// Values.

typedef enum lf_codec_form {
    LF_FORM_UNSIGNED,
    LF_FORM_SIGNED,
    LF_FORM_REAL,
    LF_FORM_ID,
} lf_codec_form_t;

// Writes or shows a number of `size` bytes.
void lf_codec_emit(lf_codec_t *codec, const char *key, const void *value, size_t size,
                   lf_codec_form_t form);

// A type cannot stand in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_DEFINE_NUMBER(name, type, form)                                                         \
    static inline void lf_codec_##name(lf_codec_t *codec, const char *key, type *value)            \
    {                                                                                              \
        if (!lf_codec_reads(codec)) {                                                              \
            lf_codec_emit(codec, key, value, sizeof *value, form);                                 \
        } else if (lf_reader_left(&codec->reader) < sizeof *value) {                               \
            lf_reader_fail(&codec->reader);                                                        \
        } else {                                                                                   \
            memcpy(value, codec->reader.bytes + codec->reader.at, sizeof *value);                  \
            codec->reader.at += sizeof *value;                                                     \
        }                                                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)

// lf_codec_u8(codec, key, &value) and so on. Past the end of the bytes, they read nothing.
LF_DEFINE_NUMBER(u8, uint8_t, LF_FORM_UNSIGNED)
LF_DEFINE_NUMBER(u16, uint16_t, LF_FORM_UNSIGNED)
LF_DEFINE_NUMBER(u32, uint32_t, LF_FORM_UNSIGNED)
LF_DEFINE_NUMBER(u64, uint64_t, LF_FORM_UNSIGNED)
LF_DEFINE_NUMBER(i32, int32_t, LF_FORM_SIGNED)
LF_DEFINE_NUMBER(i64, int64_t, LF_FORM_SIGNED)
LF_DEFINE_NUMBER(f32, float, LF_FORM_REAL)
LF_DEFINE_NUMBER(f64, double, LF_FORM_REAL)
LF_DEFINE_NUMBER(id, uint32_t, LF_FORM_ID)
#undef LF_DEFINE_NUMBER

void lf_codec_bool(lf_codec_t *codec, const char *key, bool *value);  // four bytes
void lf_codec_bool8(lf_codec_t *codec, const char *key, bool *value); // one byte
void lf_codec_vec3(lf_codec_t *codec, const char *key, lf_vec3_t *vector);
void lf_codec_position(lf_codec_t *codec, const char *key, lf_position_t *position);

static inline void lf_codec_text(lf_codec_t *codec, const char *key, const char **text)
{
    codec->text(codec, key, text);
}

// Two bytes below 0x8000, else four.
void lf_codec_packed(lf_codec_t *codec, const char *key, uint32_t *value);

// A record's id, packed as its distance from `base`; 0 stays 0.
void lf_codec_record(lf_codec_t *codec, const char *key, uint32_t *id, uint32_t base);

// A word that is written as `value`, and not looked at when read.
void lf_codec_constant(lf_codec_t *codec, uint32_t value);

// Pads to a multiple of four bytes from the start of the message or record.
void lf_codec_align(lf_codec_t *codec);

// clang-format off
#define LF_FIELD(codec, owner, name)                                                               \
    _Generic((owner)->name,                                                                        \
        uint8_t: lf_codec_u8,       uint16_t: lf_codec_u16,   uint32_t: lf_codec_u32,              \
        int32_t: lf_codec_i32,      float: lf_codec_f32,      double: lf_codec_f64,                \
        bool: lf_codec_bool,        const char *: lf_codec_text,                                   \
        lf_vec3_t: lf_codec_vec3,   lf_position_t: lf_codec_position)(codec, #name, &(owner)->name)
// clang-format on
#define LF_ID(codec, owner, name) lf_codec_id(codec, #name, &(owner)->name)
#define LF_RECORD(codec, owner, name, base) lf_codec_record(codec, #name, &(owner)->name, base)

// The same, for a field that is there only if its owner's `flags` have a bit.
#define LF_FIELD_IF(codec, owner, name, bit)                                                       \
    ((owner)->flags & (bit) ? LF_FIELD(codec, owner, name) : (void)0)
#define LF_ID_IF(codec, owner, name, bit)                                                          \
    ((owner)->flags & (bit) ? LF_ID(codec, owner, name) : (void)0)

// Shape that only the JSON has.

void lf_codec_show(lf_codec_t *codec, const char *key, json_t *value); // takes the reference
void lf_codec_push(lf_codec_t *codec, const char *key, json_t *container);

// Shows a value that has no bytes of its own. `value` is evaluated only for JSON.
#define LF_SHOW(codec, key, value)                                                                 \
    ((codec)->mode == LF_CODEC_JSON ? lf_codec_show(codec, key, value) : (void)0)

static inline void lf_codec_open(lf_codec_t *codec, const char *key)
{
    if (codec->mode == LF_CODEC_JSON)
        lf_codec_push(codec, key, json_object());
}

static inline void lf_codec_open_array(lf_codec_t *codec, const char *key)
{
    if (codec->mode == LF_CODEC_JSON)
        lf_codec_push(codec, key, json_array());
}

static inline void lf_codec_close(lf_codec_t *codec)
{
    if (codec->mode == LF_CODEC_JSON)
        codec->tree->depth--;
}

// Gives the next LF_ITEM of an open object its key, in decimal.
void lf_codec_name_item(lf_codec_t *codec, uint32_t key);

// The four-byte key of a table's item, which also names it.
void lf_codec_key(lf_codec_t *codec, uint32_t *key);

// Lists. `layout` is called as layout(codec, LF_ITEM, &item).

// A list's count, in one, two or four bytes.
void lf_codec_count(lf_codec_t *codec, uint32_t *count, size_t size);

// Room for the items that are about to be read; none, and a failure, if they cannot all follow.
void *lf_codec_allocate(lf_codec_t *codec, uint32_t *count, size_t item_size);

// The items of a list whose count is known, into whatever is open.
#define LF_ITEMS(codec, list, layout)                                                              \
    do {                                                                                           \
        if (lf_codec_reads(codec) && (list)->count)                                                \
            (list)->items = lf_codec_allocate(codec, &(list)->count, sizeof *(list)->items);       \
        for (uint32_t index_ = 0; index_ < (list)->count; index_++)                                \
            layout(codec, LF_ITEM, &(list)->items[index_]);                                        \
    } while (0)

// The same, as an array of their own.
#define LF_ARRAY_OF(codec, owner, name, layout)                                                    \
    do {                                                                                           \
        lf_codec_open_array(codec, #name);                                                         \
        LF_ITEMS(codec, &(owner)->name, layout);                                                   \
        lf_codec_close(codec);                                                                     \
    } while (0)

// A four-byte count, then the items.
#define LF_LIST(codec, owner, name, layout)                                                        \
    do {                                                                                           \
        lf_codec_count(codec, &(owner)->name.count, 4);                                            \
        LF_ARRAY_OF(codec, owner, name, layout);                                                   \
    } while (0)

// A two-byte count and the buckets, then the items. `open` is lf_codec_open for items that have an
// lf_codec_key(), else lf_codec_open_array.
#define LF_TABLE(codec, owner, name, open, layout)                                                 \
    do {                                                                                           \
        lf_codec_count(codec, &(owner)->name.count, 2);                                            \
        lf_codec_u16(codec, LF_HIDDEN, &(owner)->name.buckets);                                    \
        open(codec, #name);                                                                        \
        LF_ITEMS(codec, &(owner)->name, layout);                                                   \
        lf_codec_close(codec);                                                                     \
    } while (0)
