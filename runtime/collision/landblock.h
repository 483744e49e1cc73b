// All that never moves in one landblock: terrain, scenery, buildings, interior cells, statics, and
// for each cell the statics that can be hit in it. Immutable, so any number of worlds, on any
// threads, share one.
#pragma once

#include "collision/scenery.h"

typedef struct lf_landblock lf_landblock_t;

// LF_NOT_FOUND means that the cell file has no such landblock. Any other failure means damage, and
// its message names the file and the record. An object whose model is missing is left out.
lf_status_t lf_landblock_load(lf_catalog_t *catalog, uint16_t id, lf_landblock_t **landblock,
                              lf_error_t *error);

// On any thread, once no world has it installed. `landblock` may be NULL.
void lf_landblock_free(lf_landblock_t *landblock);

// Its own memory. That of the models and structures that it shares is in lf_catalog_bytes().
size_t lf_landblock_bytes(const lf_landblock_t *landblock);

// The terrain has the landblock's id, and gives the ground's height: see lf_terrain_height_at().
const lf_terrain_t *lf_landblock_terrain(const lf_landblock_t *landblock);

const lf_scenery_t *lf_landblock_scenery(const lf_landblock_t *landblock);

// Its interior cells are among this many from LF_FIRST_INDOOR_CELL on.
uint32_t lf_landblock_room_count(const lf_landblock_t *landblock);

// Whether `cell` is one of its interior cells that is not seen from outside.
bool lf_landblock_is_dungeon_cell(const lf_landblock_t *landblock, uint32_t cell);

// Whether `cell` is one of its interior cells that is.
bool lf_landblock_is_seen_outside(const lf_landblock_t *landblock, uint32_t cell);

// Whether `cell` is one of its interior cells, and has `other` in its list of visible cells.
bool lf_landblock_room_sees(const lf_landblock_t *landblock, uint32_t cell, uint32_t other);

// The first of its interior cells that holds a point, or 0. It looks through them all.
uint32_t lf_landblock_room_at(const lf_landblock_t *landblock, lf_vec3_t point);

// A doorway, a window, a hatch or an open side of an interior cell.
typedef struct lf_opening {
    lf_sphere_t disc; // the largest disc about its middle that fits in it
    uint32_t beyond;  // an interior cell, or 0 for outdoors; its own cell if it leads nowhere
} lf_opening_t;

// 0 unless `cell` is one of its interior cells.
uint32_t lf_landblock_opening_count(const lf_landblock_t *landblock, uint32_t cell);
lf_opening_t lf_landblock_opening(const lf_landblock_t *landblock, uint32_t cell, uint32_t index);
