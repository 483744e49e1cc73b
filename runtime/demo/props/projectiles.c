// What the demo world's war spells throw, and what a new character shoots. ACE dies if it lacks
// one's Setup.
#include "demo/mesh/dress.h"
#include "demo/mesh/models.h"
#include "demo/props/fittings.h"
#include "demo/props/props.h"

#define RADIUS 0.25f
#define SHAFT_RADIUS 0.1f

enum {
    MESH = 0x0100A110,
};

void lf_projectiles_build(lf_builder_t *builder)
{
    // The ids that ACE's world database gives them.
    static const uint32_t setups[] = {0x020003F3, 0x020003F4, 0x020003FA, 0x0200040D, 0x02000882};

    lf_faces_t faces = {0};
    lf_span_two_sided(lf_faces_picture(&faces, lf_vec3(0, 0, -RADIUS), 2 * RADIUS, 2 * RADIUS,
                                       LF_MATERIAL_PORTAL));
    lf_build_drawn_gfxobj(builder, MESH, &faces);

    const lf_setup_plan_t plan = {.part_count = 1,
                                  .parts = &(uint32_t){MESH},
                                  .spheres = {{{0, 0, 0}, RADIUS}},
                                  .height = 2 * RADIUS,
                                  .radius = RADIUS};
    for (size_t i = 0; i < LF_COUNT(setups); i++)
        lf_build_setup(builder, setups[i], &plan);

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
