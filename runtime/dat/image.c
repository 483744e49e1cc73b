#include "dat/image.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include "base/reader.h"
#include "base/writer.h"

enum {
    BLOCK_SIDE = 4, // of the DXT formats
    BLOCK_PIXELS = BLOCK_SIDE * BLOCK_SIDE,
};

// 0 for a format that is not read.
static unsigned bits_per_pixel(lf_dat_format_t format)
{
    switch (format) {
    case LF_DAT_DXT1:
        return 4;
    case LF_DAT_DXT3:
    case LF_DAT_DXT5:
    case LF_DAT_A8:
    case LF_DAT_LANDSCAPE_ALPHA:
    case LF_DAT_P8:
        return 8;
    case LF_DAT_R5G6B5:
    case LF_DAT_A4R4G4B4:
    case LF_DAT_INDEX16:
        return 16;
    case LF_DAT_R8G8B8:
    case LF_DAT_LANDSCAPE_RGB:
        return 24;
    case LF_DAT_A8R8G8B8:
        return 32;
    default:
        return 0;
    }
}

static bool is_in_blocks(lf_dat_format_t format)
{
    return format == LF_DAT_DXT1 || format == LF_DAT_DXT3 || format == LF_DAT_DXT5;
}

static lf_rgba_t from_565(unsigned bits)
{
    const unsigned r = bits >> 11, g = bits >> 5 & 63, b = bits & 31;
    return (lf_rgba_t){(uint8_t)(r << 3 | r >> 2), (uint8_t)(g << 2 | g >> 4),
                       (uint8_t)(b << 3 | b >> 2), 255};
}

static lf_rgba_t from_palette(const lf_dat_palette_t *palette, unsigned index)
{
    return lf_rgba_from_colour(index < palette->colour_count ? palette->colours[index] : 0);
}

static lf_rgba_t decode_pixel(lf_dat_format_t format, const uint8_t *p,
                              const lf_dat_palette_t *palette)
{
    switch (format) {
    case LF_DAT_R8G8B8:
        return (lf_rgba_t){p[2], p[1], p[0], 255};
    case LF_DAT_A8R8G8B8:
        return (lf_rgba_t){p[2], p[1], p[0], p[3]};
    case LF_DAT_LANDSCAPE_RGB:
        return (lf_rgba_t){p[0], p[1], p[2], 255};
    case LF_DAT_R5G6B5:
        return from_565(p[0] | p[1] << 8);
    case LF_DAT_A4R4G4B4:
        return (lf_rgba_t){(uint8_t)((p[1] & 15) * 17), (uint8_t)((p[0] >> 4) * 17),
                           (uint8_t)((p[0] & 15) * 17), (uint8_t)((p[1] >> 4) * 17)};
    case LF_DAT_P8:
        return from_palette(palette, p[0]);
    case LF_DAT_INDEX16:
        return from_palette(palette, p[0] | p[1] << 8);
    default:
        return (lf_rgba_t){p[0], p[0], p[0], 255};
    }
}

static uint8_t mix(unsigned a, unsigned a_parts, unsigned b, unsigned b_parts)
{
    return (uint8_t)((a * a_parts + b * b_parts) / (a_parts + b_parts));
}

// `a_parts` of one colour to one part of the other.
static lf_rgba_t mix_colours(lf_rgba_t a, unsigned a_parts, lf_rgba_t b)
{
    return (lf_rgba_t){mix(a.r, a_parts, b.r, 1), mix(a.g, a_parts, b.g, 1),
                       mix(a.b, a_parts, b.b, 1), 255};
}

static void decode_block_colours(lf_reader_t *reader, bool may_be_clear, lf_rgba_t *pixels)
{
    const uint16_t first = lf_read_u16(reader);
    const uint16_t second = lf_read_u16(reader);
    lf_rgba_t choices[4] = {from_565(first), from_565(second)};
    if (may_be_clear && first <= second) {
        choices[2] = mix_colours(choices[0], 1, choices[1]);
    } else {
        choices[2] = mix_colours(choices[0], 2, choices[1]);
        choices[3] = mix_colours(choices[1], 2, choices[0]);
    }
    const uint32_t selectors = lf_read_u32(reader);
    for (int i = 0; i < BLOCK_PIXELS; i++)
        pixels[i] = choices[selectors >> 2 * i & 3];
}

static uint8_t dxt5_alpha(uint64_t bits, int pixel)
{
    const uint8_t first = (uint8_t)bits, second = (uint8_t)(bits >> 8);
    const unsigned selector = bits >> (16 + 3 * pixel) & 7;
    if (selector < 2)
        return selector ? second : first;
    if (first > second)
        return mix(first, 8 - selector, second, selector - 1);
    if (selector < 6)
        return mix(first, 6 - selector, second, selector - 1);
    return selector == 6 ? 0 : 255;
}

static void decode_block(lf_dat_format_t format, lf_reader_t *reader, lf_rgba_t *pixels)
{
    const uint64_t alphas = format == LF_DAT_DXT1 ? 0 : lf_read_u64(reader);
    decode_block_colours(reader, format == LF_DAT_DXT1, pixels);
    for (int i = 0; format != LF_DAT_DXT1 && i < BLOCK_PIXELS; i++)
        pixels[i].a =
            (uint8_t)(format == LF_DAT_DXT3 ? (alphas >> 4 * i & 15) * 17 : dxt5_alpha(alphas, i));
}

