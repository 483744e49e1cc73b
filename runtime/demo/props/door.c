#include "demo/layout.h"
#include "demo/mesh/dress.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"
#include "demo/props/hinge.h"
#include "demo/sound/sounds.h"

#define LEAF_THICKNESS 0.1f
#define OPEN_DEGREES 87.0f

enum {
    SWING = 0x03000102,
};

// The leaf's origin is its hinge, and it reaches toward +x.
static void build_leaf(lf_builder_t *builder, uint32_t id)
{
    lf_faces_t faces = {0};
    const lf_span_t leaf = lf_faces_block(
        &faces, lf_vec3(0, -LEAF_THICKNESS / 2, 0),
        lf_vec3(LF_DOOR_WIDTH, LEAF_THICKNESS / 2, LF_DOOR_HEIGHT), LF_MATERIAL_DOOR);
    LF_ARRAY_EACH (lf_face_t, face, &leaf) {
        for (lf_corner_t *corner = face->corners; corner < face->corners + face->count; corner++) {
            corner->u = corner->point.x / LF_DOOR_WIDTH;
            corner->v = 1 - corner->point.z / LF_DOOR_HEIGHT;
        }
    }
    lf_build_gfxobj(builder, id, &(lf_gfxobj_plan_t){.drawn = leaf, .solid = leaf});
    LF_ARRAY_FREE(&faces);
}

// It swings toward -y, which is indoors.
static lf_frame_t leaf_frame(int frame)
{
    return (lf_frame_t){{-LF_DOOR_WIDTH / 2, 0, 0},
                        lf_quat_from_heading(OPEN_DEGREES * lf_hinge_openness(frame))};
}

void lf_door_build(lf_builder_t *builder)
{
    const uint32_t leaf = lf_gfxobj_of(LF_DOOR_SETUP);
    lf_frame_t frames[LF_HINGE_FRAMES];
    for (int i = 0; i < LF_HINGE_FRAMES; i++)
        frames[i] = leaf_frame(i);
    build_leaf(builder, leaf);
    lf_hinge_build(builder,
                   &(lf_hinge_plan_t){LF_DOOR_MOTION_TABLE, SWING, 1, frames, .opens_a_way = true});
    lf_build_setup(builder, LF_DOOR_SETUP,
                   &(lf_setup_plan_t){.part_count = 1,
                                      .parts = &leaf,
                                      .frames = frames,
                                      .has_physics_tree = true,
                                      .height = LF_DOOR_HEIGHT,
                                      .radius = LF_DOOR_WIDTH / 2,
                                      .motion_table = LF_DOOR_MOTION_TABLE,
                                      .sound_table = LF_DOOR_SOUND_TABLE});
}
