#include "collision/shape/bsp.h"

// A tree that leans by under 1 degree has no floor among the polygons that rise by under 3.
#define UPRIGHT_Z 0.9999f
#define UPWARD_Z 0.05f

enum {
    PUSH_ROUNDS = 20,
};

typedef struct builder {
    const lf_dat_mesh_t *mesh;
    lf_arena_t *arena;
    lf_bsp_t *bsp;
    lf_polygon_t *polygons;
    uint32_t polygon_count;
    uint32_t *numbers; // for each of the mesh's polygons: 0 until it is listed, then its number + 1
    lf_box_t boxes[LF_BOX_INDEX_BOXES];
} builder_t;

static uint64_t group_of(const lf_bsp_t *bsp, uint32_t polygon)
{
    return UINT64_C(1) << (polygon >> bsp->group_shift);
}

static uint32_t group_count(const lf_bsp_t *bsp, uint32_t polygon_count)
{
    return polygon_count ? ((polygon_count - 1) >> bsp->group_shift) + 1 : 0;
}

static uint32_t number_polygon(builder_t *builder, uint16_t index)
{
    if (builder->numbers[index])
        return builder->numbers[index] - 1;

    const uint32_t number = builder->polygon_count++;
    builder->numbers[index] = number + 1;
    lf_polygon_t *polygon = &builder->polygons[number];
    *polygon = lf_polygon_build(&builder->mesh->physics_polygons[index], builder->mesh->vertices,
                                builder->arena);
    if (polygon->plane.normal.z > UPWARD_Z)
        builder->bsp->upward |= group_of(builder->bsp, number);
    lf_box_t *box = &builder->boxes[number >> builder->bsp->group_shift];
    for (uint32_t i = 0; i < polygon->edge_count; i++)
        *box = lf_box_join(*box, lf_box_around(polygon->edges[i].start, 0));
    return number;
}

static void fill_leaf(builder_t *builder, const lf_dat_bsp_t *source, lf_bsp_node_t *leaf)
{
    uint32_t *polygons = LF_ARENA_NEW(builder->arena, uint32_t, source->polygon_count);
    for (uint32_t i = 0; i < source->polygon_count; i++) {
        polygons[i] = number_polygon(builder, source->polygons[i]);
        leaf->groups |= group_of(builder->bsp, polygons[i]);
    }
    leaf->polygons = polygons;
    leaf->polygon_count = source->polygon_count;
    leaf->solid = source->solid;
}

static const lf_bsp_node_t *adopt(lf_bsp_node_t *parent, const lf_bsp_node_t *child)
{
    if (child) {
        parent->groups |= child->groups;
        parent->solid |= child->solid;
    }
    return child;
}

static const lf_bsp_node_t *build_node(builder_t *builder, const lf_dat_bsp_t *source)
{
    if (!source || (source->leaf && !source->polygon_count))
        return NULL;

    lf_bsp_node_t *node = LF_ARENA_NEW(builder->arena, lf_bsp_node_t, 1);
    node->bounds = source->sphere;
    if (source->leaf) {
        fill_leaf(builder, source, node);
    } else {
        node->plane = source->plane;
        node->front = adopt(node, build_node(builder, source->front));
        node->back = adopt(node, build_node(builder, source->back));
    }
    return node;
}

const lf_bsp_t *lf_bsp_build(const lf_dat_mesh_t *mesh, lf_arena_t *arena)
{
    if (!mesh->physics_bsp)
        return NULL;

    const uint32_t count = mesh->physics_polygon_count;
    lf_bsp_t *bsp = LF_ARENA_NEW(arena, lf_bsp_t, 1);
    while (group_count(bsp, count) > LF_BOX_INDEX_BOXES)
        bsp->group_shift++;
    const uint32_t padded = group_count(bsp, count) << bsp->group_shift;
    builder_t builder = {
        .mesh = mesh,
        .arena = arena,
        .bsp = bsp,
        .polygons = LF_ARENA_NEW(arena, lf_polygon_t, padded),
        .numbers = lf_alloc_array(count, sizeof *builder.numbers),
    };
    for (uint32_t i = 0; i < padded; i++)
        builder.polygons[i] = LF_NO_POLYGON;
    for (int i = 0; i < LF_BOX_INDEX_BOXES; i++)
        builder.boxes[i] = LF_BOX_EMPTY;

    bsp->polygons = builder.polygons;
    bsp->root = build_node(&builder, mesh->physics_bsp);
    lf_box_index_build(&bsp->box_index, builder.boxes, group_count(bsp, builder.polygon_count));
    free(builder.numbers);
    return bsp->root ? bsp : NULL;
}

