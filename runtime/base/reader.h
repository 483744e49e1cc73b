// Reads little-endian, unaligned values from bytes that cannot be trusted. Reading past the end
// gives zeros and sets `failed` for good, so a parser checks once, at its end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Landfall needs a little-endian machine");

typedef struct lf_reader {
    const uint8_t *bytes;
    size_t size;
    size_t at;
    bool failed;
} lf_reader_t;

static inline lf_reader_t lf_reader(const void *bytes, size_t size)
{
    return (lf_reader_t){.bytes = bytes, .size = size};
}

static inline size_t lf_reader_left(const lf_reader_t *reader)
{
    return reader->size - reader->at;
}

static inline void lf_reader_fail(lf_reader_t *reader)
{
    reader->failed = true;
    reader->at = reader->size;
}

// Whether `count` items of at least `item_size` bytes can follow. Ask before allocating for them.
static inline bool lf_reader_holds(lf_reader_t *reader, size_t count, size_t item_size)
{
    if (count > lf_reader_left(reader) / item_size)
        lf_reader_fail(reader);
    return !reader->failed;
}

// The next `size` bytes, in place; NULL if there are fewer.
static inline const uint8_t *lf_read_bytes(lf_reader_t *reader, size_t size)
{
    if (!lf_reader_holds(reader, size, 1))
        return NULL;
    reader->at += size;
    return reader->bytes + reader->at - size;
}

// Skips to a multiple of four bytes from the start.
static inline void lf_read_align(lf_reader_t *reader)
{
    lf_read_bytes(reader, -reader->at & 3);
}

#define LF_DEFINE_READ(name, type)                                                                 \
    static inline type lf_read_##name(lf_reader_t *reader)                                         \
    {                                                                                              \
        type value = 0;                                                                            \
        const uint8_t *bytes = lf_read_bytes(reader, sizeof value);                                \
        if (bytes)                                                                                 \
            memcpy(&value, bytes, sizeof value);                                                   \
        return value;                                                                              \
    }

// lf_read_u8(reader), lf_read_u16(reader) and so on.
LF_DEFINE_READ(u8, uint8_t)
LF_DEFINE_READ(u16, uint16_t)
LF_DEFINE_READ(u32, uint32_t)
LF_DEFINE_READ(u64, uint64_t)
LF_DEFINE_READ(i16, int16_t)
LF_DEFINE_READ(i32, int32_t)
LF_DEFINE_READ(f32, float)
LF_DEFINE_READ(f64, double)
#undef LF_DEFINE_READ
