// How the overlay names and colours each kind of object.
#pragma once

#include "model/object.h"
#include "render/overlay/canvas.h"

typedef struct lf_legend {
    const char *name;
    lf_rgba_t colour;
    bool notable; // it has a name over it, and shows on the radar
} lf_legend_t;

lf_legend_t lf_legend_of(const lf_game_object_t *object);
