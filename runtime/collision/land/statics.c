#include "collision/land/build.h"
#include "collision/land/cell_list.h"

typedef struct statics {
    lf_build_t *build;
    lf_world_t *world;            // of this landblock alone
    LF_ARRAY(lf_reach_t) reaches; // into its own cells
} statics_t;

static void add_instance(statics_t *statics, const lf_instance_t *instance)
{
    lf_landblock_t *landblock = statics->build->landblock;
    lf_obstacle_t *obstacle = LF_ARENA_NEW(&landblock->arena, lf_obstacle_t, 1);
    obstacle->shapes =
        lf_arena_alloc(&landblock->arena, 1, lf_obstacle_shape_bytes(instance->model));
    lf_obstacle_place(obstacle, instance);

    lf_cell_list_t list;
    lf_cell_list_for_instance(&list, statics->world, instance);
    for (uint32_t i = 0; i < list.count; i++) {
        const lf_reach_t reach = {list.items[i].id, obstacle};
        if (list.items[i].cell)
            LF_ARRAY_PUSH(&statics->reaches, reach);
        else
            LF_ARRAY_PUSH(&landblock->outside_reaches, reach);
    }
}

static lf_status_t add_static(statics_t *statics, uint32_t model_id, const lf_position_t *position,
                              float scale, lf_error_t *error)
{
    const lf_model_t *model;
    const lf_status_t status = lf_model_hold(statics->build->catalog, model_id,
                                             &statics->build->landblock->held, &model, error);
    if (model && lf_obstacle_shape_bytes(model)) {
        add_instance(statics, &(lf_instance_t){.model = model,
                                               .position = *position,
                                               .scale = scale,
                                               .part_offset_scale = 1,
                                               .by_parts = model->has_bsp,
                                               .is_static = true});
    }
    return status;
}

// `cell` is the room that lists them, or the whole landblock.
static lf_status_t add_stored(statics_t *statics, uint32_t cell, const lf_dat_static_t *stored,
                              uint32_t count, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    for (uint32_t i = 0; i < count && status == LF_OK; i++) {
        lf_position_t position = {cell, stored[i].frame.origin, stored[i].frame.rotation};
        if (lf_cell_is_indoors(cell) || lf_position_normalize(&position))
            status = add_static(statics, stored[i].model, &position, 1, error);
    }
    return status;
}

static lf_status_t add_all(statics_t *statics, lf_error_t *error)
{
    const lf_build_t *build = statics->build;
    const lf_landblock_t *landblock = build->landblock;
    lf_status_t status =
        add_stored(statics, lf_cell_id(landblock->terrain.landblock, LF_WHOLE_LANDBLOCK),
                   build->info.statics, build->info.static_count, error);
    for (size_t i = 0; i < landblock->scenery.count && status == LF_OK; i++) {
        const lf_scenery_object_t *object = &landblock->scenery.items[i];
        status = add_static(statics, object->model, &object->position, object->scale, error);
    }
    for (uint32_t i = 0; i < landblock->room_count && status == LF_OK; i++) {
        status = add_stored(statics, landblock->rooms[i].cell.id, build->env_cells[i].statics,
                            build->env_cells[i].static_count, error);
    }
    return status;
}

static lf_cell_t *own_cell(lf_landblock_t *landblock, uint32_t id)
{
    if (lf_cell_is_land(id))
        return &landblock->land[lf_cell_index(id) - 1].cell;
    return &landblock->rooms[lf_cell_index(id) - LF_FIRST_INDOOR_CELL].cell;
}

static void fill_cells(lf_landblock_t *landblock, const statics_t *statics)
{
    LF_ARRAY_EACH (const lf_reach_t, reach, &statics->reaches)
        own_cell(landblock, reach->cell)->static_count++;

    LF_ARRAY_EACH (const lf_reach_t, reach, &statics->reaches) {
        lf_cell_t *cell = own_cell(landblock, reach->cell);
        if (!cell->statics) {
            cell->statics =
                LF_ARENA_NEW(&landblock->arena, const lf_obstacle_t *, cell->static_count);
            cell->static_count = 0;
        }
        cell->statics[cell->static_count++] = reach->obstacle;
    }
}

lf_status_t lf_build_statics(lf_build_t *build, lf_error_t *error)
{
    statics_t statics = {.build = build, .world = lf_world_create()};
    lf_world_install(statics.world, build->landblock);
    const lf_status_t status = add_all(&statics, error);
    lf_world_destroy(statics.world);

    fill_cells(build->landblock, &statics);
    LF_ARRAY_FREE(&statics.reaches);
    return status;
}
