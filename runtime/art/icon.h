// Icons: the pictures of items, spells and skills, composed from layers of 32 by 32 pixels.
//
// A Load of the kind ICON has the recipe's `picture` as its id, the recipe's hash as its detail,
// and a handle to the recipe as its token. The sender keeps that reference until the answer comes.
#pragma once

#include "actor/handle.h"
#include "dat/image.h"
#include "dat/tables/spells.h"
#include "proto/messages.h"

enum {
    LF_ICON_SIDE = 32,
};

typedef enum lf_icon_form {
    LF_ICON_PLAIN,     // the picture as it is
    LF_ICON_ITEM,      // in a slot
    LF_ICON_BARE_ITEM, // as it is dragged: with no background or underlay
    LF_ICON_SPELL,
    LF_ICON_COMPONENT,
} lf_icon_form_t;

// It has no padding, so two can be compared as bytes.
typedef struct lf_icon_recipe {
    uint32_t picture, overlay, underlay; // Textures, or 0
    uint8_t form;                        // an lf_icon_form_t
    uint8_t background, outline, badge;  // keys of the form's id maps; a badge may be 0
} lf_icon_recipe_t;

typedef struct lf_icon_image {
    lf_rgba_t pixels[LF_ICON_SIDE * LF_ICON_SIDE];
} lf_icon_image_t;

lf_icon_recipe_t lf_icon_recipe_of_spell(const lf_dat_spell_t *spell);
uint32_t lf_icon_recipe_hash(const lf_icon_recipe_t *recipe);

// Fails only for want of the picture itself. Any other layer that cannot be read is left out.
lf_status_t lf_icon_compose(const lf_dat_t *dat, const lf_icon_recipe_t *recipe,
                            lf_icon_image_t *image, lf_error_t *error);

extern const lf_handle_kind_t lf_icon_recipe_kind, lf_icon_image_kind;

// A streaming actor's loader. Its context is an lf_art_source_t.
lf_status_t lf_icon_load(void *context, const Lf__Load *load, void **data, size_t *bytes,
                         lf_error_t *error);