static void decode_blocks(const lf_dat_texture_t *texture, const lf_image_t *image)
{
    lf_reader_t reader = lf_reader(texture->bytes, texture->size);
    for (uint32_t top = 0; top < image->height; top += BLOCK_SIDE) {
        for (uint32_t left = 0; left < image->width; left += BLOCK_SIDE) {
            lf_rgba_t block[BLOCK_PIXELS];
            decode_block(texture->format, &reader, block);
            const size_t columns = LF_MIN(BLOCK_SIDE, image->width - left);
            for (uint32_t row = 0; row < BLOCK_SIDE && top + row < image->height; row++)
                memcpy(&image->pixels[(top + row) * image->width + left], &block[row * BLOCK_SIDE],
                       columns * sizeof *block);
        }
    }
}

static lf_status_t check_sides(uint32_t id, uint32_t width, uint32_t height, lf_error_t *error)
{
    if (width && height && LF_MAX(width, height) <= LF_DAT_MAX_TEXTURE_SIDE)
        return LF_OK;
    return lf_fail(error, LF_CORRUPT, "texture 0x%08X is %u by %u; a side must be 1 to %d", id,
                   width, height, LF_DAT_MAX_TEXTURE_SIDE);
}

static lf_status_t decode_jpeg(const lf_dat_texture_t *texture, lf_arena_t *arena,
                               lf_image_t *image, lf_error_t *error)
{
    // stb would go by the content, and read any of its other formats.
    const bool is_jpeg = texture->size >= 2 && memcmp(texture->bytes, "\xFF\xD8", 2) == 0;
    const int size = (int)texture->size;
    int width, height;
    if (!is_jpeg || !stbi_info_from_memory(texture->bytes, size, &width, &height, NULL))
        return lf_fail(error, LF_CORRUPT, "texture 0x%08X is not a JPEG", texture->id);
    const lf_status_t status = check_sides(texture->id, width, height, error);
    if (status != LF_OK)
        return status;

    void *pixels = stbi_load_from_memory(texture->bytes, size, &width, &height, NULL, 4);
    if (!pixels)
        return lf_fail(error, LF_CORRUPT, "texture 0x%08X is a damaged JPEG", texture->id);
    *image = (lf_image_t){width, height,
                          lf_arena_copy(arena, pixels, sizeof(lf_rgba_t) * width * height)};
    stbi_image_free(pixels);
    return LF_OK;
}

static uint64_t stored_size(const lf_dat_texture_t *texture)
{
    const uint64_t round = is_in_blocks(texture->format) ? BLOCK_SIDE - 1 : 0;
    const uint64_t width = (texture->width + round) & ~round;
    const uint64_t height = (texture->height + round) & ~round;
    return width * height * bits_per_pixel(texture->format) / 8;
}

lf_status_t lf_dat_texture_image(const lf_dat_texture_t *texture, const lf_dat_palette_t *palette,
                                 lf_arena_t *arena, lf_image_t *image, lf_error_t *error)
{
    if (texture->format == LF_DAT_JPEG)
        return decode_jpeg(texture, arena, image, error);
    const unsigned bits = bits_per_pixel(texture->format);
    if (!bits)
        return lf_fail(error, LF_UNSUPPORTED, "texture 0x%08X has the unknown pixel format %u",
                       texture->id, texture->format);
    const lf_status_t status = check_sides(texture->id, texture->width, texture->height, error);
    if (status != LF_OK)
        return status;
    if (texture->size != stored_size(texture))
        return lf_fail(error, LF_CORRUPT, "texture 0x%08X has %u bytes, which is not %u by %u",
                       texture->id, texture->size, texture->width, texture->height);

    const size_t count = (size_t)texture->width * texture->height;
    *image = (lf_image_t){texture->width, texture->height, LF_ARENA_NEW(arena, lf_rgba_t, count)};
    if (is_in_blocks(texture->format)) {
        decode_blocks(texture, image);
        return LF_OK;
    }
    for (size_t i = 0; i < count; i++)
        image->pixels[i] = decode_pixel(texture->format, texture->bytes + i * (bits / 8), palette);
    return LF_OK;
}

lf_status_t lf_dat_load_image(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                              lf_image_t *image, lf_error_t *error)
{
    lf_dat_texture_t texture;
    lf_dat_palette_t palette = {0};
    lf_status_t status = lf_dat_kind(id) == LF_DAT_SURFACE_TEXTURE
                             ? lf_dat_load_finest_texture(dat, id, arena, &texture, error)
                             : lf_dat_load_texture(dat, id, arena, &texture, error);
    if (status == LF_OK && lf_dat_texture_is_indexed(&texture))
        status = lf_dat_load_palette(dat, texture.palette, arena, &palette, error);
    return status == LF_OK ? lf_dat_texture_image(&texture, &palette, arena, image, error) : status;
}

static void append(void *writer, void *bytes, int size)
{
    lf_write_bytes(writer, bytes, size);
}

lf_status_t lf_image_encode_png(const lf_image_t *image, lf_writer_t *png, lf_error_t *error)
{
    return stbi_write_png_to_func(append, png, (int)image->width, (int)image->height, 4,
                                  image->pixels, 0)
               ? LF_OK
               : lf_fail(error, LF_SYSTEM, "cannot encode the picture as a PNG");
}
