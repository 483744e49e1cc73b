#include "demo/paint/texture.h"

#include "dat/surface.h"
#include "demo/pack.h"

enum {
    PALETTE_IDS = LF_DAT_PALETTE << 24,
    TEXTURE_IDS = LF_DAT_TEXTURE << 24,
    TWO_DIMENSIONS = 2, // a SurfaceTexture's kind
    HOLE_INDICES = 8,   // On a clip map, palette indices under this are holes.
};

typedef struct format {
    uint32_t number;
    int size;      // bytes a pixel
    int shifts[4]; // where each of them lies in 0xAARRGGBB
} format_t;

static const format_t R8G8B8 = {LF_DAT_R8G8B8, 3, {0, 8, 16}};
static const format_t A8R8G8B8 = {LF_DAT_A8R8G8B8, 4, {0, 8, 16, 24}};
static const format_t INDEX16 = {LF_DAT_INDEX16, 2, {0}};
static const format_t LANDSCAPE_RGB = {LF_DAT_LANDSCAPE_RGB, 3, {16, 8, 0}};
static const format_t LANDSCAPE_ALPHA = {LF_DAT_LANDSCAPE_ALPHA, 1, {24}};

static size_t pixel_count(const lf_painting_t *painting)
{
    return (size_t)painting->width * painting->height;
}

// Adds the SurfaceTexture, and the Texture up to its pixels.
static lf_writer_t *start_texture(lf_builder_t *builder, uint32_t number,
                                  const lf_painting_t *painting, const format_t *format)
{
    const uint32_t category = 0;
    lf_writer_t *levels = lf_builder_portal(builder, lf_picture_surface_texture(number));
    lf_write_u32(levels, category);
    lf_write_u8(levels, TWO_DIMENSIONS);
    LF_PACK_U32(levels, 1, TEXTURE_IDS | number);

    lf_writer_t *texture = lf_builder_portal(builder, TEXTURE_IDS | number);
    LF_PACK_U32(texture, category, painting->width, painting->height, format->number);
    lf_pack_count(texture, pixel_count(painting) * format->size);
    return texture;
}

static void add_texture(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting,
                        const format_t *format)
{
    lf_writer_t *texture = start_texture(builder, number, painting, format);
    uint8_t *byte = lf_write_zeros(texture, pixel_count(painting) * format->size);
    for (size_t i = 0; i < pixel_count(painting); i++) {
        const lf_paint_t pixel = painting->pixels[i];
        const uint32_t argb = (uint32_t)lf_paint_byte(pixel.alpha) << 24 | lf_paint_rgb(pixel);
        for (int k = 0; k < format->size; k++)
            *byte++ = (uint8_t)(argb >> format->shifts[k]);
    }
}

static void add_indexed_texture(lf_builder_t *builder, uint32_t number,
                                const lf_painting_t *painting, const uint16_t *indices,
                                uint32_t palette_id)
{
    lf_writer_t *texture = start_texture(builder, number, painting, &INDEX16);
    lf_write_bytes(texture, indices, pixel_count(painting) * sizeof *indices);
    lf_write_u32(texture, palette_id);
}

// Clip maps are indexed because those pass a gentler alpha test, so far foliage stays full.
static void add_clip_map(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting)
{
    uint32_t palette[LF_PALETTE_COLOURS] = {0};
    uint16_t used = HOLE_INDICES;
    uint16_t *index_of = lf_alloc_array(1 << 15, sizeof *index_of); // by five bits a channel
    uint16_t *indices = lf_alloc_array(pixel_count(painting), sizeof *indices);
    for (size_t i = 0; i < pixel_count(painting); i++) {
        if (painting->pixels[i].alpha < 0.5f)
            continue;
        const uint32_t rgb = lf_paint_rgb(painting->pixels[i]);
        const uint32_t key = (rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F);
        if (!index_of[key]) {
            LF_ASSERT(used < LF_PALETTE_COLOURS);
            palette[used] = rgb;
            index_of[key] = used++;
        }
        indices[i] = index_of[key];
    }
    lf_picture_add_palette(builder, PALETTE_IDS | number, palette);
    add_indexed_texture(builder, number, painting, indices, PALETTE_IDS | number);
    free(indices);
    free(index_of);
}

static void add_surface(lf_builder_t *builder, uint32_t number, lf_finish_t finish,
                        float luminosity)
{
    static const uint32_t types[] = {
        [LF_FINISH_OPAQUE] = LF_DAT_SURFACE_IMAGE,
        [LF_FINISH_CLIPPED] = LF_DAT_SURFACE_CLIP_MAP,
        [LF_FINISH_BLENDED] = LF_DAT_SURFACE_IMAGE | LF_DAT_SURFACE_ALPHA,
        [LF_FINISH_ADDITIVE] =
            LF_DAT_SURFACE_IMAGE | LF_DAT_SURFACE_ALPHA | LF_DAT_SURFACE_ADDITIVE,
    };
    const uint32_t default_palette = 0;
    const float translucency = 0, diffuse = 1;
    lf_writer_t *surface = lf_builder_portal(builder, lf_picture_surface(number));
    LF_PACK_U32(surface, types[finish], lf_picture_surface_texture(number), default_palette);
    LF_PACK_F32(surface, translucency, luminosity, diffuse);
}

void lf_picture_add(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting,
                    lf_finish_t finish, float luminosity)
{
    if (finish == LF_FINISH_CLIPPED)
        add_clip_map(builder, number, painting);
    else
        add_texture(builder, number, painting, finish == LF_FINISH_OPAQUE ? &R8G8B8 : &A8R8G8B8);
    add_surface(builder, number, finish, luminosity);
}

void lf_picture_add_indexed(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting,
                            const uint16_t *indices, uint32_t palette_id)
{
    add_indexed_texture(builder, number, painting, indices, palette_id);
    add_surface(builder, number, LF_FINISH_OPAQUE, 0);
}

void lf_picture_add_ground(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting)
{
    add_texture(builder, number, painting, &LANDSCAPE_RGB);
}

void lf_picture_add_mask(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting)
{
    add_texture(builder, number, painting, &LANDSCAPE_ALPHA);
}

void lf_picture_add_plain(lf_builder_t *builder, uint32_t number, uint32_t rgb)
{
    const float translucency = 0, luminosity = 0, diffuse = 1;
    lf_writer_t *surface = lf_builder_portal(builder, lf_picture_surface(number));
    lf_write_u32(surface, LF_DAT_SURFACE_COLOUR);
    lf_pack_colour(surface, rgb);
    LF_PACK_F32(surface, translucency, luminosity, diffuse);
}

void lf_picture_add_palette(lf_builder_t *builder, uint32_t id,
                            const uint32_t rgb[LF_PALETTE_COLOURS])
{
    lf_writer_t *palette = lf_builder_portal(builder, id);
    lf_write_u32(palette, LF_PALETTE_COLOURS);
    for (int i = 0; i < LF_PALETTE_COLOURS; i++)
        lf_pack_colour(palette, rgb[i]);
}
