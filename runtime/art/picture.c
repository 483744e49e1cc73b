#include "art/picture.h"

enum {
    CLEAR_INDICES = 8,
};

// Averaging thins a cut-out's alpha until far leaves fail the alpha test and vanish. Coarser levels
// get this much more, so that a pixel that is half covered still passes.
#define CUT_OUT_ALPHA_GAIN 1.6f

uint32_t lf_art_picture_side(uint32_t longest)
{
    uint32_t side = LF_PICTURE_MIN_SIDE;
    while (side < longest && side < LF_PICTURE_MAX_SIDE)
        side *= 2;
    return side;
}

// Of four pixels. With `by_alpha`, clear ones lend no colour, which would darken a cut-out's edge.
static lf_rgba_t blend(const lf_rgba_t pixels[4], const float weights[4], bool by_alpha)
{
    float r = 0, g = 0, b = 0, a = 0, total = 0;
    for (int i = 0; i < 4; i++) {
        const float weight = by_alpha ? weights[i] * ((float)pixels[i].a + 0.01f) : weights[i];
        r += weight * (float)pixels[i].r;
        g += weight * (float)pixels[i].g;
        b += weight * (float)pixels[i].b;
        a += weights[i] * (float)pixels[i].a;
        total += weight;
    }
    const float scale = 1 / total;
    return (lf_rgba_t){(uint8_t)(r * scale + 0.5f), (uint8_t)(g * scale + 0.5f),
                       (uint8_t)(b * scale + 0.5f), (uint8_t)(a + 0.5f)};
}

// The two pixels of a row or column that lie either side of the middle of another image's pixel.
typedef struct straddle {
    uint32_t first, second;
    float share; // of the second
} straddle_t;

static straddle_t straddle(uint32_t index, uint32_t to_size, uint32_t from_size)
{
    const float at = fmaxf(0, ((float)index + 0.5f) * (float)from_size / (float)to_size - 0.5f);
    const uint32_t first = (uint32_t)at;
    return (straddle_t){first, LF_MIN(first + 1, from_size - 1), at - (float)first};
}

static uint8_t mean(unsigned a, unsigned b, unsigned c, unsigned d)
{
    return (uint8_t)((a + b + c + d + 2) / 4);
}

// What resample() gives at half the size, in whole numbers. Most pixels are made here.
static void halve(const lf_image_t *from, const lf_image_t *to)
{
    for (size_t y = 0; y < to->height; y++) {
        const lf_rgba_t *upper = from->pixels + 2 * y * from->width, *lower = upper + from->width;
        for (size_t x = 0; x < to->width; x++, upper += 2, lower += 2)
            to->pixels[y * to->width + x] =
                (lf_rgba_t){mean(upper[0].r, upper[1].r, lower[0].r, lower[1].r),
                            mean(upper[0].g, upper[1].g, lower[0].g, lower[1].g),
                            mean(upper[0].b, upper[1].b, lower[0].b, lower[1].b),
                            mean(upper[0].a, upper[1].a, lower[0].a, lower[1].a)};
    }
}

// Bilinear.
static void resample(const lf_image_t *from, const lf_image_t *to, bool by_alpha)
{
    straddle_t all_columns[LF_PICTURE_MAX_SIDE];
    for (uint32_t x = 0; x < to->width; x++)
        all_columns[x] = straddle(x, to->width, from->width);
    for (uint32_t y = 0; y < to->height; y++) {
        const straddle_t rows = straddle(y, to->height, from->height);
        const lf_rgba_t *upper = from->pixels + rows.first * from->width;
        const lf_rgba_t *lower = from->pixels + rows.second * from->width;
        for (uint32_t x = 0; x < to->width; x++) {
            const straddle_t columns = all_columns[x];
            const float right = columns.share, down = rows.share;
            const lf_rgba_t pixels[] = {upper[columns.first], upper[columns.second],
                                        lower[columns.first], lower[columns.second]};
            const float weights[] = {(1 - right) * (1 - down), right * (1 - down),
                                     (1 - right) * down, right * down};
            to->pixels[y * to->width + x] = blend(pixels, weights, by_alpha);
        }
    }
}

