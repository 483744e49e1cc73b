#include "demo/mesh/models.h"

#include "dat/mesh.h"
#include "dat/setup.h"
#include "demo/mesh/bsp.h"
#include "demo/mesh/polygons.h"
#include "demo/pack.h"

enum {

    PLACEMENT_DEFAULT = 0,
};

uint32_t lf_build_gfxobj(lf_builder_t *builder, uint32_t id, const lf_gfxobj_plan_t *plan)
{
    LF_ASSERT(plan->drawn.count);
    lf_packed_faces_t packed = lf_faces_pack(plan->drawn, plan->solid);
    lf_writer_t *record = lf_builder_portal(builder, id);
    lf_write_u32(record, LF_DAT_GFXOBJ_DRAWING | (plan->solid.count ? LF_DAT_GFXOBJ_PHYSICS : 0) |
                             (plan->degrade ? LF_DAT_GFXOBJ_DEGRADE : 0));
    lf_pack_short_count(record, packed.surfaces.count);
    lf_write_bytes(record, packed.surfaces.items, packed.surfaces.count * sizeof(uint32_t));
    lf_write_bytes(record, packed.vertex_array.bytes, packed.vertex_array.size);
    if (plan->solid.count) {
        lf_pack_short_count(record, plan->solid.count);
        lf_write_bytes(record, packed.solid.bytes, packed.solid.size);
        lf_pack_physics_tree(record, plan->solid, plan->openings, LF_TREE_OF_GFXOBJ);
    }
    lf_pack_vec3(record, lf_bounds_sphere(lf_span_bounds(plan->drawn)).centre);
    lf_pack_short_count(record, plan->drawn.count);
    lf_write_bytes(record, packed.drawn.bytes, packed.drawn.size);
    const uint32_t leaves = lf_pack_drawing_tree(record, plan->drawn, LF_TREE_OF_GFXOBJ);
    if (plan->degrade)
        lf_write_u32(record, plan->degrade);
    lf_packed_faces_free(&packed);
    return leaves;
}

void lf_build_drawn_gfxobj(lf_builder_t *builder, uint32_t id, lf_faces_t *faces)
{
    lf_build_gfxobj(builder, id, &(lf_gfxobj_plan_t){.drawn = lf_faces_all(faces)});
    LF_ARRAY_FREE(faces);
}

static void pack_holds(lf_writer_t *record, const lf_setup_plan_t *plan)
{
    lf_pack_count(record, plan->hold_count);
    for (size_t i = 0; i < plan->hold_count; i++) {
        LF_PACK_U32(record, plan->holds[i].key, plan->holds[i].part);
        lf_pack_frame(record, (lf_frame_t){plan->holds[i].origin, LF_QUAT_IDENTITY});
    }
}

static void pack_pose(lf_writer_t *record, const lf_setup_plan_t *plan)
{
    LF_PACK_U32(record, 1, PLACEMENT_DEFAULT);
    for (size_t i = 0; i < plan->part_count; i++)
        lf_pack_frame(record, plan->frames ? plan->frames[i] : LF_FRAME_IDENTITY);
    lf_pack_count(record, 0); // hooks
}

static void pack_body(lf_writer_t *record, const lf_setup_plan_t *plan)
{
    lf_pack_count(record, plan->cylinder.radius > 0);
    if (plan->cylinder.radius > 0)
        LF_PACK_F32(record, 0, 0, 0, plan->cylinder.radius, plan->cylinder.height);

    size_t spheres = 0;
    while (spheres < LF_SETUP_PLAN_MAX_SPHERES && plan->spheres[spheres].radius > 0)
        spheres++;
    lf_pack_count(record, spheres);
    lf_write_bytes(record, plan->spheres, spheres * sizeof *plan->spheres);

    LF_PACK_F32(record, plan->height, plan->radius, plan->step_up, plan->step_down);
    const lf_sphere_t around = {{0, 0, plan->height / 2}, hypotf(plan->radius, plan->height / 2)};
    lf_pack_sphere(record, around); // for sorting
    lf_pack_sphere(record, around); // for selection
}

static void pack_light(lf_writer_t *record, const lf_setup_plan_t *plan)
{
    const bool shines = plan->light.intensity > 0;
    lf_pack_count(record, shines);
    if (!shines)
        return;
    lf_write_u32(record, 0);
    lf_pack_frame(record, (lf_frame_t){plan->light.origin, LF_QUAT_IDENTITY});
    lf_pack_colour(record, plan->light.rgb);
    LF_PACK_F32(record, plan->light.intensity, plan->light.falloff, 0);
}

void lf_build_setup(lf_builder_t *builder, uint32_t id, const lf_setup_plan_t *plan)
{
    lf_writer_t *record = lf_builder_portal(builder, id);
    lf_write_u32(record,
                 plan->has_physics_tree ? LF_DAT_SETUP_PHYSICS_BSP : LF_DAT_SETUP_FREE_HEADING);
    lf_pack_count(record, plan->part_count);
    lf_write_bytes(record, plan->parts, plan->part_count * sizeof *plan->parts);
    pack_holds(record, plan);
    lf_pack_count(record, 0); // connection points
    pack_pose(record, plan);
    pack_body(record, plan);
    pack_light(record, plan);
    LF_PACK_U32(record, plan->animation, plan->script, plan->motion_table, plan->sound_table, 0);
}
