// Triangles in groups, each of one surface, one part and one level of detail.
#pragma once

#include "base/array.h"
#include "dat/image.h"
#include "dat/mesh.h"

typedef enum lf_art_blend {
    LF_ART_OPAQUE,
    LF_ART_CUT_OUT, // opaque where its alpha passes a test
    LF_ART_BLENDED, // drawn after all else, far to near
} lf_art_blend_t;

// A vertex's `flags`. The mesh shader has the same numbers.
enum {
    LF_ART_TEXTURED = 1,
    LF_ART_CLAMPED = 2,
    LF_ART_USES_ALPHA = 4, // the texture's; else it is ignored
    LF_ART_ADDITIVE = 8,
    LF_ART_MODE_SHIFT = 4, // above it, the mode of an lf_dat_detail_level_t
};

// As the GPU reads it.
typedef struct lf_art_vertex {
    lf_vec3_t position;
    lf_dat_uv_t uv;
    int8_t normal[3];
    uint8_t part;
    lf_rgba_t tint;  // multiplies the texture; its alpha is the surface's opacity
    uint8_t glow[3]; // light of its own: luminosity, or lamps baked in
    uint8_t flags;
} lf_art_vertex_t;

// Of any length. One that has no direction becomes zero, and gets no sun.
void lf_art_pack_normal(lf_vec3_t normal, int8_t packed[3]);

typedef struct lf_art_group {
    uint32_t surface_texture; // 0 for a plain colour
    bool clip_map;
    bool alpha_tested;
    bool dyed; // its picture takes the outfit's colours
    lf_art_blend_t blend;
    float near, far; // drawn from `near` to just short of `far`: see lf_art_detail_distance()
    uint32_t first_vertex, vertex_count;
    uint32_t first_index, index_count;
} lf_art_group_t;

typedef struct lf_art_mesh {
    uint32_t vertex_count, index_count, group_count;
    const lf_art_vertex_t *vertices;
    const uint32_t *indices; // of triangles, counter-clockwise from the front
    const lf_art_group_t *groups;
} lf_art_mesh_t;

#define LF_ART_FULL_DETAIL_METRES 50.0f

// What levels of detail go by, for an object of this scale at this distance from the eye.
static inline float lf_art_detail_distance(float metres, float scale)
{
    return fmaxf(0, metres / scale - LF_ART_FULL_DETAIL_METRES);
}

// A zeroed one is empty and ready.
typedef struct lf_art_mesh_builder {
    LF_ARRAY(lf_art_vertex_t) vertices;
    LF_ARRAY(uint32_t) indices;
    LF_ARRAY(lf_art_group_t) groups;
} lf_art_mesh_builder_t;

// One stored mesh, and how it is to appear.
typedef struct lf_art_piece {
    const lf_dat_mesh_t *mesh;
    const lf_dat_surface_t *surfaces;
    uint32_t surface_count;
    lf_vec3_t scale;
    uint8_t part, mode;
    float near, far;
    bool dyed;
    bool textured_only; // in a cell or a building's shell, the rest are portals
} lf_art_piece_t;

void lf_art_mesh_add(lf_art_mesh_builder_t *builder, const lf_art_piece_t *piece);

// Moves the result into the arena, leaving the builder empty.
lf_art_mesh_t lf_art_mesh_finish(lf_art_mesh_builder_t *builder, lf_arena_t *arena);

// A Surface that cannot be loaded is a plain grey.
lf_dat_surface_t *lf_art_load_surfaces(const lf_dat_t *dat, const uint32_t *ids, uint32_t count,
                                       lf_arena_t *arena);

// Collects points, and gives a sphere that holds them.
typedef struct lf_art_box {
    lf_vec3_t low, high;
    bool any;
} lf_art_box_t;

void lf_art_box_add(lf_art_box_t *box, lf_vec3_t point);
lf_sphere_t lf_art_box_sphere(const lf_art_box_t *box);
