#include "render/icons.h"

#include <epoxy/gl.h>

#include "dat/tables/id_map.h"

enum {
    CELL = LF_ICON_SIDE + 2, // Each edge is repeated, so that filtering takes in no neighbour.
    ATLAS_SIDE = 1024,
};
_Static_assert(CELL *LF_ICONS_ACROSS <= ATLAS_SIDE, "the icons must fit");

static uint64_t key_of(const lf_icon_recipe_t *recipe)
{
    return (uint64_t)recipe->picture << 32 | lf_icon_recipe_hash(recipe);
}

void lf_icons_open(lf_icons_t *icons)
{
    icons->frame = 1;
    glGenTextures(1, &icons->texture);
    glBindTexture(GL_TEXTURE_2D, icons->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void lf_icons_close(lf_icons_t *icons)
{
    for (size_t i = 0; i < LF_ICONS_MAX; i++)
        lf_handle_release(icons->actor, icons->places[i].sent);
    lf_map_free(&icons->by_key);
    if (icons->texture)
        glDeleteTextures(1, &icons->texture);
}

static void upload(const lf_icons_t *icons, int index, const lf_icon_image_t *image)
{
    lf_rgba_t cell[CELL][CELL];
    for (int y = 0; y < CELL; y++) {
        const lf_rgba_t *row = image->pixels + LF_CLAMP(y - 1, 0, LF_ICON_SIDE - 1) * LF_ICON_SIDE;
        for (int x = 0; x < CELL; x++)
            cell[y][x] = row[LF_CLAMP(x - 1, 0, LF_ICON_SIDE - 1)];
    }
    GLint bound; // This comes between frames, and so leaves the painter's state as it was.
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, icons->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, index % LF_ICONS_ACROSS * CELL,
                    index / LF_ICONS_ACROSS * CELL, CELL, CELL, GL_RGBA, GL_UNSIGNED_BYTE, cell);
    glBindTexture(GL_TEXTURE_2D, (GLuint)bound);
}

void lf_icons_on_loaded(lf_icons_t *icons, const Lf__Loaded *loaded)
{
    lf_icon_place_t *place =
        lf_map_get(&icons->by_key, (uint64_t)loaded->load->id << 32 | loaded->load->detail);
    LF_ASSERT(place && place->sent); // What is loading keeps its place.
    const lf_icon_image_t *image = lf_handle_get(icons->actor, loaded->handle, &lf_icon_image_kind);
    if (image)
        upload(icons, (int)(place - icons->places), image);
    lf_handle_release(icons->actor, loaded->handle);
    lf_handle_release(icons->actor, place->sent);
    place->sent = 0;
    place->is_ready = image != NULL;
    icons->loading--;
}

// The last frame's icons are spared too, since this one may be about to ask for them.
static lf_icon_place_t *take_place(lf_icons_t *icons)
{
    lf_icon_place_t *oldest = NULL;
    for (lf_icon_place_t *place = icons->places; place < icons->places + LF_ICONS_MAX; place++) {
        if (!place->frame)
            return place;
        if (!place->sent && place->frame + 1 < icons->frame &&
            (!oldest || place->frame < oldest->frame))
            oldest = place;
    }
    if (oldest)
        lf_map_remove(&icons->by_key, key_of(&oldest->recipe));
    return oldest;
}

static lf_icon_place_t *send_for(lf_icons_t *icons, const lf_icon_recipe_t *recipe)
{
    lf_icon_place_t *place = take_place(icons);
    if (!place)
        return NULL;
    lf_icon_recipe_t *copy = lf_alloc(sizeof *copy);
    *copy = *recipe;
    *place = (lf_icon_place_t){.recipe = *recipe,
                               .sent = lf_handle_new(icons->actor, &lf_icon_recipe_kind, copy)};
    lf_map_put(&icons->by_key, key_of(recipe), place);
    icons->loading++;
    lf_send_load(icons->actor, icons->streaming, 0,
                 &(Lf__Load){.kind = LF__LOAD__KIND__ICON,
                             .id = recipe->picture,
                             .detail = lf_icon_recipe_hash(recipe),
                             .token = place->sent});
    return place;
}

static lf_ui_icon_t ask(lf_icons_t *icons, lf_icon_recipe_t recipe)
{
    lf_icon_place_t *place = lf_map_get(&icons->by_key, key_of(&recipe));
    if (!place)
        place = send_for(icons, &recipe);
    if (place)
        place->frame = icons->frame;
    if (!place || !place->is_ready)
        return (lf_ui_icon_t){0};
    const ptrdiff_t column = (place - icons->places) % LF_ICONS_ACROSS;
    const ptrdiff_t row = (place - icons->places) / LF_ICONS_ACROSS;
    const float left = (float)(column * CELL + 1) / ATLAS_SIDE;
    const float top = (float)(row * CELL + 1) / ATLAS_SIDE;
    const float side = (float)LF_ICON_SIDE / ATLAS_SIDE;
    return (lf_ui_icon_t){left, top, left + side, top + side};
}

static lf_icon_recipe_t recipe_of(const lf_game_object_t *item, lf_icon_form_t form)
{
    return (lf_icon_recipe_t){.picture = item->icon,
                              .overlay = item->icon_overlay,
                              .underlay = item->icon_underlay,
                              .form = (uint8_t)form,
                              .background = lf_dat_icon_key(item->type),
                              .outline = lf_dat_icon_key(item->ui_effects)};
}

lf_ui_icon_t lf_icon_of_item(lf_icons_t *icons, const lf_game_object_t *item)
{
    return ask(icons, recipe_of(item, LF_ICON_ITEM));
}

lf_ui_icon_t lf_icon_of_bare_item(lf_icons_t *icons, const lf_game_object_t *item)
{
    return ask(icons, recipe_of(item, LF_ICON_BARE_ITEM));
}

lf_ui_icon_t lf_icon_of_spell(lf_icons_t *icons, const lf_dat_spell_t *spell)
{
    return spell ? ask(icons, lf_icon_recipe_of_spell(spell)) : (lf_ui_icon_t){0};
}

lf_ui_icon_t lf_icon_of_component(lf_icons_t *icons, const lf_dat_component_t *component)
{
    return ask(icons, (lf_icon_recipe_t){.picture = component->icon, .form = LF_ICON_COMPONENT});
}

lf_ui_icon_t lf_icon_of_texture(lf_icons_t *icons, uint32_t id)
{
    return id ? ask(icons, (lf_icon_recipe_t){.picture = id}) : (lf_ui_icon_t){0};
}
