#include "collision/probe/loader.h"

#include "geom/position_json.h"

enum {
    MAX_REACH_LANDBLOCKS = 8, // further ones count as not loaded
};

lf_status_t lf_probe_open(const lf_dat_t *dat, lf_probe_t **probe, lf_error_t *error)
{
    lf_catalog_t *catalog;
    const lf_status_t status = lf_catalog_open(dat, &catalog, error);
    if (status != LF_OK)
        return status;
    *probe = lf_alloc(sizeof **probe);
    (*probe)->catalog = catalog;
    return LF_OK;
}

void lf_probe_drop_landblocks(lf_probe_t *probe)
{
    LF_MAP_EACH (lf_landblock_t, landblock, &probe->landblocks)
        lf_landblock_free(landblock);
    lf_map_free(&probe->landblocks);
}

void lf_probe_close(lf_probe_t *probe)
{
    if (!probe)
        return;
    lf_probe_drop_landblocks(probe);
    LF_MAP_EACH (const lf_model_t, model, &probe->models)
        lf_model_release(model);
    lf_map_free(&probe->models);
    lf_catalog_close(probe->catalog);
    free(probe);
}

lf_status_t lf_probe_landblock(lf_probe_t *probe, uint16_t id, const lf_landblock_t **landblock,
                               lf_error_t *error)
{
    lf_landblock_t *loaded = lf_map_get(&probe->landblocks, id);
    const lf_status_t status =
        loaded ? LF_OK : lf_landblock_load(probe->catalog, id, &loaded, error);
    if (loaded)
        lf_map_put(&probe->landblocks, id, loaded);
    *landblock = loaded;
    return status == LF_NOT_FOUND ? LF_OK : status;
}

lf_status_t lf_probe_model(lf_probe_t *probe, uint32_t id, const lf_model_t **model,
                           lf_error_t *error)
{
    *model = lf_map_get(&probe->models, id);
    const lf_status_t status = *model ? LF_OK : lf_model_load(probe->catalog, id, model, error);
    if (status == LF_OK)
        lf_map_put(&probe->models, id, lf_unconst(*model));
    return status;
}

static lf_status_t install(lf_probe_t *probe, lf_world_t *world, int x, int y, lf_error_t *error)
{
    if (!lf_landblock_on_map(x, y))
        return LF_OK;
    const uint16_t id = lf_landblock_id(x, y);
    if (lf_world_landblock(world, id))
        return LF_OK;
    const lf_landblock_t *landblock;
    const lf_status_t status = lf_probe_landblock(probe, id, &landblock, error);
    if (landblock)
        lf_world_install(world, landblock);
    else
        lf_world_mark_absent(world, id);
    return status;
}

lf_status_t lf_probe_furnish(lf_probe_t *probe, lf_world_t *world, const lf_position_t *position,
                             float metres, lf_error_t *error)
{
    lf_position_t centre = *position;
    if (!lf_cell_is_indoors(centre.cell))
        lf_position_normalize(&centre);
    const int x = lf_landblock_x(lf_cell_landblock(centre.cell));
    const int y = lf_landblock_y(lf_cell_landblock(centre.cell));

    // The statics of one landblock further may reach in.
    const int radius = (int)fminf(1.5f + metres / LF_LANDBLOCK_METRES, MAX_REACH_LANDBLOCKS);
    lf_status_t status = LF_OK;
    for (int east = -radius; east <= radius; east++) {
        for (int north = -radius; north <= radius && status == LF_OK; north++)
            status = install(probe, world, x + east, y + north, error);
    }
    return status;
}

lf_status_t lf_probe_put(lf_probe_t *probe, lf_world_t *world, const lf_case_body_t *plan,
                         lf_body_t **body, lf_error_t *error)
{
    const lf_status_t status = lf_probe_furnish(probe, world, &plan->position, 0, error);
    if (status != LF_OK)
        return status;
    *body = lf_body_create(world, plan->model, plan->state, plan->scale);
    (*body)->traits = plan->traits;
    lf_body_put(*body, &plan->position);
    return LF_OK;
}

lf_status_t lf_probe_read_kind(const json_t *source, lf_case_kind_t *kind, lf_error_t *error)
{
    static const char *const names[] = {
        [LF_CASE_LAND] = "land",   [LF_CASE_SCENERY] = "scenery", [LF_CASE_CELLS] = "cells",
        [LF_CASE_PLACE] = "place", [LF_CASE_SWEEP] = "sweep",     [LF_CASE_DRIVE] = "drive",
    };
    const char *name = json_string_value(json_object_get(source, "kind"));
    for (size_t i = 0; name && i < LF_COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            *kind = (lf_case_kind_t)i;
            return LF_OK;
        }
    }
    return lf_fail(error, LF_INVALID,
                   "\"kind\" must be land, scenery, cells, place, sweep or drive");
}

lf_status_t lf_probe_read_id(const json_t *source, const char *key, uint32_t *id, lf_error_t *error)
{
    if (!lf_json_read_id(json_object_get(source, key), id))
        return lf_fail(error, LF_INVALID, "\"%s\" must be hex text, such as \"0x02000001\"", key);
    return LF_OK;
}

lf_status_t lf_probe_read_position(const json_t *source, const char *key, lf_position_t *position,
                                   lf_error_t *error)
{
    if (!lf_json_read_position(json_object_get(source, key), position))
        return lf_fail(error, LF_INVALID,
                       "\"%s\" must be a position, such as "
                       "{\"cell\":\"0xA9B40019\",\"origin\":[84,7.1,94]}",
                       key);
    return LF_OK;
}
