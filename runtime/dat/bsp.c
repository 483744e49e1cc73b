// The three kinds of BSP tree. A node's sphere and lists are stored after its whole subtrees.
#include "dat/decoder.h"

#define TAG(a, b, c, d) ((uint32_t)(a) << 24 | (b) << 16 | (c) << 8 | (d))

enum {
    STORED_PLANE = 16,
    LEAF = TAG('L', 'E', 'A', 'F'),
    PORTAL = TAG('P', 'O', 'R', 'T'),
};

static bool has_both_children(uint32_t tag)
{
    return tag == TAG('B', 'P', 'I', 'N') || tag == TAG('B', 'P', 'n', 'N') || tag == PORTAL;
}

static bool has_front(uint32_t tag)
{
    return has_both_children(tag) || tag == TAG('B', 'P', 'I', 'n') ||
           tag == TAG('B', 'P', 'n', 'n');
}

static bool has_back(uint32_t tag)
{
    return has_both_children(tag) || tag == TAG('B', 'p', 'I', 'N') ||
           tag == TAG('B', 'p', 'n', 'N');
}

static uint32_t decode_tag(lf_decoder_t *in, int depth_left)
{
    lf_decode_require(in, depth_left > 0, "a BSP tree is too deep");
    return lf_decode_u32(in);
}

static uint16_t decode_polygon_index(lf_decoder_t *in, uint32_t polygon_count)
{
    const uint16_t index = lf_decode_u16(in);
    lf_decode_require(in, index < polygon_count, "a BSP tree names a polygon that is not there");
    return index;
}

typedef struct tree {
    lf_decoder_t *in;
    bool physics;
    uint32_t polygon_count;
} tree_t;

static void decode_physics_leaf(const tree_t *tree, lf_dat_bsp_t *leaf)
{
    lf_decoder_t *in = tree->in;
    leaf->solid = lf_decode_u32(in) != 0;
    // The sphere of an empty leaf may hold anything.
    const uint8_t *sphere = lf_read_bytes(&in->reader, LF_STORED_SPHERE);
    if (sphere)
        memcpy(&leaf->sphere, sphere, LF_STORED_SPHERE);

    leaf->polygon_count = lf_decode_u32(in);
    uint16_t *polygons = lf_decode_room(in, &leaf->polygon_count, 2, sizeof *polygons);
    for (uint32_t i = 0; i < leaf->polygon_count; i++)
        polygons[i] = decode_polygon_index(in, tree->polygon_count);
    leaf->polygons = polygons;
}

static const lf_dat_bsp_t *decode_node(const tree_t *tree, int depth_left)
{
    lf_decoder_t *in = tree->in;
    lf_dat_bsp_t *node = LF_ARENA_NEW(in->arena, lf_dat_bsp_t, 1);
    const uint32_t tag = decode_tag(in, depth_left);
    lf_decode_require(in, tag != PORTAL, "a portal lies outside a drawing tree");
    if (tag == LEAF) {
        node->leaf = true;
        lf_decode_u32(in); // its number
        if (tree->physics)
            decode_physics_leaf(tree, node);
        return node;
    }

    node->plane.normal = lf_decode_vec3(in);
    node->plane.d = lf_decode_f32(in);
    if (has_front(tag))
        node->front = decode_node(tree, depth_left - 1);
    if (has_back(tag))
        node->back = decode_node(tree, depth_left - 1);
    if (tree->physics)
        node->sphere = lf_decode_sphere(in);
    return node;
}

const lf_dat_bsp_t *lf_decode_cell_bsp(lf_decoder_t *in)
{
    return decode_node(&(tree_t){.in = in}, LF_DAT_MAX_BSP_DEPTH);
}

const lf_dat_bsp_t *lf_decode_physics_bsp(lf_decoder_t *in, uint32_t polygon_count)
{
    return decode_node(&(tree_t){in, true, polygon_count}, LF_DAT_MAX_BSP_DEPTH);
}

typedef struct drawing_walk {
    lf_decoder_t *in;
    uint32_t polygon_count;
    lf_dat_drawing_t drawing;
    lf_dat_portal_polygon_t portals[LF_DAT_MAX_BSP_PORTALS];
} drawing_walk_t;

// Reads a node's portals into the list at `place`, ahead of those of its children.
static void insert_portals(drawing_walk_t *walk, uint32_t place, uint32_t count)
{
    const uint32_t listed = walk->drawing.portal_count;
    const bool fits = count <= LF_DAT_MAX_BSP_PORTALS - listed;
    lf_decode_require(walk->in, fits, "a BSP tree has too many portals");
    if (!fits || count == 0)
        return;
    lf_dat_portal_polygon_t *portals = walk->portals + place;
    memmove(portals + count, portals, (listed - place) * sizeof *portals);
    for (uint32_t i = 0; i < count; i++) {
        portals[i].polygon = decode_polygon_index(walk->in, walk->polygon_count);
        portals[i].portal = lf_decode_u16(walk->in);
    }
    walk->drawing.portal_count += count;
}

static void walk_drawing_node(drawing_walk_t *walk, int depth_left)
{
    lf_decoder_t *in = walk->in;
    const uint32_t tag = decode_tag(in, depth_left);
    const uint32_t place = walk->drawing.portal_count;
    walk->drawing.node_count++;
    if (tag == LEAF) {
        lf_decode_u32(in); // its number
        return;
    }

    lf_decode_skip(in, STORED_PLANE);
    if (has_front(tag))
        walk_drawing_node(walk, depth_left - 1);
    if (has_back(tag))
        walk_drawing_node(walk, depth_left - 1);
    if (depth_left == LF_DAT_MAX_DRAWING_BSP_DEPTH)
        walk->drawing.sphere = lf_decode_sphere(in);
    else
        lf_decode_skip(in, LF_STORED_SPHERE);
    const size_t polygon_count = lf_decode_u32(in);
    const uint32_t portal_count = tag == PORTAL ? lf_decode_u32(in) : 0;
    lf_decode_skip(in, polygon_count * sizeof(uint16_t));
    insert_portals(walk, place, portal_count);
}

lf_dat_drawing_t lf_decode_drawing_bsp(lf_decoder_t *in, uint32_t polygon_count)
{
    drawing_walk_t walk = {.in = in, .polygon_count = polygon_count};
    walk_drawing_node(&walk, LF_DAT_MAX_DRAWING_BSP_DEPTH);
    walk.drawing.portals =
        lf_arena_copy(in->arena, walk.portals, walk.drawing.portal_count * sizeof *walk.portals);
    return walk.drawing;
}
