// Places as players write them: /loc text and map coordinates.
//
//     0xA9B40019 [84.000000 7.100000 94.005005] 0.996917 0.000000 0.000000 -0.078459
//     42.1N, 33.6E
//
// Pure functions, the same in every locale.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "geom/position.h"

#define LF_MAP_UNIT_METRES 240.0
#define LF_MAP_ZERO_METRES 24468.0 // from the map's corner to the middle of the cell at 0.0, 0.0

enum {
    LF_LOC_MAX_TEXT_BYTES = 4096,
    LF_LOC_MAX_METRES = 100000, // of any coordinate of an origin
};

typedef struct lf_loc {
    lf_position_t position;     // valid; outdoors, its cell is the one under its origin
    bool has_height;            // map coordinates have none: z is 0, and the ground's is meant
    bool has_rotation;          // without one it faces north
    lf_quat_t written_rotation; // of any length; the position has it with the length 1
} lf_loc_t;

// Reads the first /loc text, or failing that the first map coordinates, anywhere in `text`. An
// origin alone, "[68 -60 0]", lies in the landblock of `current_cell`, and indoors keeps that cell;
// give 0 where there is no player. Gives LF_INVALID for anything else.
lf_status_t lf_loc_parse(const char *text, uint32_t current_cell, lf_loc_t *loc, lf_error_t *error);

// Outdoors a z of exactly 0 is no height: it is how a place that has none is printed.
static inline bool lf_loc_is_a_height(uint32_t cell, double z)
{
    return z != 0 || lf_cell_is_indoors(cell);
}

// As lf_loc_parse(), but as a server reads: any z is a height, and a rotation of zeros faces north.
lf_status_t lf_loc_parse_leniently(const char *text, uint32_t current_cell, lf_loc_t *loc,
                                   lf_error_t *error);

// Returned by value, so that a call can stand among the arguments of printf().
typedef struct lf_loc_text {
    char text[256];
} lf_loc_text_t;

// As /loc prints it.
lf_loc_text_t lf_loc_format(const lf_position_t *position);

// The map coordinates of a land cell; empty for any other cell.
lf_loc_text_t lf_loc_format_map(uint32_t cell);
