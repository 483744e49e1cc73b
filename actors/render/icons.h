// The icons in use, in one texture. Ask for an icon in each frame that shows it, and only then: the
// first asking sends for it, and the one that has gone longest unasked gives up its place.
#pragma once

#include "art/icon.h"
#include "model/object.h"
#include "render/ui/icon.h"

enum {
    LF_ICONS_ACROSS = 30,
    LF_ICONS_MAX = LF_ICONS_ACROSS * LF_ICONS_ACROSS, // in one frame; further ones go without
};

typedef struct lf_icon_place {
    lf_icon_recipe_t recipe;
    lf_handle_t sent; // the recipe, while it is loading
    uint64_t frame;   // in which it was last asked for; 0 for a free place
    bool is_ready;
} lf_icon_place_t;

// Fill in the first two, and leave the rest zero.
typedef struct lf_icons {
    lf_actor_t *actor;
    lf_address_t streaming;

    uint32_t texture; // OpenGL's name for it
    lf_icon_place_t places[LF_ICONS_MAX];
    lf_map_t by_key;
    uint64_t frame;
    size_t loading;
} lf_icons_t;

void lf_icons_open(lf_icons_t *icons);
void lf_icons_close(lf_icons_t *icons);

static inline void lf_icons_begin_frame(lf_icons_t *icons)
{
    icons->frame++;
}

// Takes the answer to a Load of the kind ICON.
void lf_icons_on_loaded(lf_icons_t *icons, const Lf__Loaded *loaded);

// Each gives zeros until the icon has come, and for good if the DAT files lack it.
lf_ui_icon_t lf_icon_of_item(lf_icons_t *icons, const lf_game_object_t *item);      // in a slot
lf_ui_icon_t lf_icon_of_bare_item(lf_icons_t *icons, const lf_game_object_t *item); // dragged
lf_ui_icon_t lf_icon_of_spell(lf_icons_t *icons, const lf_dat_spell_t *spell);      // takes NULL
lf_ui_icon_t lf_icon_of_component(lf_icons_t *icons, const lf_dat_component_t *component);
lf_ui_icon_t lf_icon_of_texture(lf_icons_t *icons, uint32_t id); // as a skill's `icon` is
