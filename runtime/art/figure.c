#include "art/figure.h"

#include <math.h>

#include "base/array.h"

enum {
    MAX_CHANGES = UINT8_MAX, // of each kind, as in any ObjDesc
    COLOURS_A_UNIT = 8,
    PALETTE_COLOURS = 2048,
};

#define ITEM(list, index) ((index) < (list).count ? &(list).items[index] : NULL)
#define APPEND(list, ...)                                                                          \
    ((list).count < MAX_CHANGES ? (void)((list).items[(list).count++] = (__VA_ARGS__)) : (void)0)

typedef struct dresser {
    const lf_dat_t *dat;
    lf_arena_t *arena;
    lf_figure_t figure;
} dresser_t;

static bool load(const lf_dat_t *dat, uint32_t id, lf_dat_kind_t kind, lf_arena_t *arena,
                 lf_dat_record_t *record)
{
    lf_dat_entry_t entry;
    return lf_dat_record_kind(LF_DAT_PORTAL, id) == kind &&
           lf_dat_find(dat, LF_DAT_PORTAL, id, &entry, NULL) == LF_OK &&
           lf_dat_load_entry(dat, &entry, arena, record, NULL) == LF_OK;
}

lf_dat_palette_set_t lf_figure_palette_set(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena)
{
    lf_dat_record_t record;
    return load(dat, id, LF_DAT_PALETTE_SET, arena, &record) ? record.palette_set
                                                             : (lf_dat_palette_set_t){0};
}

lf_dat_clothing_table_t lf_figure_clothing(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena)
{
    lf_dat_record_t record;
    return load(dat, id, LF_DAT_CLOTHING_TABLE, arena, &record) ? record.clothing_table
                                                                : (lf_dat_clothing_table_t){0};
}

uint32_t lf_figure_shade(uint32_t count, double hue)
{
    return count && hue > 0 ? (uint32_t)floor((count - 0.000001) * fmin(hue, 1)) : 0;
}

const lf_dat_garment_t *lf_figure_garment(const lf_dat_gender_t *gender, lf_garment_kind_t kind,
                                          uint32_t index)
{
    const __typeof__(gender->shirts) lists[] = {gender->headgear, gender->pants, gender->shirts,
                                                gender->footwear};
    return ITEM(lists[kind], index);
}

static void join(dresser_t *dresser, const lf_obj_desc_t *more)
{
    lf_obj_desc_t *model = &dresser->figure.model;
    LF_ARRAY_EACH (const lf_part_change_t, change, &more->parts)
        APPEND(model->parts, *change);
    LF_ARRAY_EACH (const lf_texture_change_t, change, &more->textures)
        APPEND(model->textures, *change);
    LF_ARRAY_EACH (const lf_subpalette_t, change, &more->subpalettes)
        APPEND(model->subpalettes, *change);
}

// An ObjDesc counts in eights, where 0 stands for the whole palette.
static void tint(dresser_t *dresser, uint32_t palette, lf_dat_dye_range_t range)
{
    if (palette && range.count >= COLOURS_A_UNIT &&
        (uint64_t)range.first + range.count <= PALETTE_COLOURS)
        APPEND(dresser->figure.model.subpalettes,
               (lf_subpalette_t){palette, (uint8_t)(range.first / COLOURS_A_UNIT),
                                 (uint8_t)(range.count / COLOURS_A_UNIT)});
}

static uint32_t palette_of(const dresser_t *dresser, uint32_t set_id, double hue)
{
    const lf_dat_palette_set_t set = lf_figure_palette_set(dresser->dat, set_id, dresser->arena);
    return set.palettes.count ? set.palettes.items[lf_figure_shade(set.palettes.count, hue)] : 0;
}

static void cover(dresser_t *dresser, const lf_dat_clothing_body_t *body)
{
    lf_obj_desc_t *model = &dresser->figure.model;
    LF_ARRAY_EACH (const lf_dat_clothing_part_t, part, &body->parts) {
        if (part->part > UINT8_MAX)
            continue;
        APPEND(model->parts, (lf_part_change_t){(uint8_t)part->part, part->gfxobj});
        LF_ARRAY_EACH (const lf_dat_clothing_texture_t, texture, &part->textures)
            APPEND(model->textures,
                   (lf_texture_change_t){(uint8_t)part->part, texture->old, texture->new});
    }
}

static void dye_with(dresser_t *dresser, const lf_dat_dye_t *dye, double hue)
{
    for (uint32_t i = 0; i < LF_MIN(dye->effects.count, MAX_CHANGES); i++) {
        const lf_dat_dye_effect_t *effect = &dye->effects.items[i];
        const uint32_t palette = palette_of(dresser, effect->palette_set, hue);
        LF_ARRAY_EACH (const lf_dat_dye_range_t, range, &effect->ranges)
            tint(dresser, palette, *range);
    }
}

