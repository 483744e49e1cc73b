#include "art/icon.h"

#include "art/art.h"
#include "dat/record.h"

enum {
    PIXELS = LF_ICON_SIDE * LF_ICON_SIDE,
};

const lf_handle_kind_t lf_icon_recipe_kind = {"icon recipe", free};
const lf_handle_kind_t lf_icon_image_kind = {"icon", free};

lf_icon_recipe_t lf_icon_recipe_of_spell(const lf_dat_spell_t *spell)
{
    const uint8_t own_badge = spell->flags & LF_SPELL_ON_SELF ? LF_DAT_MARK_SELF : 0;
    return (lf_icon_recipe_t){
        .picture = spell->icon,
        .form = LF_ICON_SPELL,
        .background = (uint8_t)lf_dat_spell_scarab_power(spell),
        .outline = spell->flags & LF_SPELL_REVERSED ? LF_DAT_MARK_REVERSED : LF_DAT_MARK_OUTLINE,
        .badge = spell->flags & LF_SPELL_ON_FELLOWSHIP ? LF_DAT_MARK_FELLOWSHIP : own_badge};
}

// FNV-1a.
uint32_t lf_icon_recipe_hash(const lf_icon_recipe_t *recipe)
{
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < sizeof *recipe; i++)
        hash = (hash ^ ((const uint8_t *)recipe)[i]) * 16777619u;
    return hash;
}

// ---- Layers

// A picture of another size is stretched to fit.
static lf_status_t read_layer(const lf_dat_t *dat, uint32_t id, lf_icon_image_t *layer,
                              lf_error_t *error)
{
    lf_arena_t arena = {0};
    lf_image_t image;
    lf_status_t status = lf_dat_load_image(dat, id, &arena, &image, error);
    if (status == LF_OK && (!image.width || !image.height))
        status = lf_fail(error, LF_NOT_FOUND, "the icon 0x%08X is empty", id);
    for (size_t i = 0; status == LF_OK && i < PIXELS; i++) {
        const size_t x = i % LF_ICON_SIDE * image.width / LF_ICON_SIDE;
        const size_t y = i / LF_ICON_SIDE * image.height / LF_ICON_SIDE;
        layer->pixels[i] = image.pixels[y * image.width + x];
    }
    lf_arena_free(&arena);
    return status;
}

// 0 if the map, or the key, is not there.
static uint32_t look_up(const lf_dat_t *dat, uint32_t map, uint32_t key)
{
    lf_arena_t arena = {0};
    lf_dat_entry_t entry;
    lf_dat_record_t record;
    uint32_t id = 0;
    if (lf_dat_record_kind(LF_DAT_PORTAL, map) == LF_DAT_ID_MAP &&
        lf_dat_find(dat, LF_DAT_PORTAL, map, &entry, NULL) == LF_OK &&
        lf_dat_load_entry(dat, &entry, &arena, &record, NULL) == LF_OK)
        id = lf_dat_id_map_find(&record.id_map, key);
    lf_arena_free(&arena);
    return id;
}

static uint32_t mapped(const lf_dat_t *dat, uint32_t master_key, uint32_t key)
{
    const uint32_t map = look_up(dat, lf_dat_master_map(dat), master_key);
    const uint32_t id = look_up(dat, map, key);
    return id ? id : look_up(dat, map, LF_DAT_ICON_DEFAULT_KEY);
}

static void blend(lf_icon_image_t *below, const lf_icon_image_t *above)
{
    for (size_t i = 0; i < PIXELS; i++) {
        const lf_rgba_t top = above->pixels[i], under = below->pixels[i];
        const unsigned own = top.a * 255u, rest = under.a * (255u - top.a), all = own + rest;
        if (all)
            below->pixels[i] =
                (lf_rgba_t){(uint8_t)((top.r * own + under.r * rest) / all),
                            (uint8_t)((top.g * own + under.g * rest) / all),
                            (uint8_t)((top.b * own + under.b * rest) / all), (uint8_t)(all / 255)};
    }
}

static void lay(const lf_dat_t *dat, lf_icon_image_t *image, uint32_t id)
{
    lf_icon_image_t layer;
    if (id && read_layer(dat, id, &layer, NULL) == LF_OK)
        blend(image, &layer);
}

// Opaque white gives way to the same pixel of that Texture, or without one to black.
static void outline(const lf_dat_t *dat, lf_icon_image_t *image, uint32_t id)
{
    lf_icon_image_t layer;
    const bool found = id && read_layer(dat, id, &layer, NULL) == LF_OK;
    for (size_t i = 0; i < PIXELS; i++) {
        lf_rgba_t *pixel = &image->pixels[i];
        if ((pixel->r & pixel->g & pixel->b & pixel->a) == UINT8_MAX)
            *pixel = found ? layer.pixels[i] : (lf_rgba_t){.a = UINT8_MAX};
    }
}

lf_status_t lf_icon_compose(const lf_dat_t *dat, const lf_icon_recipe_t *recipe,
                            lf_icon_image_t *image, lf_error_t *error)
{
    const bool is_item = recipe->form == LF_ICON_ITEM || recipe->form == LF_ICON_BARE_ITEM;
    lf_icon_image_t picture;
    lf_status_t status = read_layer(dat, recipe->picture, &picture, error);
    if (status == LF_NOT_FOUND && is_item &&
        read_layer(dat, mapped(dat, LF_DAT_MAP_STAND_INS, recipe->background), &picture, NULL) ==
            LF_OK)
        status = LF_OK;
    if (status != LF_OK)
        return status;

    *image = (lf_icon_image_t){0};
    if (is_item) {
        lay(dat, &picture, recipe->overlay);
        outline(dat, &picture, mapped(dat, LF_DAT_MAP_OUTLINES, recipe->outline));
    }
    if (recipe->form == LF_ICON_ITEM) {
        lay(dat, image, mapped(dat, LF_DAT_MAP_BACKGROUNDS, recipe->background));
        lay(dat, image, recipe->underlay);
    }
    if (recipe->form == LF_ICON_SPELL)
        lay(dat, image, mapped(dat, LF_DAT_MAP_SPELL_BACKGROUNDS, recipe->background));
    blend(image, &picture);
    if (recipe->form == LF_ICON_SPELL)
        outline(dat, image, mapped(dat, LF_DAT_MAP_SPELL_MARKS, recipe->outline));
    if (recipe->form == LF_ICON_COMPONENT)
        outline(dat, image, 0);
    if (recipe->badge)
        lay(dat, image, mapped(dat, LF_DAT_MAP_SPELL_MARKS, recipe->badge));
    return LF_OK;
}

lf_status_t lf_icon_load(void *context, const Lf__Load *load, void **data, size_t *bytes,
                         lf_error_t *error)
{
    const lf_art_source_t *source = context;
    lf_icon_image_t *image = lf_alloc(sizeof *image);
    const lf_status_t status = lf_icon_compose(
        source->dat, lf_handle_get(source->actor, load->token, &lf_icon_recipe_kind), image, error);
    if (status != LF_OK) {
        free(image);
        return status;
    }
    *data = image;
    *bytes = sizeof *image;
    return LF_OK;
}
