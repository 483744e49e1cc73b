#include "demo/creatures/anatomy.h"

#include "base/assert.h"
#include "demo/paint/patterns.h"
#include "demo/paint/texture.h"

enum {
    PICTURE_PIXELS = 128,
    DYE_UNIT = 8, // palette entries
};

static const lf_human_dye_t dyes[LF_DYE_COUNT + 1] = {
    LF_DYE_SKIN,    LF_DYE_HAIR, LF_DYE_EYES, LF_DYE_TUNIC, LF_DYE_TROUSERS,
    LF_DYE_LEATHER, LF_DYE_TRIM, LF_DYE_HAT,  LF_DYE_END,
};

uint16_t lf_dyed(lf_human_dye_t dye, float light)
{
    size_t next = 1;
    while (next < LF_DYE_COUNT && dyes[next] <= dye)
        next++;
    const int last = DYE_UNIT * (dyes[next] - dye) - 1;
    return (uint16_t)(DYE_UNIT * dye + (int)(lf_saturate(light) * (float)last));
}

static void add_palette(lf_builder_t *builder, uint32_t id, const uint32_t look[LF_DYE_COUNT])
{
    uint32_t colours[LF_PALETTE_COLOURS] = {0};
    for (size_t i = 0; i < LF_DYE_COUNT; i++) {
        const int first = DYE_UNIT * dyes[i];
        const int count = DYE_UNIT * dyes[i + 1] - first;
        for (int k = 0; k < count; k++)
            colours[first + k] =
                lf_paint_rgb(lf_paint_shade(lf_paint(look[i]), 0.3f + (float)k / (float)count));
    }
    lf_picture_add_palette(builder, id, colours);
}

static void add_picture(lf_builder_t *builder, uint32_t number, lf_dyer_t *dyer, uint32_t palette)
{
    lf_painting_t painting = lf_painting_make(PICTURE_PIXELS, PICTURE_PIXELS, number);
    const float *grain = lf_pattern_noise(&painting, 18, 3, 4);
    uint16_t *indices = LF_ARENA_NEW(&painting.arena, uint16_t, PICTURE_PIXELS * PICTURE_PIXELS);
    LF_PAINTING_EACH (at, &painting)
        indices[at.index] = dyer((lf_patch_t){2 * fabsf(at.u - 0.5f), at.v, grain[at.index]});
    lf_picture_add_indexed(builder, number, &painting, indices, palette);
    lf_painting_free(&painting);
}

static int last_section(const lf_piece_t *piece)
{
    int last = 1;
    while (piece->sections[last].half_width > 0)
        last++;
    LF_ASSERT(last < LF_PIECE_MAX_SECTIONS);
    return last;
}

// Columns count round from the middle of the back.
static lf_vec3_t point_of(const lf_piece_t *piece, int row, int column)
{
    const lf_cross_section_t *section = &piece->sections[row];
    const float angle =
        2 * LF_PI * (float)((column + piece->sides) % piece->sides) / (float)piece->sides;
    return lf_vec3(section->half_width * sinf(angle),
                   section->forward - section->half_depth * cosf(angle), section->z);
}

static lf_corner_t corner_of(const lf_piece_t *piece, int row, int column)
{
    const int last = last_section(piece);
    lf_vec3_t normal = {0, 0, row == 0 ? 1 : -1};
    if (row > 0 && row < last) {
        normal = lf_vec3_cross(
            lf_vec3_sub(point_of(piece, row, column + 1), point_of(piece, row, column - 1)),
            lf_vec3_sub(point_of(piece, row - 1, column), point_of(piece, row + 1, column)));
        normal = lf_vec3_scale(normal, 1 / lf_vec3_length(normal));
    }
    const float top = piece->sections[0].z;
    return (lf_corner_t){point_of(piece, row, column), normal, (float)column / (float)piece->sides,
                         (top - piece->sections[row].z) / (top - piece->sections[last].z)};
}

// `side` is 1 for the piece as it is given, and -1 for its mirror image.
static void add_piece(lf_faces_t *faces, const lf_piece_t *piece, uint32_t surface, float side)
{
    const size_t first = faces->count;
    const int last = last_section(piece);
    for (int row = 0; row < last; row++) {
        for (int column = 0; column < piece->sides; column++) {
            const lf_corner_t quad[] = {
                corner_of(piece, row + 1, column), corner_of(piece, row + 1, column + 1),
                corner_of(piece, row, column + 1), corner_of(piece, row, column)};
            if (row + 1 < last)
                lf_faces_corners(faces, quad, 3, surface);
            if (row > 0)
                lf_faces_corners(faces, (const lf_corner_t[]){quad[0], quad[2], quad[3]}, 3,
                                 surface);
        }
    }
    const lf_vec3_t offset = {side * piece->offset.x, piece->offset.y, piece->offset.z};
    const lf_vec3_t degrees = {piece->degrees.x, side * piece->degrees.y, side * piece->degrees.z};
    lf_span_move(lf_faces_from(faces, first), &(lf_frame_t){offset, lf_rig_rotation(degrees)});
}

static void add_meshes(lf_builder_t *builder, const lf_anatomy_t *anatomy)
{
    lf_faces_t faces = {0};
    const lf_piece_t *end = anatomy->pieces + anatomy->piece_count;
    for (const lf_piece_t *piece = anatomy->pieces; piece < end; piece++) {
        const uint32_t surface = lf_picture_surface(anatomy->first_picture + piece->dyer);
        add_piece(&faces, piece, surface, 1);
        if (piece->paired)
            add_piece(&faces, piece, surface, -1);
        if (piece + 1 == end || piece[1].shape != piece->shape)
            lf_build_drawn_gfxobj(builder, anatomy->first_gfxobj + piece->shape, &faces);
    }
}

static void add_setup(lf_builder_t *builder, const lf_anatomy_t *anatomy,
                      const lf_motions_t *motions)
{
    const lf_rig_t *rig = motions->rig;
    uint32_t parts[LF_RIG_MAX_JOINTS];
    for (size_t i = 0; i < rig->joint_count; i++)
        parts[i] = anatomy->first_gfxobj + rig->joints[i].shape;
    lf_frame_t frames[LF_RIG_MAX_JOINTS];
    const lf_posture_t standing = motions->acts[LF_CREATURE_STAND](0);
    lf_rig_pose(rig, &standing, frames);

    lf_setup_plan_t plan = anatomy->body;
    plan.part_count = rig->joint_count;
    plan.parts = parts;
    plan.frames = frames;
    lf_build_setup(builder, anatomy->setup, &plan);
}

void lf_anatomy_build(lf_builder_t *builder, const lf_anatomy_t *anatomy,
                      const lf_motions_t *motions)
{
    for (uint32_t i = 0; i < anatomy->look_count; i++)
        add_palette(builder, anatomy->first_palette + i, anatomy->looks[i]);
    for (uint32_t i = 0; i < anatomy->dyer_count; i++)
        add_picture(builder, anatomy->first_picture + i, anatomy->dyers[i], anatomy->first_palette);
    add_meshes(builder, anatomy);
    add_setup(builder, anatomy, motions);
}
