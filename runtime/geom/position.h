// Cell-relative positions: a cell id, and a frame inside its landblock.
// Plain values and pure functions; safe on any thread.
#pragma once

#include "geom/cell_id.h"
#include "geom/vec.h"

typedef struct lf_position {
    uint32_t cell;    // 0 is nowhere
    lf_vec3_t origin; // metres from the landblock's south-west corner, indoors too
    lf_quat_t rotation;
} lf_position_t;

// Whether the id is valid, every number finite and the rotation of length 1.
bool lf_position_is_valid(const lf_position_t *position);

// A position as a server sent it, made valid if its meaning is plain. A finite rotation of any
// length gets the length 1, and one of zeros faces north. A cell number that is neither a land
// cell's nor indoors becomes the land cell under the origin. What is valid stays bit for bit.
lf_position_t lf_position_repaired(lf_position_t position);

// Moves a position into the land cell under it, whatever cell it was in. Needs no loaded data.
// Returns false, leaving it unchanged, if its id is invalid or it lies off the map.
bool lf_position_normalize(lf_position_t *position);

// The vector from one position to another, across landblocks.
static inline lf_vec3_t lf_position_delta(const lf_position_t *from, const lf_position_t *to)
{
    return lf_vec3_sub(lf_vec3_add(lf_cell_offset(from->cell, to->cell), to->origin), from->origin);
}

static inline float lf_position_distance(const lf_position_t *from, const lf_position_t *to)
{
    return lf_vec3_length(lf_position_delta(from, to));
}

// As those two, with height left out.
static inline lf_vec3_t lf_level_delta(const lf_position_t *from, const lf_position_t *to)
{
    const lf_vec3_t delta = lf_position_delta(from, to);
    return lf_vec3(delta.x, delta.y, 0);
}

static inline float lf_level_distance(const lf_position_t *from, const lf_position_t *to)
{
    return lf_vec3_length(lf_level_delta(from, to));
}

static inline lf_frame_t lf_position_frame(const lf_position_t *position)
{
    return (lf_frame_t){position->origin, position->rotation};
}
