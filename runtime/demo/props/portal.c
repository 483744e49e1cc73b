#include "demo/layout.h"
#include "demo/mesh/animations.h"
#include "demo/mesh/dress.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"

#define WHIRL_RADIUS 1.6f

enum {
    SPIN = 0x03000103,
    SPIN_FRAMES = 120,
    WHIRLS = 2, // one behind the other, turning at different speeds
};

static lf_frame_t whirl_frame(int whirl, int frame)
{
    const float radians = 2 * LF_PI * (float)((whirl + 1) * frame) / SPIN_FRAMES;
    return (lf_frame_t){{0, 0.16f * (float)whirl - 0.08f, WHIRL_RADIUS},
                        lf_quat_from_turn(lf_vec3(0, radians, 0))};
}

void lf_portal_build(lf_builder_t *builder)
{
    const uint32_t mesh = lf_gfxobj_of(LF_PORTAL_SETUP);
    lf_faces_t faces = {0};
    lf_span_two_sided(lf_faces_picture(&faces, lf_vec3(0, 0, -WHIRL_RADIUS), 2 * WHIRL_RADIUS,
                                       2 * WHIRL_RADIUS, LF_MATERIAL_PORTAL));
    lf_build_drawn_gfxobj(builder, mesh, &faces);

    lf_frame_t frames[SPIN_FRAMES * WHIRLS];
    for (int i = 0; i < SPIN_FRAMES * WHIRLS; i++)
        frames[i] = whirl_frame(i % WHIRLS, i / WHIRLS);
    lf_build_animation(
        builder, SPIN,
        &(lf_animation_plan_t){.part_count = WHIRLS, .frame_count = SPIN_FRAMES, .parts = frames});

    const uint32_t parts[WHIRLS] = {mesh, mesh};
    lf_build_setup(builder, LF_PORTAL_SETUP,
                   &(lf_setup_plan_t){.part_count = WHIRLS,
                                      .parts = parts,
                                      .frames = frames,
                                      .cylinder = {0.6f, 2 * WHIRL_RADIUS},
                                      .height = 2 * WHIRL_RADIUS,
                                      .radius = WHIRL_RADIUS,
                                      .light = {{0, 0, WHIRL_RADIUS}, 0xB070FF, 3, 5},
                                      .animation = SPIN});
}
