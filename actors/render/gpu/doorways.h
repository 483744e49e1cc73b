// Portal polygons, drawn to depth and stencil. Terrain has no holes: it passes straight through
// cellars and cave mouths, and only these steps keep it out of them.
#pragma once

#include "art/places.h"
#include "render/gpu/gpu.h"

typedef struct lf_doorways {
    lf_gpu_t *gpu;
    GLuint vertex_array, buffer;
    LF_ARRAY(lf_vec3_t) corners; // of triangles
} lf_doorways_t;

void lf_doorways_open(lf_doorways_t *doorways, lf_gpu_t *gpu);
void lf_doorways_close(lf_doorways_t *doorways);

// `offset` leads from the eye to the corner of the portal's landblock.
void lf_doorways_add(lf_doorways_t *doorways, const lf_art_portal_t *portal, lf_vec3_t offset);

// Confines drawing to where the doorways are not hidden, and makes the depth there far.
void lf_doorways_enter(lf_doorways_t *doorways);

// Each of these uses the doorways up.
void lf_doorways_leave(lf_doorways_t *doorways); // ends the confining, and gives them their depth
void lf_doorways_seal(lf_doorways_t *doorways);  // keeps what is drawn in them from farther things
void lf_doorways_fill(lf_doorways_t *doorways);  // paints them dark
