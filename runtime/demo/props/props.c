#include "demo/props/props.h"

#include "base/assert.h"
#include "demo/mesh/models.h"
#include "demo/props/pieces.h"

static const lf_prop_design_t *const lists[] = {lf_indoor_props, lf_outdoor_props, lf_loose_props};

lf_bounds_t lf_prop_bulk(lf_prop_t prop)
{
    for (size_t i = 0; i < LF_COUNT(lists); i++)
        for (const lf_prop_design_t *design = lists[i]; design->pieces; design++)
            if (design->prop == prop)
                return design->bulk;
    LF_UNREACHABLE();
}

static void build_prop(lf_builder_t *builder, const lf_prop_design_t *design)
{
    lf_faces_t drawn = {0};
    lf_faces_t solid = {0};
    lf_faces_add_pieces(&drawn, design->pieces);
    const lf_bounds_t bulk = design->bulk;
    if (bulk.high.z > 0 && !design->round)
        lf_faces_box(&solid, bulk.low, bulk.high, 0);
    if (design->paired)
        lf_faces_box(&solid, lf_vec3(-bulk.high.x, bulk.low.y, bulk.low.z),
                     lf_vec3(-bulk.low.x, bulk.high.y, bulk.high.z), 0);

    const uint32_t mesh = lf_gfxobj_of(design->prop);
    lf_build_gfxobj(
        builder, mesh,
        &(lf_gfxobj_plan_t){.drawn = lf_faces_all(&drawn), .solid = lf_faces_all(&solid)});

    const lf_bounds_t bounds = lf_span_bounds(lf_faces_all(&drawn));
    const lf_setup_plan_t setup = {
        .part_count = 1,
        .parts = &mesh,
        .has_physics_tree = solid.count > 0,
        .cylinder = {design->round ? bulk.high.x : 0, bulk.high.z},
        .height = bounds.high.z,
        .radius = hypotf(fmaxf(-bounds.low.x, bounds.high.x), fmaxf(-bounds.low.y, bounds.high.y)),
        .light = design->light,
        .script = design->script,
    };
    lf_build_setup(builder, design->prop, &setup);
    LF_ARRAY_FREE(&drawn);
    LF_ARRAY_FREE(&solid);
}

void lf_props_build(lf_builder_t *builder)
{
    for (size_t i = 0; i < LF_COUNT(lists); i++)
        for (const lf_prop_design_t *design = lists[i]; design->pieces; design++)
            build_prop(builder, design);
}
