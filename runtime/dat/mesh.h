// Geometry: the meshes of objects (GfxObj) and of interior cells (Environment), with their BSP
// trees. dat.h says how records load.
#pragma once

#include "dat/dat.h"
#include "geom/vec.h"

enum {
    LF_DAT_MAX_BSP_DEPTH = 1024,         // of cell and physics trees; retail's deepest is 193
    LF_DAT_MAX_DRAWING_BSP_DEPTH = 8192, // such a tree may be one chain of all the polygons
    LF_DAT_MAX_BSP_PORTALS = 1024,
};

typedef struct lf_dat_uv {
    float u, v;
} lf_dat_uv_t;

typedef struct lf_dat_vertex {
    lf_vec3_t position;
    lf_vec3_t normal; // may be zero
    uint32_t uv_count;
    const lf_dat_uv_t *uvs;
} lf_dat_vertex_t;

typedef enum lf_dat_sides {
    LF_DAT_FRONT_ONLY,
    LF_DAT_BACK_LIKE_FRONT,
    LF_DAT_BACK_OF_ITS_OWN,
} lf_dat_sides_t;

// Convex, and counter-clockwise from the front.
typedef struct lf_dat_polygon {
    lf_plane_t plane;     // worked out from the corners; zero if they enclose nothing
    uint8_t corner_count; // at least 3
    uint8_t stippling;    // not zero: textures repeat
    uint8_t sides;        // an lf_dat_sides_t
    // Unchecked indices into the surfaces of the GfxObj or EnvCell; -1 for none.
    int16_t front_surface, back_surface;
    const uint16_t *corners; // indices of vertices
    // For each corner, which of its vertex's UVs; or NULL. Read them with lf_dat_corner_uv().
    const uint8_t *front_uvs, *back_uvs;
} lf_dat_polygon_t;

// Retail has indices past the end of a vertex's list, which mean (0, 0).
static inline lf_dat_uv_t lf_dat_corner_uv(const lf_dat_vertex_t *vertex, const uint8_t *uvs,
                                           uint32_t corner)
{
    const uint32_t index = uvs ? uvs[corner] : 0;
    return index < vertex->uv_count ? vertex->uvs[index] : (lf_dat_uv_t){0, 0};
}

// A node of a cell tree or a physics tree.
typedef struct lf_dat_bsp {
    lf_plane_t plane;                      // not in a leaf
    lf_sphere_t sphere;                    // physics: holds the polygons below; else zero
    const struct lf_dat_bsp *front, *back; // either may be NULL, in any node
    const uint16_t *polygons;              // of a physics leaf: indices of physics polygons
    uint32_t polygon_count;
    bool leaf;
    bool solid; // never set in retail's cells, whatever the leaf holds
} lf_dat_bsp_t;

// A doorway or window in a building's shell.
typedef struct lf_dat_portal_polygon {
    uint16_t polygon; // a drawn one
    uint16_t portal;  // unchecked index into the building's portals
} lf_dat_portal_polygon_t;

// What is worth keeping of a drawing tree.
typedef struct lf_dat_drawing {
    uint32_t node_count; // 0 if there is no tree, and then nothing is drawn
    lf_sphere_t sphere;  // holds every drawn polygon
    uint32_t portal_count;
    const lf_dat_portal_polygon_t *portals;
} lf_dat_drawing_t;

typedef struct lf_dat_mesh {
    uint32_t vertex_count;
    const lf_dat_vertex_t *vertices; // of both lists of polygons
    uint32_t physics_polygon_count;
    const lf_dat_polygon_t *physics_polygons;
    const lf_dat_bsp_t *physics_bsp; // NULL for a GfxObj that does not collide
    uint32_t polygon_count;
    const lf_dat_polygon_t *polygons; // the drawn ones
    lf_dat_drawing_t drawing;
} lf_dat_mesh_t;

enum {
    LF_DAT_GFXOBJ_PHYSICS = 1,
    LF_DAT_GFXOBJ_DRAWING = 2,
    LF_DAT_GFXOBJ_DEGRADE = 8,
};

typedef struct lf_dat_gfxobj {
    uint32_t id;
    uint32_t flags;
    uint32_t surface_count;
    const uint32_t *surfaces;
    lf_dat_mesh_t mesh;
    lf_vec3_t sort_centre;
    uint32_t degrade; // the id of its levels of detail, or 0
} lf_dat_gfxobj_t;

// The shape of an interior cell. Many EnvCells share one, each with its own frame and surfaces.
typedef struct lf_dat_cell_struct {
    lf_dat_mesh_t mesh;
    const lf_dat_bsp_t *cell_bsp; // the cell is the space in front of every plane
    uint32_t portal_count;
    const uint16_t *portal_polygons; // indices of drawn polygons
    const lf_plane_t *portal_planes; // of those
    const lf_sphere_t *portal_discs; // the middle of each, and how far off its nearest edge is
} lf_dat_cell_struct_t;

typedef struct lf_dat_environment {
    uint32_t id;
    uint32_t struct_count;
    const lf_dat_cell_struct_t *structs;
} lf_dat_environment_t;

typedef struct lf_dat_detail_level {
    uint32_t gfxobj; // 0 draws nothing
    uint32_t mode;   // 1 as posed; 2 faces the eye; 3, 4, 5 turn to it about x, y, z
    float min_distance, ideal_distance, max_distance;
} lf_dat_detail_level_t;

typedef struct lf_dat_degrade {
    uint32_t id;
    uint32_t level_count;
    const lf_dat_detail_level_t *levels; // the finest first
} lf_dat_degrade_t;

lf_status_t lf_dat_load_gfxobj(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                               lf_dat_gfxobj_t *gfxobj, lf_error_t *error);
lf_status_t lf_dat_load_environment(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                    lf_dat_environment_t *environment, lf_error_t *error);

// Quicker, for collision: the vertices have only their positions, and the drawn polygons are
// counted but neither checked nor kept.
lf_status_t lf_dat_load_solid_gfxobj(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                     lf_dat_gfxobj_t *gfxobj, lf_error_t *error);
lf_status_t lf_dat_load_solid_environment(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                          lf_dat_environment_t *environment, lf_error_t *error);

lf_status_t lf_dat_load_degrade(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                lf_dat_degrade_t *degrade, lf_error_t *error);
