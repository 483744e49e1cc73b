#include "codec/codec.h"

#include "base/assert.h"
#include "geom/position_json.h"

enum {
    SMALLEST_ITEM_BYTES = 3,
    GREATEST_GROWTH = 16, // no item takes more times its stored size in memory
    PACKED_IS_LONG = 0x8000,
};

void lf_codec_show(lf_codec_t *codec, const char *key, json_t *value)
{
    json_t *container = codec->tree->open[codec->tree->depth - 1];
    if (!key)
        json_decref(value);
    else if (json_is_array(container))
        json_array_append_new(container, value);
    else
        json_object_set_new(container, *key ? key : codec->tree->item_key, value);
}

void lf_codec_push(lf_codec_t *codec, const char *key, json_t *container)
{
    LF_ASSERT(key && codec->tree->depth < LF_CODEC_MAX_DEPTH);
    lf_codec_show(codec, key, container);
    codec->tree->open[codec->tree->depth++] = container;
}

void lf_codec_name_item(lf_codec_t *codec, uint32_t key)
{
    if (codec->mode == LF_CODEC_JSON)
        snprintf(codec->tree->item_key, sizeof codec->tree->item_key, "%u", key);
}

void lf_codec_key(lf_codec_t *codec, uint32_t *key)
{
    lf_codec_u32(codec, LF_HIDDEN, key);
    lf_codec_name_item(codec, *key);
}

static json_t *number_json(const void *value, size_t size, lf_codec_form_t form)
{
    union {
        uint64_t u64;
        int64_t i64;
        int32_t i32;
        double f64;
        float f32;
    } number = {0};
    memcpy(&number, value, size);

    switch (form) {
    case LF_FORM_UNSIGNED:
        return number.u64 <= INT64_MAX ? json_integer((json_int_t)number.u64)
                                       : json_real((double)number.u64);
    case LF_FORM_SIGNED:
        return json_integer(size == sizeof number.i32 ? number.i32 : number.i64);
    case LF_FORM_REAL:
        return lf_json_number(size == sizeof number.f32 ? number.f32 : number.f64);
    case LF_FORM_ID:
        return lf_json_id((uint32_t)number.u64);
    }
    LF_UNREACHABLE();
}

void lf_codec_emit(lf_codec_t *codec, const char *key, const void *value, size_t size,
                   lf_codec_form_t form)
{
    if (codec->mode == LF_CODEC_WRITE)
        lf_write_bytes(codec->writer, value, size);
    else
        lf_codec_show(codec, key, number_json(value, size, form));
}

void lf_codec_bool(lf_codec_t *codec, const char *key, bool *value)
{
    uint32_t word = *value;
    lf_codec_u32(codec, LF_HIDDEN, &word);
    if (lf_codec_reads(codec))
        *value = word != 0;
    LF_SHOW(codec, key, json_boolean(*value));
}

void lf_codec_bool8(lf_codec_t *codec, const char *key, bool *value)
{
    uint8_t byte = *value;
    lf_codec_u8(codec, LF_HIDDEN, &byte);
    if (lf_codec_reads(codec))
        *value = byte != 0;
    LF_SHOW(codec, key, json_boolean(*value));
}

// Bytes that are stored as they lie in memory.
static inline void verbatim(lf_codec_t *codec, void *value, size_t size)
{
    if (lf_codec_reads(codec)) {
        const uint8_t *bytes = lf_read_bytes(&codec->reader, size);
        if (bytes)
            memcpy(value, bytes, size);
    } else if (codec->mode == LF_CODEC_WRITE) {
        lf_write_bytes(codec->writer, value, size);
    }
}

void lf_codec_vec3(lf_codec_t *codec, const char *key, lf_vec3_t *vector)
{
    verbatim(codec, vector, sizeof *vector);
    LF_SHOW(codec, key, lf_json_vec3(*vector));
}

void lf_codec_position(lf_codec_t *codec, const char *key, lf_position_t *position)
{
    _Static_assert(sizeof *position == 32, "a cell, x y z, and w x y z, with no padding");
    verbatim(codec, position, sizeof *position);
    LF_SHOW(codec, key, lf_json_position(position));
}

void lf_codec_packed(lf_codec_t *codec, const char *key, uint32_t *value)
{
    uint16_t first = (uint16_t)(*value < PACKED_IS_LONG ? *value : *value >> 16 | PACKED_IS_LONG);
    uint16_t second = (uint16_t)*value;
    lf_codec_u16(codec, LF_HIDDEN, &first);
    if (first & PACKED_IS_LONG)
        lf_codec_u16(codec, LF_HIDDEN, &second);
    if (lf_codec_reads(codec))
        *value = first & PACKED_IS_LONG ? (uint32_t)(first - PACKED_IS_LONG) << 16 | second : first;
    LF_SHOW(codec, key, json_integer(*value));
}

void lf_codec_record(lf_codec_t *codec, const char *key, uint32_t *id, uint32_t base)
{
    uint32_t distance = *id ? *id - base : 0;
    lf_codec_packed(codec, LF_HIDDEN, &distance);
    if (lf_codec_reads(codec))
        *id = distance ? base + distance : 0;
    LF_SHOW(codec, key, lf_json_id(*id));
}

void lf_codec_constant(lf_codec_t *codec, uint32_t value)
{
    lf_codec_u32(codec, LF_HIDDEN, &value);
}

void lf_codec_align(lf_codec_t *codec)
{
    if (lf_codec_reads(codec))
        lf_read_align(&codec->reader);
    else if (codec->mode == LF_CODEC_WRITE)
        lf_write_zeros(codec->writer, (codec->start - codec->writer->size) & 3);
}

void lf_codec_count(lf_codec_t *codec, uint32_t *count, size_t size)
{
    LF_ASSERT((uint64_t)*count >> 8 * size == 0);
    verbatim(codec, count, size);
}

void *lf_codec_allocate(lf_codec_t *codec, uint32_t *count, size_t item_size)
{
    const size_t stored_size = LF_MAX(SMALLEST_ITEM_BYTES, item_size / GREATEST_GROWTH);
    if (lf_reader_holds(&codec->reader, *count, stored_size))
        return lf_arena_alloc(codec->arena, *count, item_size);
    *count = 0;
    return NULL;
}
