// The three kinds of BSP tree that records hold. Polygons are named by their index in the span.
#pragma once

#include "base/writer.h"
#include "demo/mesh/faces.h"

typedef enum lf_tree_owner {
    LF_TREE_OF_GFXOBJ, // its leaves may be solid, and its portals are listed in PORT nodes
    LF_TREE_OF_CELL,
} lf_tree_owner_t;

// The convex space in front of all of the faces.
void lf_pack_cell_tree(lf_writer_t *record, lf_span_t hull);

// Lists each polygon in the leaves right behind it. For a GfxObj the faces must form closed
// bodies; `openings` help to close them without being polygons.
void lf_pack_physics_tree(lf_writer_t *record, lf_span_t polygons, lf_span_t openings,
                          lf_tree_owner_t owner);

// Lists each polygon once, uncut, on the side where its centre is. Gives the number of leaves.
uint32_t lf_pack_drawing_tree(lf_writer_t *record, lf_span_t polygons, lf_tree_owner_t owner);
