// The collision forms of GfxObjs and Environments, and holding them from the catalog.
#pragma once

#include "collision/model.h"
#include "collision/shape/bsp.h"
#include "collision/shape/shared.h"

struct lf_mesh {
    const lf_bsp_t *bsp; // NULL if it does not collide
    lf_sphere_t bounds;
    lf_box_t box; // of all its vertices
};

// The shape of an interior cell, in its own frame.
typedef struct lf_structure {
    const lf_bsp_t *bsp; // may be NULL
    uint32_t side_count;
    const lf_plane_t *sides; // the cell is the space in front of them all
    uint32_t portal_count;
    const uint16_t *portal_polygons; // the numbers by which an EnvCell names them
    const lf_plane_t *portal_planes;
    const lf_sphere_t *portal_discs;
} lf_structure_t;

typedef struct lf_environment {
    uint32_t structure_count;
    const lf_structure_t *structures;
} lf_environment_t;

// What these give lasts until `held` is released.
lf_status_t lf_mesh_hold(lf_catalog_t *catalog, uint32_t id, lf_map_t *held, const lf_mesh_t **mesh,
                         lf_error_t *error);
lf_status_t lf_environment_hold(lf_catalog_t *catalog, uint32_t id, lf_map_t *held,
                                const lf_environment_t **environment, lf_error_t *error);

// Gives NULL, and no error, for a model that the files lack.
lf_status_t lf_model_hold(lf_catalog_t *catalog, uint32_t id, lf_map_t *held,
                          const lf_model_t **model, lf_error_t *error);
