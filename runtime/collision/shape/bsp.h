// Physics BSP trees, and spheres against them, in the tree's own frame.
#pragma once

#include "collision/shape/box_index.h"
#include "collision/shape/polygon.h"

// A leaf is a node with polygons. Leaves without any are left out.
typedef struct lf_bsp_node {
    uint64_t groups; // of the polygons below it
    lf_plane_t plane;
    const struct lf_bsp_node *front, *back; // either may be NULL
    const uint32_t *polygons;
    uint32_t polygon_count;
    bool solid; // of a leaf; of another node, whether any leaf below is
    lf_sphere_t bounds;
} lf_bsp_node_t;

// The polygons are numbered in the order in which the leaves list them, and split into up to 64
// groups. Most spheres touch no polygon, which the box index over the groups shows without walking
// the tree. The tree only decides the order in which a sphere meets the polygons that it does
// touch.
typedef struct lf_bsp {
    const lf_bsp_node_t *root;
    const lf_polygon_t *polygons; // padded to whole groups
    uint32_t group_shift;         // from a polygon's number to its group's
    uint64_t upward;              // the groups with a polygon that faces at all up
    lf_box_index_t box_index;
} lf_bsp_t;

// NULL if the mesh has nothing to collide with.
const lf_bsp_t *lf_bsp_build(const lf_dat_mesh_t *mesh, lf_arena_t *arena);

#define LF_ALL_GROUPS UINT64_MAX

// lf_bsp_touched() without the box index.
uint64_t lf_bsp_test_groups(const lf_bsp_t *bsp, const lf_sphere_t *sphere, uint64_t groups);

// Those of `groups` that have a polygon which the sphere touches.
static inline uint64_t lf_bsp_touched(const lf_bsp_t *bsp, const lf_sphere_t *sphere,
                                      uint64_t groups)
{
    groups &= lf_box_index_near(&bsp->box_index, sphere);
    return groups ? lf_bsp_test_groups(bsp, sphere, groups) : 0;
}

// A walk over the polygons that a sphere touches: front before back, and a leaf's in stored order.
typedef struct lf_bsp_walk {
    const lf_bsp_t *bsp;
    lf_sphere_t sphere;
    uint64_t groups, touched; // those that it looks at, and those of them that the sphere touches
    enum {
        LF_WALK_FRESH,
        LF_WALK_ALONE, // it has given the only polygon, which needed no ordering
        LF_WALK_IN_TREE,
    } stage;
    const uint32_t *polygons; // what is left of the current leaf
    uint32_t polygon_count;
    uint32_t pending_count;
    const lf_bsp_node_t *pending[LF_DAT_MAX_BSP_DEPTH + 1];
} lf_bsp_walk_t;

// False if the sphere touches nothing.
static inline bool lf_bsp_walk_start(lf_bsp_walk_t *walk, const lf_bsp_t *bsp, lf_sphere_t sphere,
                                     uint64_t groups)
{
    walk->bsp = bsp;
    walk->groups = groups;
    walk->sphere = sphere;
    walk->stage = LF_WALK_FRESH;
    walk->touched = lf_bsp_touched(bsp, &walk->sphere, groups);
    return walk->touched;
}

// NULL at the end.
const lf_polygon_t *lf_bsp_walk_next(lf_bsp_walk_t *walk);

// Goes on from where the walk is, with the sphere somewhere else.
void lf_bsp_walk_move(lf_bsp_walk_t *walk, lf_vec3_t centre);

bool lf_bsp_centre_is_in_solid(const lf_bsp_t *bsp, const lf_sphere_t *sphere);

// Whether the sphere touches a polygon or, unless `hollow`, has its centre in a solid leaf.
static inline bool lf_bsp_overlaps(const lf_bsp_t *bsp, const lf_sphere_t *sphere, bool hollow)
{
    return lf_bsp_touched(bsp, sphere, LF_ALL_GROUPS) ||
           (!hollow && bsp->root->solid && lf_bsp_centre_is_in_solid(bsp, sphere));
}

typedef struct lf_bsp_hit {
    const lf_polygon_t *polygon; // NULL if it touches none
    bool blocked;                // it moves into the polygon's front; otherwise it only grazes it
} lf_bsp_hit_t;

// The first polygon of a walk that blocks its sphere's motion, or else the last.
lf_bsp_hit_t lf_bsp_first_hit(lf_bsp_walk_t *walk, lf_vec3_t motion);

typedef enum lf_push {
    LF_PUSH_CLEAR, // nothing to do
    LF_PUSH_MOVED,
    LF_PUSH_STUCK,
} lf_push_t;

// Moves one or two spheres together until neither is in the tree's solid.
lf_push_t lf_bsp_push_out(const lf_bsp_t *bsp, lf_sphere_t *spheres, uint32_t count, bool hollow);

// A tree that stands somewhere.
typedef struct lf_placed_bsp {
    const lf_bsp_t *tree;
    lf_axes_t axes; // in the landblock of `cell`
    float scale;
    uint32_t cell;
    uint64_t floors;            // the groups that may have a polygon to land on
    lf_lanes_t east, north, up; // a metre each way, in the tree's frame
} lf_placed_bsp_t;

lf_placed_bsp_t lf_bsp_place(const lf_bsp_t *tree, lf_axes_t axes, float scale, uint32_t cell);

// A vector, in the tree's frame and scale.
static inline lf_vec3_t lf_bsp_vector_in(const lf_placed_bsp_t *bsp, lf_vec3_t vector)
{
    return lf_lanes_vec3(bsp->east * vector.x + bsp->north * vector.y + bsp->up * vector.z);
}

// A sphere in the landblock of `cell`, likewise.
static inline lf_sphere_t lf_bsp_sphere_in(const lf_placed_bsp_t *bsp, lf_sphere_t sphere,
                                           uint32_t cell)
{
    const lf_vec3_t offset =
        lf_vec3_sub(lf_carry(sphere.centre, cell, bsp->cell), bsp->axes.origin);
    return (lf_sphere_t){lf_bsp_vector_in(bsp, offset), sphere.radius / bsp->scale};
}

// The world's up in the tree's frame, of length 1.
static inline lf_vec3_t lf_bsp_up(const lf_placed_bsp_t *bsp)
{
    return lf_vec3(bsp->axes.x.z, bsp->axes.y.z, bsp->axes.z.z);
}
