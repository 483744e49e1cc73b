// As in retail, a portal is all particles.
#include "demo/effects/effects.h"
#include "demo/effects/sprites.h"
#include "demo/layout.h"
#include "demo/mesh/animations.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"

#define WHIRL_RADIUS 1.6f
#define BOB_METRES 0.04f

enum {
    BOB = 0x03000103, // the world's one default animation
    BOB_FRAMES = 120,
};

void lf_portal_build(lf_builder_t *builder)
{
    lf_frame_t frames[BOB_FRAMES];
    for (int i = 0; i < BOB_FRAMES; i++)
        frames[i] = (lf_frame_t){{0, 0, BOB_METRES * sinf(2 * LF_PI * (float)i / BOB_FRAMES)},
                                 lf_quat_from_turn(lf_vec3(0, 0, 0))};
    lf_build_animation(
        builder, BOB,
        &(lf_animation_plan_t){.part_count = 1, .frame_count = BOB_FRAMES, .parts = frames});
    lf_build_setup(builder, LF_PORTAL_SETUP,
                   &(lf_setup_plan_t){.part_count = 1,
                                      .parts = &(uint32_t){LF_UNSEEN_GFXOBJ},
                                      .cylinder = {0.6f, 2 * WHIRL_RADIUS},
                                      .height = 2 * WHIRL_RADIUS,
                                      .radius = WHIRL_RADIUS,
                                      .light = {{0, 0, WHIRL_RADIUS}, 0xB070FF, 3, 5},
                                      .animation = BOB,
                                      .script = LF_SCRIPT_PORTAL});
}
