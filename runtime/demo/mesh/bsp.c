#include "demo/mesh/bsp.h"

#include <limits.h>

#include "base/arena.h"
#include "demo/pack.h"

enum {
    NO_POLYGON = -1,

    // A node's plane is the best of a few, judged on a sample of the pieces.
    PLANES_TRIED = 6,
    PIECES_SAMPLED = 24,
    COST_OF_A_CUT = 4,
};

// What is left of one face inside a subtree.
typedef struct piece {
    const lf_face_t *face;
    int polygon;
    bool used; // a node above it divides space by its plane
} piece_t;

typedef LF_ARRAY(piece_t) pieces_t;

typedef struct tree {
    lf_writer_t *record;
    lf_span_t polygons;
    lf_tree_owner_t owner;
    lf_arena_t cut_faces;
    uint32_t leaves;
} tree_t;

static void pack_tag(lf_writer_t *record, const char *tag)
{
    for (int i = 3; i >= 0; i--)
        lf_write_u8(record, (uint8_t)tag[i]);
}

void lf_pack_cell_tree(lf_writer_t *record, lf_span_t hull)
{
    for (size_t i = 0; i < hull.count; i++) {
        pack_tag(record, i + 1 < hull.count ? "BPnn" : "BPFL");
        lf_pack_plane(record, hull.items[i].plane);
    }
}

static int plane_cost(const pieces_t *pieces, const lf_plane_t *plane)
{
    int cuts = 0;
    int balance = 0;
    for (size_t i = 0; i < pieces->count; i += 1 + pieces->count / PIECES_SAMPLED) {
        const lf_side_t side = lf_face_side(pieces->items[i].face, plane);
        cuts += side == LF_SIDE_BOTH;
        balance += (side == LF_SIDE_FRONT) - (side == LF_SIDE_BACK);
    }
    return COST_OF_A_CUT * cuts + abs(balance);
}

// The piece whose plane should divide the others; NULL if all are used.
static const piece_t *choose_divider(const pieces_t *pieces)
{
    size_t unused = 0;
    LF_ARRAY_EACH (const piece_t, piece, pieces)
        unused += !piece->used;

    const piece_t *best = NULL;
    int least = INT_MAX;
    size_t seen = 0;
    LF_ARRAY_EACH (const piece_t, piece, pieces) {
        if (piece->used || seen++ % (1 + unused / PLANES_TRIED))
            continue;
        const int cost = plane_cost(pieces, &piece->face->plane);
        if (cost < least) {
            least = cost;
            best = piece;
        }
    }
    return best;
}

// A sphere round the pieces' whole polygons.
static void pack_bounds(const tree_t *tree, const pieces_t *pieces)
{
    lf_bounds_t bounds = LF_BOUNDS_EMPTY;
    LF_ARRAY_EACH (const piece_t, piece, pieces)
        lf_bounds_add_face(&bounds, piece->polygon == NO_POLYGON
                                        ? piece->face
                                        : &tree->polygons.items[piece->polygon]);
    lf_pack_sphere(tree->record, pieces->count ? lf_bounds_sphere(bounds) : (lf_sphere_t){0});
}

static void pack_physics_leaf(tree_t *tree, const pieces_t *pieces)
{
    size_t count = 0;
    LF_ARRAY_EACH (const piece_t, piece, pieces)
        count += piece->polygon != NO_POLYGON;
    pack_tag(tree->record, "LEAF");
    LF_PACK_U32(tree->record, tree->leaves, count && tree->owner == LF_TREE_OF_GFXOBJ);
    tree->leaves++;
    pack_bounds(tree, pieces);
    lf_pack_count(tree->record, count);
    LF_ARRAY_EACH (const piece_t, piece, pieces)
        if (piece->polygon != NO_POLYGON)
            lf_write_u16(tree->record, (uint16_t)piece->polygon);
}

static void cut_piece(tree_t *tree, piece_t piece, const lf_plane_t *plane, pieces_t *front,
                      pieces_t *back)
{
    lf_face_t *parts = LF_ARENA_NEW(&tree->cut_faces, lf_face_t, 2);
    lf_face_split(piece.face, plane, &parts[0], &parts[1]);
    LF_ARRAY_PUSH(front, (piece_t){&parts[0], piece.polygon, piece.used});
    LF_ARRAY_PUSH(back, (piece_t){&parts[1], piece.polygon, piece.used});
}

