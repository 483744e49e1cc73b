#include "collision/model.h"

#include "collision/shape/mesh.h"
#include "dat/setup.h"

// A bare GfxObj is a Setup of one part, with no spheres or cylinders.
static lf_status_t read_setup(lf_shared_t *shared, lf_arena_t *scratch, lf_dat_setup_t *setup,
                              lf_error_t *error)
{
    if (lf_dat_kind(shared->id) != LF_DAT_GFXOBJ)
        return lf_dat_load_setup(lf_catalog_dat(shared->catalog), shared->id, scratch, setup,
                                 error);

    const lf_mesh_t *mesh;
    const lf_status_t status =
        lf_mesh_hold(shared->catalog, shared->id, &shared->held, &mesh, error);
    if (status == LF_OK)
        *setup =
            (lf_dat_setup_t){.part_count = 1, .parts = &shared->id, .sorting_sphere = mesh->bounds};
    return status;
}

static lf_status_t build_parts(lf_shared_t *shared, const lf_dat_setup_t *setup, lf_model_t *model,
                               lf_error_t *error)
{
    const lf_frame_t *frames = lf_dat_setup_placement(setup, LF_RESTING_PLACEMENT);
    lf_model_part_t *parts = LF_ARENA_NEW(&shared->arena, lf_model_part_t, setup->part_count);
    for (uint32_t i = 0; i < setup->part_count; i++) {
        const lf_status_t status =
            lf_mesh_hold(shared->catalog, setup->parts[i], &shared->held, &parts[i].mesh, error);
        if (status != LF_OK) {
            lf_error_prefix(error, "part %u of Setup 0x%08X", i, shared->id);
            return status;
        }
        parts[i].frame = frames ? frames[i] : LF_FRAME_IDENTITY;
        parts[i].scale = setup->scales ? setup->scales[i].z : 1;
        model->has_bsp |= parts[i].mesh->bsp != NULL;
    }
    model->parts = parts;
    model->part_count = setup->part_count;
    return LF_OK;
}

static lf_status_t build_model(lf_shared_t *shared, lf_arena_t *scratch, lf_error_t *error)
{
    lf_dat_setup_t setup;
    const lf_status_t status = read_setup(shared, scratch, &setup, error);
    if (status != LF_OK)
        return status;

    lf_arena_t *arena = &shared->arena;
    lf_cylinder_t *cylinders = LF_ARENA_NEW(arena, lf_cylinder_t, setup.cylsphere_count);
    for (uint32_t i = 0; i < setup.cylsphere_count; i++) {
        const lf_dat_cylsphere_t *source = &setup.cylspheres[i];
        cylinders[i] = (lf_cylinder_t){source->base, source->radius, source->height};
    }
    lf_model_t *model = LF_ARENA_NEW(arena, lf_model_t, 1);
    *model = (lf_model_t){
        .cylinder_count = setup.cylsphere_count,
        .cylinders = cylinders,
        .sphere_count = setup.sphere_count,
        .spheres = lf_arena_copy(arena, setup.spheres, setup.sphere_count * sizeof *setup.spheres),
        .sorting_sphere = setup.sorting_sphere,
        .height = setup.height,
        .radius = setup.radius,
        .step_up = setup.step_up_height,
        .step_down = setup.step_down_height,
        .shared = shared,
    };
    shared->value = model;
    return build_parts(shared, &setup, model, error);
}

static const lf_shared_kind_t model_kind = {.tag = LF_SHARED_MODEL, .build = build_model};

lf_status_t lf_model_load(lf_catalog_t *catalog, uint32_t id, const lf_model_t **model,
                          lf_error_t *error)
{
    lf_shared_t *shared;
    const lf_status_t status = lf_shared_acquire(catalog, &model_kind, id, &shared, error);
    if (status == LF_OK)
        *model = shared->value;
    return status;
}

lf_status_t lf_model_hold(lf_catalog_t *catalog, uint32_t id, lf_map_t *held,
                          const lf_model_t **model, lf_error_t *error)
{
    const void *value = NULL;
    const lf_status_t status = lf_shared_hold(catalog, &model_kind, id, held, &value, error);
    *model = value;
    return status == LF_NOT_FOUND ? LF_OK : status;
}

void lf_model_release(const lf_model_t *model)
{
    if (model)
        lf_shared_release(model->shared);
}
