// Trees and rocks. No file stores them: server and client both derive them from the terrain.
#pragma once

#include "base/array.h"
#include "collision/catalog.h"
#include "collision/terrain.h"
#include "geom/position.h"

typedef struct lf_scenery_object {
    uint32_t model; // a Setup or a GfxObj
    lf_position_t position;
    float scale; // of its meshes, spheres and cylinders, but not of its parts' offsets
} lf_scenery_object_t;

typedef LF_ARRAY(lf_scenery_object_t) lf_scenery_t;

// Appends a landblock's scenery, by vertex and then by place in the scene. `built_on` has the bit
// 8 * x + y of each land cell with a building.
lf_status_t lf_scenery_generate(lf_catalog_t *catalog, const lf_terrain_t *terrain,
                                uint64_t built_on, lf_scenery_t *scenery, lf_error_t *error);

// What a distant landblock needs in order to be drawn, without building its collision: reads the
// terrain, and appends the scenery unless `scenery` is NULL. Fails as lf_landblock_load() does.
lf_status_t lf_landscape_load(lf_catalog_t *catalog, uint16_t landblock, lf_terrain_t *terrain,
                              lf_scenery_t *scenery, lf_error_t *error);
