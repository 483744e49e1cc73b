// A soft dark patch under each creature. The game has none, but without it feet seem to float.
#pragma once

#include "render/gpu/draw_list.h"
#include "render/world/render_object.h"

// A disc of radius 1.
void lf_shadow_upload(lf_gpu_mesh_t *disc);

// Adds nothing for what is no creature, is far off, or is high above the ground.
void lf_shadow_add(lf_draw_list_t *list, const lf_gpu_mesh_t *disc,
                   const lf_render_object_t *drawn);