static void put_on(dresser_t *dresser, const lf_dat_garment_t *garment, uint32_t colour, double hue)
{
    if (!garment)
        return;
    const lf_dat_clothing_table_t table =
        lf_figure_clothing(dresser->dat, garment->clothing_table, dresser->arena);
    const lf_dat_clothing_body_t *fitting = NULL;
    LF_ARRAY_EACH (const lf_dat_clothing_body_t, body, &table.bodies) {
        if (body->key == dresser->figure.setup)
            fitting = body;
    }
    if (!fitting)
        return;
    cover(dresser, fitting);
    LF_ARRAY_EACH (const lf_dat_dye_t, dye, &table.dyes) {
        if (dye->key == colour) {
            dye_with(dresser, dye, hue);
            return;
        }
    }
}

static void make_face(dresser_t *dresser, const lf_dat_gender_t *gender,
                      const lf_msg_character_create_t *choices, bool is_bald)
{
    const lf_dat_eyes_t *eyes = ITEM(gender->eyes, choices->eyes);
    if (eyes)
        join(dresser, is_bald ? &eyes->bald_model : &eyes->model);
    if (choices->nose < gender->noses.count)
        join(dresser, &gender->noses.items[choices->nose].model);
    if (choices->mouth < gender->mouths.count)
        join(dresser, &gender->mouths.items[choices->mouth].model);

    tint(dresser, palette_of(dresser, gender->skin_palette_set, choices->skin_hue),
         LF_SKIN_COLOURS);
    if (choices->hair_color < gender->hair_colors.count)
        tint(dresser,
             palette_of(dresser, gender->hair_colors.items[choices->hair_color], choices->hair_hue),
             LF_HAIR_COLOURS);
    if (choices->eye_color < gender->eye_colors.count)
        tint(dresser, gender->eye_colors.items[choices->eye_color], LF_EYE_COLOURS);
}

lf_figure_t lf_figure_make(const lf_dat_t *dat, const lf_dat_gender_t *gender,
                           const lf_msg_character_create_t *choices, lf_arena_t *arena)
{
    const lf_dat_hair_style_t *hair = ITEM(gender->hair_styles, choices->hair_style);
    dresser_t dresser = {
        dat,
        arena,
        {.setup = hair && hair->setup ? hair->setup : gender->setup,
         .scale = gender->scale ? (float)gender->scale / 100 : 1,
         .model = {.palette = gender->base_palette,
                   .subpalettes.items = LF_ARENA_NEW(arena, lf_subpalette_t, MAX_CHANGES),
                   .textures.items = LF_ARENA_NEW(arena, lf_texture_change_t, MAX_CHANGES),
                   .parts.items = LF_ARENA_NEW(arena, lf_part_change_t, MAX_CHANGES)}}};
    join(&dresser, &gender->model);
    if (hair)
        join(&dresser, &hair->model);
    put_on(&dresser, lf_figure_garment(gender, LF_HEADGEAR, choices->headgear_style),
           choices->headgear_color, choices->headgear_hue);
    put_on(&dresser, lf_figure_garment(gender, LF_PANTS, choices->pants_style),
           choices->pants_color, choices->pants_hue);
    put_on(&dresser, lf_figure_garment(gender, LF_SHIRT, choices->shirt_style),
           choices->shirt_color, choices->shirt_hue);
    put_on(&dresser, lf_figure_garment(gender, LF_FOOTWEAR, choices->footwear_style),
           choices->footwear_color, choices->footwear_hue);
    make_face(&dresser, gender, choices, hair && hair->bald);
    return dresser.figure;
}

lf_dat_clip_t lf_figure_stance(const lf_dat_t *dat, const lf_dat_gender_t *gender)
{
    lf_arena_t arena = {0};
    lf_dat_motion_table_t table;
    if (lf_dat_load_motion_table(dat, gender->motion_table, &arena, &table, NULL) != LF_OK)
        table = (lf_dat_motion_table_t){0};
    uint32_t key = 0;
    for (uint32_t i = 0; i < table.style_count; i++) {
        if (table.styles[i].style == table.default_style)
            key = table.default_style << 16 | (table.styles[i].default_substate & 0xFFFFFF);
    }
    lf_dat_clip_t clip = {0};
    LF_ARRAY_EACH (const lf_dat_motion_t, cycle, &table.cycles) {
        if (cycle->key == key && cycle->clip_count)
            clip = cycle->clips[cycle->clip_count - 1];
    }
    lf_arena_free(&arena);
    return clip;
}
