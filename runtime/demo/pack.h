// The values that DAT records are made of, beyond the plain numbers of base/writer.h.
#pragma once

#include "base/assert.h"
#include "base/writer.h"
#include "geom/vec.h"

static inline void lf_pack_vec3(lf_writer_t *record, lf_vec3_t vector)
{
    lf_write_bytes(record, &vector, sizeof vector);
}

static inline void lf_pack_frame(lf_writer_t *record, lf_frame_t frame)
{
    lf_write_bytes(record, &frame, sizeof frame);
}

static inline void lf_pack_plane(lf_writer_t *record, lf_plane_t plane)
{
    lf_write_bytes(record, &plane, sizeof plane);
}

static inline void lf_pack_sphere(lf_writer_t *record, lf_sphere_t sphere)
{
    lf_write_bytes(record, &sphere, sizeof sphere);
}

// The 32-bit length of a list.
static inline void lf_pack_count(lf_writer_t *record, size_t count)
{
    lf_write_u32(record, (uint32_t)count);
}

// The length of a list in one or two bytes, as a GfxObj stores it.
static inline void lf_pack_short_count(lf_writer_t *record, size_t count)
{
    LF_ASSERT(count < 0x4000);
    if (count >= 0x80)
        lf_write_u8(record, (uint8_t)(0x80 | count >> 8));
    lf_write_u8(record, (uint8_t)count);
}

// 0xRRGGBB as an opaque colour.
static inline void lf_pack_colour(lf_writer_t *record, uint32_t rgb)
{
    lf_write_u32(record, 0xFF000000 | rgb);
}

static inline void lf_pack_text(lf_writer_t *record, const char *text)
{
    lf_write_u16(record, (uint16_t)strlen(text));
    lf_write_bytes(record, text, strlen(text));
    lf_write_align(record);
}

// Several values in a row: LF_PACK_U32(record, width, height).
#define LF_PACK_U32(record, ...) LF_PACK_ALL(record, uint32_t, __VA_ARGS__)
#define LF_PACK_F32(record, ...) LF_PACK_ALL(record, float, __VA_ARGS__)
#define LF_PACK_ALL(record, type, ...)                                                             \
    lf_write_bytes(record, (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}))
