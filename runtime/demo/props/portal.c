// As in retail, a portal is all particles.
#include "demo/effects/effects.h"
#include "demo/effects/sprites.h"
#include "demo/layout.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"

#define WHIRL_RADIUS 1.6f

void lf_portal_build(lf_builder_t *builder)
{
    lf_build_setup(builder, LF_PORTAL_SETUP,
                   &(lf_setup_plan_t){.part_count = 1,
                                      .parts = &(uint32_t){LF_UNSEEN_GFXOBJ},
                                      .cylinder = {0.6f, 2 * WHIRL_RADIUS},
                                      .height = 2 * WHIRL_RADIUS,
                                      .radius = WHIRL_RADIUS,
                                      .light = {{0, 0, WHIRL_RADIUS}, 0xB070FF, 3, 5},
                                      .script = LF_SCRIPT_PORTAL});
}