lf_placed_bsp_t lf_bsp_place(const lf_bsp_t *tree, lf_axes_t axes, float scale, uint32_t cell)
{
    return (lf_placed_bsp_t){
        .tree = tree,
        .axes = axes,
        .scale = scale,
        .cell = cell,
        .floors = tree && axes.z.z > UPRIGHT_Z ? tree->upward : LF_ALL_GROUPS,
        .east = (lf_lanes_t){axes.x.x, axes.y.x, axes.z.x} / scale,
        .north = (lf_lanes_t){axes.x.y, axes.y.y, axes.z.y} / scale,
        .up = (lf_lanes_t){axes.x.z, axes.y.z, axes.z.z} / scale,
    };
}

static bool touches_group(const lf_bsp_t *bsp, uint32_t group, const lf_sphere_t *sphere)
{
    const lf_polygon_t *polygon = &bsp->polygons[group << bsp->group_shift];
    for (uint32_t left = 1u << bsp->group_shift; left; left--, polygon++) {
        if (lf_polygon_touches(polygon, sphere))
            return true;
    }
    return false;
}

uint64_t lf_bsp_test_groups(const lf_bsp_t *bsp, const lf_sphere_t *sphere, uint64_t groups)
{
    uint64_t touched = 0;
    for (; groups; groups &= groups - 1) {
        const uint32_t group = (uint32_t)__builtin_ctzll(groups);
        if (touches_group(bsp, group, sphere))
            touched |= UINT64_C(1) << group;
    }
    return touched;
}

// Goes down from `node` to the first leaf within the sphere's reach, if there is one on the way,
// and leaves the other branches pending.
static void descend(lf_bsp_walk_t *walk, const lf_bsp_node_t *node)
{
    const float reach = walk->sphere.radius - LF_EPSILON;
    while (node && node->groups & walk->touched) {
        if (node->polygon_count) {
            walk->polygons = node->polygons;
            walk->polygon_count = node->polygon_count;
            return;
        }
        const float height = lf_plane_distance(&node->plane, walk->sphere.centre);
        if (fabsf(height) < reach && node->back)
            walk->pending[walk->pending_count++] = node->back;
        node = height > -reach ? node->front : node->back;
    }
}

static const lf_polygon_t *next_in_tree(lf_bsp_walk_t *walk)
{
    const lf_bsp_t *bsp = walk->bsp;
    if (walk->stage != LF_WALK_IN_TREE) {
        walk->stage = LF_WALK_IN_TREE;
        walk->polygon_count = 0;
        walk->pending_count = 1;
        walk->pending[0] = bsp->root;
    }
    while (walk->touched) {
        while (walk->polygon_count) {
            const uint32_t polygon = *walk->polygons++;
            walk->polygon_count--;
            if (walk->touched & group_of(bsp, polygon) &&
                (!bsp->group_shift || lf_polygon_touches(&bsp->polygons[polygon], &walk->sphere)))
                return &bsp->polygons[polygon];
        }
        if (!walk->pending_count)
            break;
        descend(walk, walk->pending[--walk->pending_count]);
    }
    return NULL;
}

const lf_polygon_t *lf_bsp_walk_next(lf_bsp_walk_t *walk)
{
    if (!walk->touched || walk->stage == LF_WALK_ALONE)
        return NULL;
    const bool several = walk->touched & (walk->touched - 1) || walk->bsp->group_shift;
    if (several || walk->stage == LF_WALK_IN_TREE)
        return next_in_tree(walk);
    walk->stage = LF_WALK_ALONE;
    return &walk->bsp->polygons[__builtin_ctzll(walk->touched)];
}