static void pack_physics_node(tree_t *tree, const pieces_t *pieces)
{
    const piece_t *divider = choose_divider(pieces);
    if (!divider) {
        pack_physics_leaf(tree, pieces);
        return;
    }

    const lf_plane_t *plane = &divider->face->plane;
    pieces_t front = {0};
    pieces_t back = {0};
    LF_ARRAY_EACH (const piece_t, piece, pieces) {
        const lf_side_t side =
            piece == divider ? LF_SIDE_IN_PLANE : lf_face_side(piece->face, plane);
        if (side == LF_SIDE_BOTH) {
            cut_piece(tree, *piece, plane, &front, &back);
            continue;
        }
        const bool in_plane = side == LF_SIDE_IN_PLANE;
        const bool behind = in_plane ? lf_vec3_dot(piece->face->plane.normal, plane->normal) > 0
                                     : side == LF_SIDE_BACK;
        pieces_t *child = behind ? &back : &front;
        LF_ARRAY_PUSH(child, (piece_t){piece->face, piece->polygon, piece->used || in_plane});
    }

    pack_tag(tree->record, "BPnN");
    lf_pack_plane(tree->record, *plane);
    pack_physics_node(tree, &front);
    pack_physics_node(tree, &back);
    pack_bounds(tree, pieces);
    LF_ARRAY_FREE(&front);
    LF_ARRAY_FREE(&back);
}

static pieces_t whole_pieces(lf_span_t polygons)
{
    pieces_t pieces = {0};
    for (size_t i = 0; i < polygons.count; i++)
        LF_ARRAY_PUSH(&pieces, (piece_t){&polygons.items[i], (int)i, false});
    return pieces;
}

void lf_pack_physics_tree(lf_writer_t *record, lf_span_t polygons, lf_span_t openings,
                          lf_tree_owner_t owner)
{
    tree_t tree = {.record = record, .polygons = polygons, .owner = owner};
    pieces_t pieces = whole_pieces(polygons);
    LF_ARRAY_EACH (const lf_face_t, opening, &openings)
        LF_ARRAY_PUSH(&pieces, (piece_t){opening, NO_POLYGON, false});
    pack_physics_node(&tree, &pieces);
    LF_ARRAY_FREE(&pieces);
    lf_arena_free(&tree.cut_faces);
}

// Where the pieces of a drawing node go.
typedef struct sorted {
    pieces_t front, back, polygons, portals;
} sorted_t;

static sorted_t sort_pieces(const tree_t *tree, const pieces_t *pieces, const piece_t *divider)
{
    const lf_plane_t *plane = &divider->face->plane;
    sorted_t sorted = {0};
    LF_ARRAY_EACH (const piece_t, piece, pieces) {
        pieces_t *list = &sorted.polygons;
        if (piece != divider && lf_face_side(piece->face, plane) != LF_SIDE_IN_PLANE)
            list = lf_plane_distance(plane, lf_face_centre(piece->face)) >= 0 ? &sorted.front
                                                                              : &sorted.back;
        else if (piece->face->is_portal && tree->owner == LF_TREE_OF_GFXOBJ)
            list = &sorted.portals;
        LF_ARRAY_PUSH(list, *piece);
    }
    return sorted;
}

static const char *drawing_tag(const sorted_t *sorted)
{
    if (sorted->portals.count)
        return "PORT";
    if (sorted->front.count)
        return sorted->back.count ? "BPIN" : "BPIn";
    return sorted->back.count ? "BpIN" : "BpIn";
}

static void pack_drawing_node(tree_t *tree, const pieces_t *pieces)
{
    lf_writer_t *record = tree->record;
    const piece_t *divider = choose_divider(pieces);
    if (!divider) {
        pack_tag(record, "LEAF");
        lf_write_u32(record, tree->leaves++);
        return;
    }

    sorted_t sorted = sort_pieces(tree, pieces, divider);
    pack_tag(record, drawing_tag(&sorted));
    lf_pack_plane(record, divider->face->plane);
    if (sorted.front.count || sorted.portals.count)
        pack_drawing_node(tree, &sorted.front);
    if (sorted.back.count || sorted.portals.count)
        pack_drawing_node(tree, &sorted.back);

    pack_bounds(tree, pieces);
    lf_pack_count(record, sorted.polygons.count);
    if (sorted.portals.count)
        lf_pack_count(record, sorted.portals.count);
    LF_ARRAY_EACH (const piece_t, piece, &sorted.polygons)
        lf_write_u16(record, (uint16_t)piece->polygon);
    LF_ARRAY_EACH (const piece_t, piece, &sorted.portals)
        LF_PACK_ALL(record, uint16_t, (uint16_t)piece->polygon, piece->face->portal);

    LF_ARRAY_FREE(&sorted.front);
    LF_ARRAY_FREE(&sorted.back);
    LF_ARRAY_FREE(&sorted.polygons);
    LF_ARRAY_FREE(&sorted.portals);
}

uint32_t lf_pack_drawing_tree(lf_writer_t *record, lf_span_t polygons, lf_tree_owner_t owner)
{
    tree_t tree = {.record = record, .polygons = polygons, .owner = owner};
    pieces_t pieces = whole_pieces(polygons);
    pack_drawing_node(&tree, &pieces);
    LF_ARRAY_FREE(&pieces);
    return tree.leaves;
}
