#include "dat/decoder.h"

uint32_t lf_decode_own_id(lf_decoder_t *in)
{
    lf_decode_require(in, lf_decode_u32(in) == in->id, "it begins with another record's id");
    return in->id;
}

// One, two or four bytes, as the top bits of the first say.
uint32_t lf_decode_packed_count(lf_decoder_t *in)
{
    const uint32_t first = lf_decode_u8(in);
    if (first < 0x80)
        return first;
    const uint32_t high = (first & 0x3F) << 8 | lf_decode_u8(in);
    return first < 0xC0 ? high : high << 16 | lf_decode_u16(in);
}

lf_vec3_t lf_decode_vec3(lf_decoder_t *in)
{
    lf_vec3_t vector;
    vector.x = lf_decode_f32(in);
    vector.y = lf_decode_f32(in);
    vector.z = lf_decode_f32(in);
    return vector;
}

lf_frame_t lf_decode_frame(lf_decoder_t *in)
{
    const lf_vec3_t origin = lf_decode_vec3(in);
    const float w = lf_decode_f32(in);
    const lf_vec3_t axis = lf_decode_vec3(in);
    return (lf_frame_t){origin, {w, axis.x, axis.y, axis.z}};
}

lf_sphere_t lf_decode_sphere(lf_decoder_t *in)
{
    const lf_vec3_t centre = lf_decode_vec3(in);
    return (lf_sphere_t){centre, lf_decode_f32(in)};
}

void *lf_decode_room(lf_decoder_t *in, uint32_t *count, size_t stored_size, size_t size)
{
    if (!lf_reader_holds(&in->reader, *count, stored_size))
        *count = 0;
    return lf_arena_alloc(in->arena, *count, size);
}

const void *lf_decode_plain(lf_decoder_t *in, uint32_t count, size_t size)
{
    const uint8_t *bytes = lf_read_bytes(&in->reader, count * size);
    return bytes ? lf_arena_copy(in->arena, bytes, count * size) : NULL;
}

void lf_decode_skip_list(lf_decoder_t *in, size_t stored_size)
{
    lf_decode_skip(in, lf_decode_u32(in) * stored_size);
}
