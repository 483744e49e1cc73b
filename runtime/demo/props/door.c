#include "demo/layout.h"
#include "demo/mesh/animations.h"
#include "demo/mesh/dress.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"
#include "game/command.h"

#define LEAF_THICKNESS 0.1f
#define OPEN_DEGREES 87.0f
#define FRAMES_A_SECOND 30.0f

enum {
    SWING = 0x03000102,
    SWING_FRAMES = 16,
    LAST_FRAME = SWING_FRAMES - 1,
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
    const float eased = (1 - cosf(LF_PI * (float)frame / LAST_FRAME)) / 2;
    return (lf_frame_t){{-LF_DOOR_WIDTH / 2, 0, 0}, lf_quat_from_heading(OPEN_DEGREES * eased)};
}

static void build_motions(lf_builder_t *builder)
{
    lf_frame_t frames[SWING_FRAMES];
    for (int i = 0; i < SWING_FRAMES; i++)
        frames[i] = leaf_frame(i);
    // It blocks only while all but shut, so that it never sweeps through anyone.
    static const lf_hook_plan_t hooks[] = {{0, 1, .ethereal = true}, {1, -1, .ethereal = false}};
    lf_build_animation(builder, SWING,
                       &(lf_animation_plan_t){.part_count = 1,
                                              .frame_count = SWING_FRAMES,
                                              .parts = frames,
                                              .hooks = hooks,
                                              .hook_count = LF_COUNT(hooks)});

    lf_motion_plan_t motions[] = {
        {.kind = LF_MOTION_PLAN_CYCLE, .command = LF_COMMAND_OFF},
        {.kind = LF_MOTION_PLAN_CYCLE,
         .command = LF_COMMAND_ON,
         .low = LAST_FRAME,
         .high = LAST_FRAME},
        {.kind = LF_MOTION_PLAN_LINK,
         .from = LF_COMMAND_OFF,
         .command = LF_COMMAND_ON,
         .high = LAST_FRAME,
         .rate = FRAMES_A_SECOND},
        {.kind = LF_MOTION_PLAN_LINK,
         .from = LF_COMMAND_ON,
         .command = LF_COMMAND_OFF,
         .high = LAST_FRAME,
         .rate = -FRAMES_A_SECOND},
    };
    for (size_t i = 0; i < LF_COUNT(motions); i++) {
        motions[i].style = LF_STYLE_NON_COMBAT;
        motions[i].animation = SWING;
    }
    lf_build_motion_table(builder, LF_DOOR_MOTION_TABLE, motions, LF_COUNT(motions));
}

void lf_door_build(lf_builder_t *builder)
{
    const uint32_t leaf = lf_gfxobj_of(LF_DOOR_SETUP);
    const lf_frame_t shut = leaf_frame(0);
    build_leaf(builder, leaf);
    build_motions(builder);
    lf_build_setup(builder, LF_DOOR_SETUP,
                   &(lf_setup_plan_t){.part_count = 1,
                                      .parts = &leaf,
                                      .frames = &shut,
                                      .has_physics_tree = true,
                                      .height = LF_DOOR_HEIGHT,
                                      .radius = LF_DOOR_WIDTH / 2,
                                      .motion_table = LF_DOOR_MOTION_TABLE});
}
