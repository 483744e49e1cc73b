#include "demo/layout.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"
#include "demo/props/hinge.h"
#include "demo/props/pieces.h"
#include "demo/sound/sounds.h"

#define OPEN_DEGREES 80.0f

enum {
    SWING = 0x0300A104,
    BOX_MESH = 0x0100A104,
    LID_MESH = 0x0100A105,
    PARTS = 2,
};

// The same as the chests that furnish the houses, in two parts.
static const lf_prop_piece_t box[] = {
    LF_PIECE(BOX, PLANKS_DARK, 0, {-0.52f, -0.28f, 0}, {0.52f, 0.28f, 0.45f}),
    LF_PIECE(BOX, IRON, LF_MIRROR_X, {0.28f, -0.31f, 0}, {0.36f, 0.31f, 0.44f}),
    {0},
};

// Its origin is its hinge.
static const lf_vec3_t hinge = {0, -0.3f, 0.45f};
static const lf_prop_piece_t lid[] = {
    LF_PIECE(BOX, PLANKS, 0, {-0.55f, 0, 0}, {0.55f, 0.6f, 0.17f}),
    LF_PIECE(BOX, IRON, LF_MIRROR_X, {0.28f, -0.01f, -0.01f}, {0.36f, 0.61f, 0.18f}),
    LF_PIECE(BOX, IRON, 0, {-0.06f, 0.58f, -0.11f}, {0.06f, 0.63f, 0.05f}),
    {0},
};

static void build_meshes(lf_builder_t *builder, lf_bounds_t bulk)
{
    lf_faces_t drawn = {0}, solid = {0};
    lf_faces_add_pieces(&drawn, box);
    lf_faces_box(&solid, bulk.low, bulk.high, 0);
    lf_build_gfxobj(
        builder, BOX_MESH,
        &(lf_gfxobj_plan_t){.drawn = lf_faces_all(&drawn), .solid = lf_faces_all(&solid)});
    LF_ARRAY_FREE(&solid);
    drawn.count = 0;
    lf_faces_add_pieces(&drawn, lid);
    lf_build_drawn_gfxobj(builder, LID_MESH, &drawn);
}

void lf_chest_build(lf_builder_t *builder)
{
    const lf_bounds_t bulk = lf_prop_bulk(LF_PROP_CHEST);
    build_meshes(builder, bulk);
    lf_frame_t frames[LF_HINGE_FRAMES * PARTS];
    for (int i = 0; i < LF_HINGE_FRAMES; i++) {
        const float radians = lf_radians(OPEN_DEGREES * lf_hinge_openness(i));
        frames[PARTS * i] = LF_FRAME_IDENTITY;
        frames[PARTS * i + 1] = (lf_frame_t){hinge, lf_quat_from_turn(lf_vec3(radians, 0, 0))};
    }
    lf_hinge_build(builder,
                   &(lf_hinge_plan_t){LF_CHEST_MOTION_TABLE, SWING, PARTS, .parts = frames});
    lf_build_setup(builder, LF_CHEST_SETUP,
                   &(lf_setup_plan_t){.part_count = PARTS,
                                      .parts = (const uint32_t[]){BOX_MESH, LID_MESH},
                                      .frames = frames,
                                      .has_physics_tree = true,
                                      .height = bulk.high.z,
                                      .radius = hypotf(bulk.high.x, bulk.high.y),
                                      .motion_table = LF_CHEST_MOTION_TABLE,
                                      .sound_table = LF_CHEST_SOUND_TABLE});
}
