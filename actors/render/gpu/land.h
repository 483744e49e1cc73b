// The terrain on the GPU: every ground texture in one array, every landblock in one buffer, and
// all of it in one draw. Its memory is fixed by the view's radius.
#pragma once

#include "art/tile.h"
#include "geom/position.h"
#include "render/gpu/gpu.h"

typedef struct lf_land {
    lf_gpu_t *gpu;
    GLuint grounds, vertex_array, buffer;
    GLint eye_grid, eye_origin;         // uniforms
    size_t written[LF_ART_MAX_GROUNDS]; // the pixels of each ground

    // The buffer is a square of slots that wraps round, so landblocks in view never share one.
    int side;
    int32_t *occupants; // a landblock's id, or -1

    LF_ARRAY(GLint) firsts; // of the next draw
    LF_ARRAY(GLsizei) counts;
} lf_land_t;

void lf_land_open(lf_land_t *land, lf_gpu_t *gpu, const lf_art_grounds_t *grounds);
void lf_land_close(lf_land_t *land);

// `place` is the picture's in lf_art_grounds_t. True once it is whole.
bool lf_land_put_ground_strip(lf_land_t *land, uint32_t place, const lf_art_picture_t *picture);

bool lf_land_has_tile(const lf_land_t *land, uint16_t landblock);
void lf_land_put_tile(lf_land_t *land, uint16_t landblock, const lf_art_tile_t *tile);

// Adds a landblock that it has to the next draw.
void lf_land_show(lf_land_t *land, uint16_t landblock);
void lf_land_draw(lf_land_t *land, const lf_position_t *eye);
