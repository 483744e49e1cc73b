// What the demo world's war spells throw, and what a new character shoots. ACE dies if it lacks
// one's Setup.
#include "demo/effects/effects.h"
#include "demo/effects/sprites.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"
#include "demo/props/props.h"

#define RADIUS 0.25f
#define SHAFT_RADIUS 0.1f

void lf_projectiles_build(lf_builder_t *builder)
{
    // The ids that ACE's world database gives them.
    static const struct {
        uint32_t setup, script;
    } bolts[] = {{0x020003F3, LF_SCRIPT_FORCE_BOLT},
                 {0x020003F4, LF_SCRIPT_FROST_BOLT},
                 {0x020003FA, LF_SCRIPT_FORCE_BOLT},
                 {0x0200040D, LF_SCRIPT_FIRE_BOLT},
                 {0x02000882, LF_SCRIPT_ACID_BOLT}};
    for (size_t i = 0; i < LF_COUNT(bolts); i++)
        lf_build_setup(builder, bolts[i].setup,
                       &(lf_setup_plan_t){.part_count = 1,
                                          .parts = &(uint32_t){LF_UNSEEN_GFXOBJ},
                                          .spheres = {{{0, 0, 0}, RADIUS}},
                                          .height = 2 * RADIUS,
                                          .radius = RADIUS,
                                          .script = bolts[i].script});

    // An arrow, a quarrel and a dart.
    static const uint32_t ammunition[] = {0x02000124, 0x0200012A, 0x02000BBA};
    const lf_setup_plan_t shaft = {.part_count = 1,
                                   .parts = &(uint32_t){lf_gfxobj_of(LF_PROP_ARROW)},
                                   .spheres = {{{0, 0, 0}, SHAFT_RADIUS}},
                                   .height = 2 * SHAFT_RADIUS,
                                   .radius = SHAFT_RADIUS};
    for (size_t i = 0; i < LF_COUNT(ammunition); i++)
        lf_build_setup(builder, ammunition[i], &shaft);
}
