#include "demo/props/pieces.h"

static const struct profile {
    size_t count;
    lf_ring_t rings[8];
} profiles[] = {
    [LF_PROFILE_DRUM] = {6, {{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 1}}},
    [LF_PROFILE_BARREL] = {6, {{0.8f, 0}, {1, 0.3f}, {1, 0.7f}, {0.8f, 1}, {0.8f, 1}, {0, 0.97f}}},
    [LF_PROFILE_JUG] = {5, {{0.6f, 0}, {1, 0.4f}, {0.45f, 0.8f}, {0.6f, 1}, {0, 0.9f}}},
    [LF_PROFILE_BOWL] = {5, {{0, 0}, {0.7f, 0.3f}, {1, 1}, {1, 1}, {0, 0.7f}}},
    [LF_PROFILE_RING] =
        {8, {{0.8f, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {0.8f, 1}, {0.8f, 1}, {0.8f, 0}}},
    [LF_PROFILE_HEAP] = {5, {{0.9f, 0}, {1, 0.3f}, {0.8f, 0.6f}, {0.4f, 0.88f}, {0, 1}}},
    [LF_PROFILE_CONE] = {4, {{0, 0}, {1, 0}, {1, 0}, {0, 1}}},
};

static lf_span_t add_turned(lf_faces_t *faces, const lf_prop_piece_t *piece)
{
    const struct profile *profile = &profiles[piece->profile];
    const float radius = fabsf(piece->b.x);
    lf_ring_t rings[LF_COUNT(profile->rings)];
    for (size_t i = 0; i < profile->count; i++)
        rings[i] = (lf_ring_t){profile->rings[i].radius * radius, profile->rings[i].z * piece->b.z};
    return lf_faces_turned(faces, rings, profile->count, radius < 0.25f ? 6 : 12, piece->material);
}

static void add_slope(lf_faces_t *faces, const lf_prop_piece_t *piece)
{
    const lf_vec3_t a = piece->a;
    const lf_vec3_t b = piece->b;
    const lf_vec3_t corners[] = {a, {b.x, a.y, a.z}, b, {a.x, b.y, b.z}};
    lf_span_two_sided(lf_faces_sheet(faces, corners, LF_COUNT(corners), piece->material));
}

// Upright pictures, turned about the piece's foot and set `out` from it.
static void add_pictures(lf_faces_t *faces, const lf_prop_piece_t *piece, int count, float out)
{
    for (int i = 0; i < count; i++) {
        const lf_span_t picture = lf_faces_picture(faces, lf_vec3(0, out, 0), fabsf(piece->b.x),
                                                   piece->b.z, piece->material);
        picture.items->two_sided = out == 0;
        lf_span_move(picture, &(lf_frame_t){piece->a, lf_quat_from_heading(90 * (float)i)});
    }
}

static void add_piece(lf_faces_t *faces, const lf_prop_piece_t *piece)
{
    const lf_vec3_t size = lf_vec3_sub(piece->b, piece->a);
    switch (piece->kind) {
    case LF_PIECE_BOX:
        lf_faces_block(faces, piece->a, piece->b, piece->material);
        break;
    case LF_PIECE_BEAM:
        lf_faces_beam(faces, piece->a, piece->b, piece->size, piece->material);
        break;
    case LF_PIECE_TURNED:
        lf_span_shift(add_turned(faces, piece), piece->a);
        break;
    case LF_PIECE_WHEEL:
        lf_span_move(lf_span_shift(add_turned(faces, piece), lf_vec3(0, 0, -piece->b.z / 2)),
                     &(lf_frame_t){piece->a, lf_quat_from_turn(lf_vec3(LF_PI / 2, 0, 0))});
        break;
    case LF_PIECE_SLOPE:
        add_slope(faces, piece);
        break;
    case LF_PIECE_PICTURE:
        add_pictures(faces, piece, 1, 0);
        break;
    case LF_PIECE_MAT:
        lf_faces_panel(faces, piece->a, lf_vec3(size.x, 0, 0), lf_vec3(0, size.y, 0),
                       lf_material_surface(piece->material));
        break;
    case LF_PIECE_CASE:
        add_pictures(faces, piece, 4, fabsf(piece->b.x) / 2);
        break;
    case LF_PIECE_END:
        break;
    }
}

static lf_vec3_t mirrored(lf_vec3_t v, unsigned mirror)
{
    return lf_vec3(mirror & LF_MIRROR_X ? -v.x : v.x, mirror & LF_MIRROR_Y ? -v.y : v.y, v.z);
}

void lf_faces_add_pieces(lf_faces_t *faces, const lf_prop_piece_t *pieces)
{
    for (const lf_prop_piece_t *piece = pieces; piece->kind != LF_PIECE_END; piece++) {
        for (unsigned mirror = 0; mirror <= LF_MIRROR_XY; mirror++) {
            if (mirror & ~piece->mirror)
                continue;
            lf_prop_piece_t image = *piece;
            image.a = mirrored(piece->a, mirror);
            image.b = mirrored(piece->b, mirror);
            add_piece(faces, &image);
        }
    }
}
