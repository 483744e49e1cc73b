// Physics BSP trees, and spheres against them, in the tree's own frame.
#pragma once

#include "collision/shape/polygon.h"

// A leaf is a node with polygons. Leaves without any are left out.
typedef struct lf_bsp_node {
    lf_sphere_t bounds;
    lf_plane_t plane;
    const struct lf_bsp_node *front, *back; // either may be NULL
    const lf_polygon_t *const *polygons;
    uint32_t polygon_count;
    bool solid; // of a leaf; of another node, whether any leaf below is
} lf_bsp_node_t;

// NULL if the mesh has nothing to collide with.
const lf_bsp_node_t *lf_bsp_build(const lf_dat_mesh_t *mesh, lf_arena_t *arena);

// A walk over the polygons that a sphere touches: front before back, and a leaf's in stored order.
typedef struct lf_bsp_walk {
    const lf_polygon_t *const *polygons; // what is left of the current leaf
    uint32_t polygon_count;
    uint32_t pending_count;
    const lf_bsp_node_t *pending[LF_DAT_MAX_BSP_DEPTH + 1];
} lf_bsp_walk_t;

static inline void lf_bsp_walk_start(lf_bsp_walk_t *walk, const lf_bsp_node_t *root)
{
    walk->polygon_count = 0;
    walk->pending_count = 1;
    walk->pending[0] = root;
}

// NULL at the end. The sphere may move between calls.
const lf_polygon_t *lf_bsp_walk_next(lf_bsp_walk_t *walk, const lf_sphere_t *sphere);

// Whether the sphere touches a polygon or, unless `hollow`, has its centre in a solid leaf.
bool lf_bsp_overlaps(const lf_bsp_node_t *root, const lf_sphere_t *sphere, bool hollow);

typedef struct lf_strike {
    const lf_polygon_t *polygon; // NULL if it touches none
    bool blocked;                // it moves into the polygon's front; otherwise it only grazes it
} lf_strike_t;

// The first polygon that blocks a moving sphere, or else the last that it touches.
lf_strike_t lf_bsp_strike(const lf_bsp_node_t *root, const lf_sphere_t *sphere, lf_vec3_t motion);

typedef enum lf_push {
    LF_PUSH_CLEAR, // nothing to do
    LF_PUSH_MOVED,
    LF_PUSH_STUCK,
} lf_push_t;

// Moves one or two spheres together until neither is in the tree's solid.
lf_push_t lf_bsp_push_out(const lf_bsp_node_t *root, lf_sphere_t *spheres, uint32_t count,
                          bool hollow);

// A tree that stands somewhere.
typedef struct lf_placed_bsp {
    const lf_bsp_node_t *root;
    lf_axes_t axes; // in the landblock of `cell`
    float scale;
    uint32_t cell;
} lf_placed_bsp_t;

// A sphere in the landblock of `cell`, in the tree's frame.
static inline lf_sphere_t lf_bsp_sphere_in(const lf_placed_bsp_t *bsp, lf_sphere_t sphere,
                                           uint32_t cell)
{
    const lf_vec3_t offset =
        lf_vec3_sub(lf_carry(sphere.centre, cell, bsp->cell), bsp->axes.origin);
    const float shrink = 1 / bsp->scale;
    return (lf_sphere_t){lf_vec3_scale(lf_axes_turn_in(&bsp->axes, offset), shrink),
                         sphere.radius * shrink};
}

// The world's up, in the tree's frame.
static inline lf_vec3_t lf_bsp_up(const lf_placed_bsp_t *bsp)
{
    return lf_vec3(bsp->axes.x.z, bsp->axes.y.z, bsp->axes.z.z);
}
