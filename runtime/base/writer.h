// Writes little-endian, unaligned values to a buffer that grows. A zeroed one is empty and ready;
// set `size` to 0 to use it again.
#pragma once

#include <stdint.h>

#include "base/array.h"

typedef struct lf_writer {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
} lf_writer_t;

// Appends `size` zeros, and gives their address, which holds until the next write.
static inline uint8_t *lf_write_zeros(lf_writer_t *writer, size_t size)
{
    writer->bytes = lf_array_grow(writer->bytes, writer->size + size, &writer->capacity, 1);
    writer->size += size;
    return memset(writer->bytes + writer->size - size, 0, size);
}

static inline void lf_write_bytes(lf_writer_t *writer, const void *bytes, size_t size)
{
    if (size)
        memcpy(lf_write_zeros(writer, size), bytes, size);
}

// Pads with zeros to a multiple of four bytes from the start.
static inline void lf_write_align(lf_writer_t *writer)
{
    lf_write_zeros(writer, -writer->size & 3);
}

static inline void lf_writer_free(lf_writer_t *writer)
{
    free(writer->bytes);
    *writer = (lf_writer_t){0};
}

#define LF_DEFINE_WRITE(name, type)                                                                \
    static inline void lf_write_##name(lf_writer_t *writer, type value)                            \
    {                                                                                              \
        lf_write_bytes(writer, &value, sizeof value);                                              \
    }

// lf_write_u8(writer, value), lf_write_u16(writer, value) and so on.
LF_DEFINE_WRITE(u8, uint8_t)
LF_DEFINE_WRITE(u16, uint16_t)
LF_DEFINE_WRITE(u32, uint32_t)
LF_DEFINE_WRITE(u64, uint64_t)
LF_DEFINE_WRITE(i16, int16_t)
LF_DEFINE_WRITE(i32, int32_t)
LF_DEFINE_WRITE(f32, float)
LF_DEFINE_WRITE(f64, double)
#undef LF_DEFINE_WRITE
