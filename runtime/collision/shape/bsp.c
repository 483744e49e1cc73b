#include "collision/shape/bsp.h"

enum {
    PUSH_ROUNDS = 20,
};

static const lf_bsp_node_t *build_node(const lf_dat_bsp_t *source, const lf_polygon_t *polygons,
                                       lf_arena_t *arena)
{
    if (!source || (source->leaf && !source->polygon_count))
        return NULL;

    lf_bsp_node_t *node = LF_ARENA_NEW(arena, lf_bsp_node_t, 1);
    node->bounds = source->sphere;
    if (source->leaf) {
        const lf_polygon_t **listed =
            LF_ARENA_NEW(arena, const lf_polygon_t *, source->polygon_count);
        for (uint32_t i = 0; i < source->polygon_count; i++)
            listed[i] = &polygons[source->polygons[i]];
        node->polygons = listed;
        node->polygon_count = source->polygon_count;
        node->solid = source->solid;
        return node;
    }
    node->plane = source->plane;
    node->front = build_node(source->front, polygons, arena);
    node->back = build_node(source->back, polygons, arena);
    node->solid = (node->front && node->front->solid) || (node->back && node->back->solid);
    return node;
}

const lf_bsp_node_t *lf_bsp_build(const lf_dat_mesh_t *mesh, lf_arena_t *arena)
{
    if (!mesh->physics_bsp)
        return NULL;
    lf_polygon_t *polygons = LF_ARENA_NEW(arena, lf_polygon_t, mesh->physics_polygon_count);
    for (uint32_t i = 0; i < mesh->physics_polygon_count; i++)
        polygons[i] = lf_polygon_build(&mesh->physics_polygons[i], mesh->vertices, arena);
    return build_node(mesh->physics_bsp, polygons, arena);
}

// Goes down from `node` to the first leaf within the sphere's reach, if there is one on the way,
// and leaves the other branches pending.
static void descend(lf_bsp_walk_t *walk, const lf_bsp_node_t *node, const lf_sphere_t *sphere)
{
    const float reach = sphere->radius - LF_EPSILON;
    while (node && lf_spheres_overlap(&node->bounds, sphere)) {
        if (node->polygon_count) {
            walk->polygons = node->polygons;
            walk->polygon_count = node->polygon_count;
            return;
        }
        const float height = lf_plane_distance(&node->plane, sphere->centre);
        if (fabsf(height) < reach && node->back)
            walk->pending[walk->pending_count++] = node->back;
        node = height > -reach ? node->front : node->back;
    }
}

const lf_polygon_t *lf_bsp_walk_next(lf_bsp_walk_t *walk, const lf_sphere_t *sphere)
{
    for (;;) {
        while (walk->polygon_count) {
            const lf_polygon_t *polygon = *walk->polygons++;
            walk->polygon_count--;
            if (lf_polygon_touches(polygon, sphere))
                return polygon;
        }
        if (!walk->pending_count)
            return NULL;
        descend(walk, walk->pending[--walk->pending_count], sphere);
    }
}

static bool centre_is_in_solid(const lf_bsp_node_t *node, const lf_sphere_t *sphere)
{
    while (node && node->solid) {
        if (node->polygon_count)
            return true;
        if (!lf_spheres_overlap(&node->bounds, sphere))
            return false;
        node = lf_plane_distance(&node->plane, sphere->centre) >= 0 ? node->front : node->back;
    }
    return false;
}

bool lf_bsp_overlaps(const lf_bsp_node_t *root, const lf_sphere_t *sphere, bool hollow)
{
    if (!hollow && centre_is_in_solid(root, sphere))
        return true;
    lf_bsp_walk_t walk;
    lf_bsp_walk_start(&walk, root);
    return lf_bsp_walk_next(&walk, sphere) != NULL;
}

lf_strike_t lf_bsp_strike(const lf_bsp_node_t *root, const lf_sphere_t *sphere, lf_vec3_t motion)
{
    lf_strike_t strike = {0};
    lf_bsp_walk_t walk;
    lf_bsp_walk_start(&walk, root);
    for (const lf_polygon_t *polygon;
         !strike.blocked && (polygon = lf_bsp_walk_next(&walk, sphere));)
        strike = (lf_strike_t){polygon, lf_vec3_dot(motion, polygon->plane.normal) < 0};
    return strike;
}

typedef struct push_search {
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
        if (lf_polygon_touches(leaf->polygons[i], search->sphere)) {
            search->polygon = leaf->polygons[i];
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

lf_push_t lf_bsp_push_out(const lf_bsp_node_t *root, lf_sphere_t *spheres, uint32_t count,
                          bool hollow)
{
    push_search_t search = {.reach = spheres[0].radius};
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        bool found = false;
        search.buried = false;
        for (uint32_t i = 0; i < count && !found; i++) {
            search.sphere = &spheres[i];
            found = search_node(&search, root, !hollow);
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
