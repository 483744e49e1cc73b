// Turns props, objects and walls into the instances of a draw list.
#pragma once

#include "render/world/painter_state.h"

// Where things are being drawn.
typedef struct lf_pass {
    lf_painter_t *painter;
    lf_draw_list_t *list;
    lf_frustum_t frustum;
    lf_vec3_t offset;          // from the eye to the corner of the props' landblock
    const lf_art_room_t *room; // whose lamps light them; NULL outdoors
} lf_pass_t;

// With `crossing`, only those that reach through that portal.
void lf_pass_add_props(const lf_pass_t *pass, lf_art_props_t props,
                       const lf_art_portal_t *crossing);
void lf_pass_add_object(const lf_pass_t *pass, lf_render_object_t *drawn);
void lf_pass_add_walls(const lf_pass_t *pass, const lf_gpu_mesh_t *walls);
void lf_pass_add_cloud(const lf_pass_t *pass, const lf_cloud_t *cloud);
