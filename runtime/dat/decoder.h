// What the decoders of all record types share. Private to this folder.
//
// A decoder reads straight on and never checks for failure: after the first fault every value
// reads as zero and every list as empty, and lf_dat_decode() reports that fault at the end.
#pragma once

#include "base/reader.h"
#include "dat/record.h"

// The stored sizes of common things.
enum {
    LF_STORED_VEC3 = 12,
    LF_STORED_SPHERE = 16,
    LF_STORED_FRAME = 28,
};

typedef struct lf_decoder {
    lf_reader_t reader;
    lf_arena_t *arena;
    uint32_t id;       // as the directory has it
    bool solid_only;   // of a mesh, pass over what is only drawn
    const char *fault; // the first, unless the bytes ran out before it
} lf_decoder_t;

// Fails the record with `fault` unless the condition holds.
static inline void lf_decode_require(lf_decoder_t *in, bool condition, const char *fault)
{
    if (condition || in->reader.failed)
        return;
    in->fault = fault;
    lf_reader_fail(&in->reader);
}

static inline uint8_t lf_decode_u8(lf_decoder_t *in)
{
    return lf_read_u8(&in->reader);
}

static inline uint16_t lf_decode_u16(lf_decoder_t *in)
{
    return lf_read_u16(&in->reader);
}

static inline uint32_t lf_decode_u32(lf_decoder_t *in)
{
    return lf_read_u32(&in->reader);
}

static inline float lf_decode_f32(lf_decoder_t *in)
{
    const float value = lf_read_f32(&in->reader);
    lf_decode_require(in, isfinite(value), "a number is not finite");
    return value;
}

static inline void lf_decode_skip(lf_decoder_t *in, size_t size)
{
    lf_read_bytes(&in->reader, size);
}

uint32_t lf_decode_own_id(lf_decoder_t *in);
uint32_t lf_decode_packed_count(lf_decoder_t *in);
lf_vec3_t lf_decode_vec3(lf_decoder_t *in);
lf_frame_t lf_decode_frame(lf_decoder_t *in);
lf_sphere_t lf_decode_sphere(lf_decoder_t *in);

// Zeroed room for `*count` items, if the bytes left can hold them at `stored_size` or more each.
// If they cannot, the record fails and `*count` becomes 0.
void *lf_decode_room(lf_decoder_t *in, uint32_t *count, size_t stored_size, size_t size);

// A copy of `count` items that are stored as they lie in memory; NULL if the record fails.
const void *lf_decode_plain(lf_decoder_t *in, uint32_t count, size_t size);

// Reads a u32 count and skips that many items.
void lf_decode_skip_list(lf_decoder_t *in, size_t stored_size);

// Points `list` at `count` results of `decode(in)`.
#define LF_DECODE_ITEMS(in, list, count, stored_size, decode)                                      \
    do {                                                                                           \
        __typeof__(decode(in)) *items = lf_decode_room(in, &(count), stored_size, sizeof *items);  \
        for (uint32_t item = 0; item < (count); item++)                                            \
            items[item] = decode(in);                                                              \
        (list) = items;                                                                            \
    } while (0)

// The same, after reading `count` as a u32.
#define LF_DECODE_LIST(in, list, count, stored_size, decode)                                       \
    do {                                                                                           \
        (count) = lf_decode_u32(in);                                                               \
        LF_DECODE_ITEMS(in, list, count, stored_size, decode);                                     \
    } while (0)

// Parts that more than one file decodes.
lf_dat_hook_t lf_decode_hook(lf_decoder_t *in);
lf_dat_pose_t lf_decode_pose(lf_decoder_t *in, uint32_t part_count);
const lf_dat_bsp_t *lf_decode_cell_bsp(lf_decoder_t *in);
const lf_dat_bsp_t *lf_decode_physics_bsp(lf_decoder_t *in, uint32_t polygon_count);
lf_dat_drawing_t lf_decode_drawing_bsp(lf_decoder_t *in, uint32_t polygon_count);

// Each fills a zeroed record.
void lf_decode_gfxobj(lf_decoder_t *in, lf_dat_gfxobj_t *gfxobj);
void lf_decode_environment(lf_decoder_t *in, lf_dat_environment_t *environment);
void lf_decode_degrade(lf_decoder_t *in, lf_dat_degrade_t *degrade);
void lf_decode_setup(lf_decoder_t *in, lf_dat_setup_t *setup);
void lf_decode_animation(lf_decoder_t *in, lf_dat_animation_t *animation);
void lf_decode_motion_table(lf_decoder_t *in, lf_dat_motion_table_t *table);
void lf_decode_palette(lf_decoder_t *in, lf_dat_palette_t *palette);
void lf_decode_surface_texture(lf_decoder_t *in, lf_dat_surface_texture_t *levels);
void lf_decode_texture(lf_decoder_t *in, lf_dat_texture_t *texture);
void lf_decode_surface(lf_decoder_t *in, lf_dat_surface_t *surface);
void lf_decode_wave(lf_decoder_t *in, lf_dat_wave_t *wave);
void lf_decode_sound_table(lf_decoder_t *in, lf_dat_sound_table_t *table);
void lf_decode_emitter(lf_decoder_t *in, lf_dat_emitter_t *emitter);
void lf_decode_script(lf_decoder_t *in, lf_dat_script_t *script);
void lf_decode_script_table(lf_decoder_t *in, lf_dat_script_table_t *table);
void lf_decode_scene(lf_decoder_t *in, lf_dat_scene_t *scene);
void lf_decode_region(lf_decoder_t *in, lf_dat_region_t *region);
void lf_decode_landblock(lf_decoder_t *in, lf_dat_landblock_t *landblock);
void lf_decode_landblock_info(lf_decoder_t *in, lf_dat_landblock_info_t *info);
void lf_decode_env_cell(lf_decoder_t *in, lf_dat_env_cell_t *cell);
