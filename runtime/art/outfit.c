#include "art/outfit.h"

#include <zlib.h>

enum {
    COLOURS_A_UNIT = 8,
    WHOLE_PALETTE_UNITS = 256,
};

static void forget_swaps(lf_outfit_t *outfit, uint8_t part, const uint32_t *only_of)
{
    for (size_t i = outfit->swaps.count; i-- > 0;) {
        const lf_texture_change_t *swap = &outfit->swaps.items[i];
        if (swap->part == part && (!only_of || swap->old == *only_of))
            LF_ARRAY_REMOVE(&outfit->swaps, i, 1);
    }
}

static void add_swap(lf_outfit_t *outfit, lf_texture_change_t swap)
{
    forget_swaps(outfit, swap.part, &swap.old);
    if (outfit->swaps.count == LF_OUTFIT_MAX_SWAPS)
        LF_ARRAY_REMOVE(&outfit->swaps, 0, 1);
    LF_ARRAY_PUSH(&outfit->swaps, swap);
}

static uint32_t mix_in(uint32_t hash, uint32_t a, uint32_t b, uint32_t c)
{
    const uint32_t words[] = {a, b, c};
    return (uint32_t)crc32(hash, (const Bytef *)words, sizeof words);
}

static uint32_t even_and_not_zero(uint32_t hash)
{
    return LF_MAX(hash & ~1u, 2);
}

// False if the outfit changes nothing.
static bool set_hashes(lf_outfit_t *outfit)
{
    uint32_t hash = 0;
    LF_ARRAY_EACH (lf_subpalette_t, dye, &outfit->dyes)
        hash = mix_in(hash, outfit->base_palette, dye->id, dye->offset << 8 | dye->length);
    outfit->dye_hash = outfit->dyes.count ? even_and_not_zero(hash) : 0;

    LF_ARRAY_EACH (lf_texture_change_t, swap, &outfit->swaps)
        hash = mix_in(hash, swap->part, swap->old, swap->new);
    bool has_parts = false;
    for (uint32_t i = 0; i < LF_DAT_MAX_PARTS; i++) {
        if (outfit->parts[i]) {
            hash = mix_in(hash, i, outfit->parts[i], 0);
            has_parts = true;
        }
    }
    outfit->hash = even_and_not_zero(hash);
    return has_parts || outfit->swaps.count || outfit->dyes.count;
}

lf_outfit_t *lf_outfit_change(const lf_outfit_t *earlier, const lf_obj_desc_t *changes)
{
    lf_outfit_t *outfit = lf_alloc(sizeof *outfit);
    if (earlier) {
        memcpy(outfit->parts, earlier->parts, sizeof outfit->parts);
        LF_ARRAY_EACH (lf_texture_change_t, swap, &earlier->swaps)
            LF_ARRAY_PUSH(&outfit->swaps, *swap);
    }
    LF_ARRAY_EACH (lf_part_change_t, change, &changes->parts) {
        outfit->parts[change->part] = change->id;
        forget_swaps(outfit, change->part, NULL);
    }
    LF_ARRAY_EACH (lf_texture_change_t, swap, &changes->textures)
        add_swap(outfit, *swap);
    outfit->base_palette = changes->palette;
    LF_ARRAY_EACH (lf_subpalette_t, dye, &changes->subpalettes)
        LF_ARRAY_PUSH(&outfit->dyes, *dye);

    if (set_hashes(outfit))
        return outfit;
    lf_outfit_free(outfit);
    return NULL;
}

void lf_outfit_free(lf_outfit_t *outfit)
{
    LF_ARRAY_FREE(&outfit->swaps);
    LF_ARRAY_FREE(&outfit->dyes);
    free(outfit);
}

uint32_t lf_outfit_texture(const lf_outfit_t *outfit, uint32_t part, uint32_t original)
{
    LF_ARRAY_EACH (lf_texture_change_t, swap, &outfit->swaps) {
        if (swap->part == part && swap->old == original)
            return swap->new;
    }
    return original;
}

bool lf_outfit_palette(const lf_outfit_t *outfit, const lf_dat_t *dat, lf_arena_t *arena,
                       lf_dat_palette_t *palette)
{
    if (lf_dat_load_palette(dat, outfit->base_palette, arena, palette, NULL) != LF_OK)
        return false;
    uint32_t *colours = lf_unconst(palette->colours); // Each load is a copy of its own.
    LF_ARRAY_EACH (lf_subpalette_t, dye, &outfit->dyes) {
        const uint32_t first = COLOURS_A_UNIT * dye->offset;
        const uint32_t count = COLOURS_A_UNIT * (dye->length ? dye->length : WHOLE_PALETTE_UNITS);
        if (first + count > palette->colour_count)
            return false;
        lf_dat_palette_t other;
        if (lf_dat_load_palette(dat, dye->id, arena, &other, NULL) == LF_OK &&
            first + count <= other.colour_count)
            memcpy(colours + first, other.colours + first, count * sizeof *colours);
    }
    return true;
}
