#include "dat/surface.h"

#include "dat/decoder.h"

void lf_decode_palette(lf_decoder_t *in, lf_dat_palette_t *palette)
{
    palette->id = lf_decode_own_id(in);
    palette->colour_count = lf_decode_u32(in);
    palette->colours = lf_decode_plain(in, palette->colour_count, sizeof *palette->colours);
}

void lf_decode_surface_texture(lf_decoder_t *in, lf_dat_surface_texture_t *levels)
{
    levels->id = lf_decode_own_id(in);
    lf_decode_u32(in); // its category
    lf_decode_u8(in);  // its kind, always a flat picture
    levels->level_count = lf_decode_u32(in);
    levels->levels = lf_decode_plain(in, levels->level_count, sizeof *levels->levels);
}

void lf_decode_texture(lf_decoder_t *in, lf_dat_texture_t *texture)
{
    texture->id = lf_decode_own_id(in);
    lf_decode_u32(in); // its category
    texture->width = lf_decode_u32(in);
    texture->height = lf_decode_u32(in);
    texture->format = lf_decode_u32(in);
    texture->size = lf_decode_u32(in);
    texture->bytes = lf_decode_plain(in, texture->size, 1);
    if (lf_dat_texture_is_indexed(texture))
        texture->palette = lf_decode_u32(in);
}

void lf_decode_surface(lf_decoder_t *in, lf_dat_surface_t *surface)
{
    surface->flags = lf_decode_u32(in);
    if (surface->flags & (LF_DAT_SURFACE_IMAGE | LF_DAT_SURFACE_CLIP_MAP)) {
        surface->surface_texture = lf_decode_u32(in);
        surface->palette = lf_decode_u32(in);
    } else {
        surface->colour = lf_decode_u32(in);
    }
    surface->translucency = lf_decode_f32(in);
    surface->luminosity = lf_decode_f32(in);
    surface->diffuse = lf_decode_f32(in);
}

bool lf_dat_surface_is_translucent(const lf_dat_surface_t *surface)
{
    return surface->flags & LF_DAT_SURFACE_TRANSLUCENT || surface->translucency > LF_EPSILON;
}

lf_status_t lf_dat_load_finest_texture(const lf_dat_t *dat, uint32_t surface_texture,
                                       lf_arena_t *arena, lf_dat_texture_t *texture,
                                       lf_error_t *error)
{
    lf_dat_surface_texture_t levels;
    lf_status_t status = lf_dat_load_surface_texture(dat, surface_texture, arena, &levels, error);
    if (status != LF_OK)
        return status;
    for (uint32_t i = 0; i < levels.level_count; i++) {
        status = lf_dat_load_texture(dat, levels.levels[i], arena, texture, error);
        if (status != LF_NOT_FOUND)
            return status;
    }
    return lf_fail(error, LF_NOT_FOUND, "%s has none of the textures that 0x%08X lists",
                   lf_dat_path(dat, LF_DAT_PORTAL), surface_texture);
}
