#include "collision/shape/mesh.h"

static lf_box_t box_of(const lf_dat_mesh_t *source)
{
    lf_box_t box = source->vertex_count ? LF_BOX_EMPTY : lf_box_around(lf_vec3(0, 0, 0), 0);
    for (uint32_t i = 0; i < source->vertex_count; i++)
        box = lf_box_join(box, lf_box_around(source->vertices[i].position, 0));
    return box;
}

static lf_status_t build_mesh(lf_shared_t *shared, lf_arena_t *scratch, lf_error_t *error)
{
    lf_dat_gfxobj_t gfxobj;
    const lf_status_t status = lf_dat_load_solid_gfxobj(lf_catalog_dat(shared->catalog), shared->id,
                                                        scratch, &gfxobj, error);
    if (status != LF_OK)
        return status;

    lf_mesh_t *mesh = LF_ARENA_NEW(&shared->arena, lf_mesh_t, 1);
    mesh->bsp = lf_bsp_build(&gfxobj.mesh, &shared->arena);
    mesh->bounds = mesh->bsp ? mesh->bsp->root->bounds : gfxobj.mesh.drawing.sphere;
    mesh->box = box_of(&gfxobj.mesh);
    shared->value = mesh;
    return LF_OK;
}

lf_status_t lf_mesh_hold(lf_catalog_t *catalog, uint32_t id, lf_map_t *held, const lf_mesh_t **mesh,
                         lf_error_t *error)
{
    static const lf_shared_kind_t kind = {.tag = LF_SHARED_MESH, .build = build_mesh};
    const void *value = NULL;
    const lf_status_t status = lf_shared_hold(catalog, &kind, id, held, &value, error);
    *mesh = value;
    return status;
}

static lf_structure_t build_structure(const lf_dat_cell_struct_t *source, lf_arena_t *arena)
{
    uint32_t side_count = 0;
    for (const lf_dat_bsp_t *node = source->cell_bsp; node && !node->leaf; node = node->front)
        side_count++;
    lf_plane_t *sides = LF_ARENA_NEW(arena, lf_plane_t, side_count);
    const lf_dat_bsp_t *node = source->cell_bsp;
    for (uint32_t i = 0; i < side_count; i++, node = node->front)
        sides[i] = node->plane;

    const uint32_t portals = source->portal_count;
    return (lf_structure_t){
        .bsp = lf_bsp_build(&source->mesh, arena),
        .side_count = side_count,
        .sides = sides,
        .portal_count = portals,
        .portal_polygons =
            lf_arena_copy(arena, source->portal_polygons, portals * sizeof(uint16_t)),
        .portal_planes = lf_arena_copy(arena, source->portal_planes, portals * sizeof(lf_plane_t)),
        .portal_discs = lf_arena_copy(arena, source->portal_discs, portals * sizeof(lf_sphere_t)),
    };
}

static lf_status_t build_environment(lf_shared_t *shared, lf_arena_t *scratch, lf_error_t *error)
{
    lf_dat_environment_t source;
    const lf_status_t status = lf_dat_load_solid_environment(lf_catalog_dat(shared->catalog),
                                                             shared->id, scratch, &source, error);
    if (status != LF_OK)
        return status;

    lf_structure_t *structures = LF_ARENA_NEW(&shared->arena, lf_structure_t, source.struct_count);
    for (uint32_t i = 0; i < source.struct_count; i++)
        structures[i] = build_structure(&source.structs[i], &shared->arena);
    lf_environment_t *environment = LF_ARENA_NEW(&shared->arena, lf_environment_t, 1);
    *environment = (lf_environment_t){source.struct_count, structures};
    shared->value = environment;
    return LF_OK;
}

lf_status_t lf_environment_hold(lf_catalog_t *catalog, uint32_t id, lf_map_t *held,
                                const lf_environment_t **environment, lf_error_t *error)
{
    static const lf_shared_kind_t kind = {.tag = LF_SHARED_ENVIRONMENT, .build = build_environment};
    const void *value = NULL;
    const lf_status_t status = lf_shared_hold(catalog, &kind, id, held, &value, error);
    *environment = value;
    return status;
}
