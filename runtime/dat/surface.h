// What polygons look like. A Surface is a colour or names a SurfaceTexture, which lists Textures;
// an indexed Texture names a Palette. Colours are 0xAARRGGBB. dat.h says how records load, and
// image.h turns a Texture into a picture.
#pragma once

#include "dat/dat.h"

enum {
    LF_DAT_MAX_TEXTURE_SIDE = 4096,
};

enum {
    LF_DAT_SURFACE_COLOUR = 1,
    LF_DAT_SURFACE_IMAGE = 2,
    LF_DAT_SURFACE_CLIP_MAP = 4,
    LF_DAT_SURFACE_TRANSLUCENT = 0x10, // not always set: ask lf_dat_surface_is_translucent()
    LF_DAT_SURFACE_ALPHA = 0x100,
    LF_DAT_SURFACE_ADDITIVE = 0x10000,
};

typedef struct lf_dat_surface {
    uint32_t flags;
    uint32_t surface_texture; // 0 for a plain colour
    uint32_t palette;         // 0 in retail
    uint32_t colour;
    float translucency, luminosity, diffuse;
} lf_dat_surface_t;

bool lf_dat_surface_is_translucent(const lf_dat_surface_t *surface);

typedef struct lf_dat_surface_texture {
    uint32_t id;
    uint32_t level_count;
    const uint32_t *levels; // Textures, the finest first
} lf_dat_surface_texture_t;

typedef enum lf_dat_format {
    LF_DAT_R8G8B8 = 20,
    LF_DAT_A8R8G8B8 = 21,
    LF_DAT_R5G6B5 = 23,
    LF_DAT_A4R4G4B4 = 26,
    LF_DAT_A8 = 28,
    LF_DAT_P8 = 41,
    LF_DAT_INDEX16 = 101,
    LF_DAT_LANDSCAPE_RGB = 243,
    LF_DAT_LANDSCAPE_ALPHA = 244,
    LF_DAT_JPEG = 500,
    LF_DAT_DXT1 = 0x31545844,
    LF_DAT_DXT3 = 0x33545844,
    LF_DAT_DXT5 = 0x35545844,
} lf_dat_format_t;

// The format, the sides and the size are checked against each other by lf_dat_texture_image().
typedef struct lf_dat_texture {
    uint32_t id;
    uint32_t width, height; // 0 for JPEG
    lf_dat_format_t format;
    uint32_t size;
    const uint8_t *bytes;
    uint32_t palette; // the default one of P8 and INDEX16, else 0
} lf_dat_texture_t;

static inline bool lf_dat_texture_is_indexed(const lf_dat_texture_t *texture)
{
    return texture->format == LF_DAT_P8 || texture->format == LF_DAT_INDEX16;
}

typedef struct lf_dat_palette {
    uint32_t id;
    uint32_t colour_count; // 2048 in retail
    const uint32_t *colours;
} lf_dat_palette_t;

lf_status_t lf_dat_load_surface(const lf_dat_t *dat, uint32_t id, lf_dat_surface_t *surface,
                                lf_error_t *error);
lf_status_t lf_dat_load_palette(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                lf_dat_palette_t *palette, lf_error_t *error);
lf_status_t lf_dat_load_surface_texture(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                        lf_dat_surface_texture_t *levels, lf_error_t *error);

// From the high-resolution file, if the portal file lacks it.
lf_status_t lf_dat_load_texture(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                lf_dat_texture_t *texture, lf_error_t *error);

// The finest Texture of a SurfaceTexture that the files hold.
lf_status_t lf_dat_load_finest_texture(const lf_dat_t *dat, uint32_t surface_texture,
                                       lf_arena_t *arena, lf_dat_texture_t *texture,
                                       lf_error_t *error);
