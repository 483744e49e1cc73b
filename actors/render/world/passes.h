// The steps of a frame. Private to the painter.
#pragma once

#include "render/world/painter.h"

// Where things are being drawn.
typedef struct lf_pass {
    lf_painter_t *painter;
    lf_draw_list_t *list;
    lf_frustum_t frustum;
    lf_vec3_t offset;          // from the eye to the corner of the props' landblock
    const lf_art_room_t *room; // whose lamps light them; NULL outdoors
} lf_pass_t;

// things.c

// With `crossing`, only those that reach through that portal.
void lf_pass_add_props(const lf_pass_t *pass, lf_art_props_t props,
                       const lf_art_portal_t *crossing);
void lf_pass_add_puppet(const lf_pass_t *pass, lf_puppet_t *puppet);
void lf_pass_add_walls(const lf_pass_t *pass, const lf_gpu_mesh_t *walls);

// Keeps the models loaded, in view or not.
void lf_want_props(lf_store_t *store, lf_art_props_t props, uint32_t priority);

// outdoors.c

// Loads the terrain round the eye and what stands on it, and keeps them.
void lf_want_outdoors(lf_painter_t *painter);
void lf_draw_outdoors(lf_painter_t *painter, lf_window_t window);

// indoors.c

// NULL unless the cell is an interior one, and loaded.
const lf_art_room_t *lf_find_room(void *painter, uint32_t cell);

// Loads the rooms that may be seen, in the landblock of `cell`, and keeps them.
void lf_want_rooms(lf_painter_t *painter, const lf_art_outlook_t *outlook, uint32_t cell);

// Those of the painter's sight, with all that is in them.
void lf_draw_rooms(lf_painter_t *painter);