void lf_bsp_walk_move(lf_bsp_walk_t *walk, lf_vec3_t centre)
{
    const lf_sphere_t moved = {centre, walk->sphere.radius};
    const uint64_t touched = lf_bsp_touched(walk->bsp, &moved, walk->groups);
    // What comes next depends on where in the tree the lone polygon was met.
    if (touched && walk->stage == LF_WALK_ALONE)
        next_in_tree(walk);
    walk->sphere = moved;
    walk->touched = touched;
}

bool lf_bsp_centre_is_in_solid(const lf_bsp_t *bsp, const lf_sphere_t *sphere)
{
    const lf_bsp_node_t *node = bsp->root;
    while (node && node->solid) {
        if (node->polygon_count)
            return true;
        if (!lf_spheres_overlap(&node->bounds, sphere))
            return false;
        node = lf_plane_distance(&node->plane, sphere->centre) >= 0 ? node->front : node->back;
    }
    return false;
}

lf_bsp_hit_t lf_bsp_first_hit(lf_bsp_walk_t *walk, lf_vec3_t motion)
{
    lf_bsp_hit_t strike = {0};
    for (const lf_polygon_t *polygon; !strike.blocked && (polygon = lf_bsp_walk_next(walk));)
        strike = (lf_bsp_hit_t){polygon, lf_vec3_dot(motion, polygon->plane.normal) < 0};
    return strike;
}

typedef struct push_search {
    const lf_polygon_t *polygons;
    const lf_sphere_t *sphere;
    float reach;                 // how near a plane must be for both of its sides to be searched
    const lf_polygon_t *polygon; // the last one touched, in any round
    bool buried;                 // a centre is in a solid leaf
} push_search_t;

static bool search_leaf(push_search_t *search, const lf_bsp_node_t *leaf, bool holds_centre)
{
    search->buried |= leaf->solid && holds_centre;
    if (!lf_spheres_overlap(&leaf->bounds, search->sphere))
        return search->buried;
    for (uint32_t i = 0; i < leaf->polygon_count; i++) {
        const lf_polygon_t *polygon = &search->polygons[leaf->polygons[i]];
        if (lf_polygon_touches(polygon, search->sphere)) {
            search->polygon = polygon;
            return true;
        }
    }
    return search->buried;
}

static bool search_node(push_search_t *search, const lf_bsp_node_t *node, bool holds_centre)
{
    if (!node)
        return false;
    if (node->polygon_count)
        return search_leaf(search, node, holds_centre);
    if (!lf_spheres_overlap(&node->bounds, search->sphere))
        return false;

    const float height = lf_plane_distance(&node->plane, search->sphere->centre);
    const bool near_side = search_node(search, height > 0 ? node->front : node->back, holds_centre);
    if (fabsf(height) >= search->reach - LF_EPSILON)
        return near_side;
    // As in the game, a polygon on the near side counts only if a centre is buried.
    if (search->polygon)
        return search->buried;
    return search_node(search, height > 0 ? node->back : node->front, false);
}

lf_push_t lf_bsp_push_out(const lf_bsp_t *bsp, lf_sphere_t *spheres, uint32_t count, bool hollow)
{
    push_search_t search = {.polygons = bsp->polygons, .reach = spheres[0].radius};
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        bool found = false;
        search.buried = false;
        for (uint32_t i = 0; i < count && !found; i++) {
            search.sphere = &spheres[i];
            found = search_node(&search, bsp->root, !hollow);
        }
        if (!found)
            return round ? LF_PUSH_MOVED : LF_PUSH_CLEAR;
        if (!search.polygon) {
            search.reach *= 2;
            continue;
        }

        const lf_plane_t *plane = &search.polygon->plane;
        const float height = lf_plane_distance(plane, search.sphere->centre);
        const bool behind = !hollow && (search.buried || height <= 0);
        const float distance = (behind ? -search.reach : search.reach) - height;
        for (uint32_t i = 0; i < count; i++)
            spheres[i].centre = lf_vec3_add_scaled(spheres[i].centre, plane->normal, distance);
    }
    return LF_PUSH_STUCK;
}
