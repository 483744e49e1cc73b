// The account's characters, while the user chooses one.
#pragma once

#include "base/array.h"
#include "proto/messages.h"
#include "render/overlay/canvas.h"

enum {
    LF_OVERLAY_MAX_CHOICES = 64
};

// A zeroed one is empty, and is not shown.
typedef struct lf_character_list {
    LF_ARRAY(char *) names;
    size_t current; // the one that is highlighted
} lf_character_list_t;

void lf_character_list_fill(lf_character_list_t *list, const Lf__CharacterOffer *offer);
void lf_character_list_add(lf_character_list_t *list, const char *name);
void lf_character_list_clear(lf_character_list_t *list);

// Highlights the name under the mouse. False if there is none.
bool lf_character_list_point(lf_character_list_t *list, const lf_canvas_t *canvas,
                             lf_point_t mouse);

void lf_character_list_draw(const lf_character_list_t *list, lf_canvas_t *canvas);