static lf_rgba_t *make_levels(lf_image_t image, uint32_t side, bool by_alpha, lf_arena_t *arena)
{
    lf_rgba_t *pixels = LF_ARENA_NEW(arena, lf_rgba_t, lf_art_picture_pixels(side));
    for (lf_image_t level = {side, side, pixels}; level.width;) {
        if (image.width == level.width && image.height == level.height)
            memcpy(level.pixels, image.pixels, sizeof *pixels * level.width * level.height);
        else if (!by_alpha && image.width == 2 * level.width && image.height == 2 * level.height)
            halve(&image, &level);
        else
            resample(&image, &level, by_alpha);
        image = level;
        level = (lf_image_t){level.width / 2, level.width / 2,
                             level.pixels + level.width * level.width};
    }
    return pixels;
}

lf_art_picture_t lf_art_picture_of(lf_image_t image, lf_arena_t *arena)
{
    return (lf_art_picture_t){image.width, make_levels(image, image.width, false, arena), false};
}

static lf_status_t choose_palette(const lf_dat_t *dat, const lf_dat_texture_t *texture,
                                  bool clip_map, const lf_outfit_t *outfit, lf_arena_t *arena,
                                  lf_dat_palette_t *palette, lf_error_t *error)
{
    if (!outfit || !lf_outfit_palette(outfit, dat, arena, palette)) {
        const lf_status_t status =
            lf_dat_load_palette(dat, texture->palette, arena, palette, error);
        if (status != LF_OK)
            return status;
    }
    if (clip_map)
        memset(lf_unconst(palette->colours), 0,
               LF_MIN(CLEAR_INDICES, palette->colour_count) * sizeof *palette->colours);
    return LF_OK;
}

lf_status_t lf_art_make_picture(const lf_dat_t *dat, uint32_t surface_texture, bool clip_map,
                                const lf_outfit_t *outfit, lf_arena_t *arena,
                                lf_art_picture_t *picture, lf_error_t *error)
{
    lf_arena_t scratch = {0};
    lf_dat_texture_t texture;
    lf_dat_palette_t palette = {0};
    lf_image_t image;
    lf_status_t status =
        lf_dat_load_finest_texture(dat, surface_texture, &scratch, &texture, error);
    const bool indexed = status == LF_OK && lf_dat_texture_is_indexed(&texture);
    if (indexed)
        status = choose_palette(dat, &texture, clip_map, outfit, &scratch, &palette, error);
    if (status == LF_OK)
        status = lf_dat_texture_image(&texture, &palette, &scratch, &image, error);
    if (status == LF_OK) {
        const uint32_t side = lf_art_picture_side(LF_MAX(image.width, image.height));
        lf_rgba_t *pixels = make_levels(image, side, clip_map, arena);
        // An indexed texture's test is lenient enough as it is.
        for (size_t i = side * side; clip_map && !indexed && i < lf_art_picture_pixels(side); i++)
            pixels[i].a = (uint8_t)fminf(255, (float)pixels[i].a * CUT_OUT_ALPHA_GAIN);
        *picture = (lf_art_picture_t){side, pixels, indexed};
    }
    lf_arena_free(&scratch);
    return status;
}

lf_status_t lf_art_make_ground(const lf_dat_t *dat, uint32_t surface_texture, uint32_t side,
                               lf_arena_t *arena, lf_art_picture_t *picture, lf_error_t *error)
{
    lf_arena_t scratch = {0};
    lf_image_t image;
    const lf_status_t status = lf_dat_load_image(dat, surface_texture, &scratch, &image, error);
    if (status == LF_OK)
        *picture = (lf_art_picture_t){side, make_levels(image, side, false, arena), false};
    lf_arena_free(&scratch);
    return status;
}
