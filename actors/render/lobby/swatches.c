#include "render/lobby/swatches.h"

#include "base/array.h"

#define UNKNOWN ((lf_rgba_t){128, 128, 128, 255})

lf_worn_t lf_worn(lf_msg_character_create_t *looks, lf_garment_kind_t kind)
{
    const lf_worn_t all[LF_GARMENT_KINDS] = {
        [LF_HEADGEAR] = {&looks->headgear_style, &looks->headgear_color, &looks->headgear_hue},
        [LF_PANTS] = {&looks->pants_style, &looks->pants_color, &looks->pants_hue},
        [LF_SHIRT] = {&looks->shirt_style, &looks->shirt_color, &looks->shirt_hue},
        [LF_FOOTWEAR] = {&looks->footwear_style, &looks->footwear_color, &looks->footwear_hue},
    };
    return all[kind];
}

// A range runs from dark to light, or back. Its mean is its colour.
static lf_rgba_t mean_of(const lf_dat_t *dat, uint32_t palette_id, lf_dat_dye_range_t range)
{
    lf_arena_t arena = {0};
    lf_dat_palette_t palette;
    lf_rgba_t mean = UNKNOWN;
    if (range.count && lf_dat_load_palette(dat, palette_id, &arena, &palette, NULL) == LF_OK &&
        (uint64_t)range.first + range.count <= palette.colour_count) {
        uint64_t red = 0, green = 0, blue = 0;
        for (uint32_t i = range.first; i < range.first + range.count; i++) {
            red += palette.colours[i] >> 16 & 0xFF;
            green += palette.colours[i] >> 8 & 0xFF;
            blue += palette.colours[i] & 0xFF;
        }
        mean = (lf_rgba_t){(uint8_t)(red / range.count), (uint8_t)(green / range.count),
                           (uint8_t)(blue / range.count), UINT8_MAX};
    }
    lf_arena_free(&arena);
    return mean;
}

static void add(lf_swatches_t *swatches, lf_rgba_t colour, uint32_t value)
{
    swatches->items[swatches->count].colour = colour;
    swatches->items[swatches->count++].value = value;
}

static lf_rgba_t shade_of(const lf_dat_t *dat, uint32_t set_id, lf_dat_dye_range_t range,
                          double hue)
{
    lf_arena_t arena = {0};
    const lf_dat_palette_set_t set = lf_figure_palette_set(dat, set_id, &arena);
    const lf_rgba_t colour =
        set.palettes.count
            ? mean_of(dat, set.palettes.items[lf_figure_shade(set.palettes.count, hue)], range)
            : UNKNOWN;
    lf_arena_free(&arena);
    return colour;
}

static void list_shades(lf_swatches_t *shades, const lf_dat_t *dat, uint32_t set_id,
                        lf_dat_dye_range_t range)
{
    lf_arena_t arena = {0};
    const lf_dat_palette_set_t set = lf_figure_palette_set(dat, set_id, &arena);
    shades->palette_count = set.palettes.count;
    const uint32_t count = LF_MIN(set.palettes.count, LF_MAX_SWATCHES);
    for (uint64_t i = 0; i < count; i++) {
        const uint32_t index = (uint32_t)(i * set.palettes.count / count);
        add(shades, mean_of(dat, set.palettes.items[index], range), index);
    }
    lf_arena_free(&arena);
}

static const lf_dat_dye_t *find_dye(const lf_dat_clothing_table_t *table, uint32_t key)
{
    LF_ARRAY_EACH (const lf_dat_dye_t, dye, &table->dyes) {
        if (dye->key == key && dye->effects.count && dye->effects.items->ranges.count)
            return dye;
    }
    return NULL;
}

static void list_dyes(lf_colour_chart_t *chart, const lf_dat_t *dat, const lf_dat_gender_t *gender,
                      lf_garment_kind_t kind, lf_worn_t worn)
{
    const lf_dat_garment_t *garment = lf_figure_garment(gender, kind, *worn.style);
    if (!garment)
        return;
    lf_arena_t arena = {0};
    const lf_dat_clothing_table_t table = lf_figure_clothing(dat, garment->clothing_table, &arena);
    lf_swatches_t *dyes = &chart->dyes[kind];
    LF_ARRAY_EACH (const uint32_t, key, &gender->clothing_colors) {
        const lf_dat_dye_t *dye = find_dye(&table, *key);
        if (dye && dyes->count < LF_MAX_SWATCHES)
            add(dyes,
                shade_of(dat, dye->effects.items->palette_set, *dye->effects.items->ranges.items,
                         *worn.hue),
                *key);
    }
    if (dyes->count && !find_dye(&table, *worn.colour))
        *worn.colour = dyes->items[0].value;
    const lf_dat_dye_t *chosen = find_dye(&table, *worn.colour);
    if (chosen)
        list_shades(&chart->dye_shades[kind], dat, chosen->effects.items->palette_set,
                    *chosen->effects.items->ranges.items);
    lf_arena_free(&arena);
}

void lf_colour_chart_make(lf_colour_chart_t *chart, const lf_dat_t *dat,
                          const lf_dat_gender_t *gender, lf_msg_character_create_t *looks)
{
    memset(chart, 0, sizeof *chart);
    list_shades(&chart->skin, dat, gender->skin_palette_set, LF_SKIN_COLOURS);
    for (uint32_t i = 0; i < LF_MIN(gender->hair_colors.count, LF_MAX_SWATCHES); i++)
        add(&chart->hair,
            shade_of(dat, gender->hair_colors.items[i], LF_HAIR_COLOURS, looks->hair_hue), i);
    if (looks->hair_color < gender->hair_colors.count)
        list_shades(&chart->hair_shades, dat, gender->hair_colors.items[looks->hair_color],
                    LF_HAIR_COLOURS);
    for (uint32_t i = 0; i < LF_MIN(gender->eye_colors.count, LF_MAX_SWATCHES); i++)
        add(&chart->eyes, mean_of(dat, gender->eye_colors.items[i], LF_EYE_COLOURS), i);
    for (lf_garment_kind_t kind = 0; kind < LF_GARMENT_KINDS; kind++)
        list_dyes(chart, dat, gender, kind, lf_worn(looks, kind));
}
