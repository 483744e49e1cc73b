#include "collision/land/cell_list.h"
#include "collision/probe/loader.h"
#include "geom/position_json.h"

static void set(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

static lf_status_t run_offset(const json_t *source, const lf_position_t *from, json_t *result,
                              lf_error_t *error)
{
    lf_position_t to;
    const lf_status_t status = lf_probe_read_position(source, "to", &to, error);
    if (status != LF_OK)
        return status;
    set(result, "block_offset", lf_json_vec3(lf_cell_offset(from->cell, to.cell)));
    set(result, "offset", lf_json_vec3(lf_position_delta(from, &to)));
    return LF_OK;
}

static void describe_ground(json_t *result, const lf_terrain_t *terrain, float x, float y)
{
    const lf_ground_t ground = lf_terrain_ground_at(terrain, x, y);
    set(result, "height", lf_json_number(lf_terrain_height_at(terrain, x, y)));
    set(result, "normal", lf_json_vec3(lf_ground_plane(&ground, x, y)->normal));
    set(result, "water_depth", lf_json_number(lf_ground_water_depth(&ground, x, y)));
}

static lf_status_t run_land(lf_probe_t *probe, const json_t *source, json_t *result,
                            lf_error_t *error)
{
    lf_position_t position;
    lf_status_t status = lf_probe_read_position(source, "pos", &position, error);
    if (status != LF_OK)
        return status;
    if (json_object_get(source, "to"))
        return run_offset(source, &position, result, error);

    const bool valid = lf_position_normalize(&position);
    set(result, "valid", json_boolean(valid));
    if (!valid)
        return LF_OK;
    lf_json_set_position(result, &position);

    const lf_landblock_t *landblock;
    status = lf_probe_landblock(probe, lf_cell_landblock(position.cell), &landblock, error);
    if (landblock)
        describe_ground(result, lf_landblock_terrain(landblock), position.origin.x,
                        position.origin.y);
    return status;
}

static lf_status_t run_scenery(lf_probe_t *probe, const json_t *source, json_t *result,
                               lf_error_t *error)
{
    uint32_t id;
    const lf_landblock_t *landblock = NULL;
    lf_status_t status = lf_probe_read_id(source, "landblock", &id, error);
    if (status == LF_OK)
        status = lf_probe_landblock(probe, lf_cell_landblock(id), &landblock, error);

    json_t *objects = json_array();
    set(result, "objects", objects);
    if (!landblock)
        return status;
    LF_ARRAY_EACH (const lf_scenery_object_t, object, lf_landblock_scenery(landblock)) {
        json_t *described = json_pack("{so}", "id", lf_json_id(object->model));
        lf_json_set_position(described, &object->position);
        set(described, "scale", lf_json_number(object->scale));
        json_array_append_new(objects, described);
    }
    return LF_OK;
}

static json_t *describe_cells(const lf_body_t *body)
{
    uint32_t ids[LF_MAX_LISTED_CELLS];
    const size_t count = lf_body_cells(body, ids, LF_COUNT(ids));
    json_t *cells = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(cells, lf_json_id(ids[i]));
    return cells;
}

static lf_status_t run_cells(lf_probe_t *probe, const json_t *source, json_t *result,
                             lf_error_t *error)
{
    lf_case_body_t plan = {.scale = 1};
    uint32_t setup;
    lf_status_t status = lf_probe_read_id(source, "setup", &setup, error);
    if (status == LF_OK)
        status = lf_probe_read_position(source, "pos", &plan.position, error);
    if (status == LF_OK)
        status = lf_probe_model(probe, setup, &plan.model, error);
    if (status != LF_OK)
        return status;
    if (plan.model->has_bsp)
        plan.state |= LF_STATE_HAS_BSP;
    if (json_is_true(json_object_get(source, "static")))
        plan.state |= LF_STATE_STATIC;

    lf_world_t *world = lf_world_create();
    lf_body_t *body = NULL;
    status = lf_probe_put(probe, world, &plan, &body, error);
    if (status == LF_OK)
        set(result, "cells", describe_cells(body));
    lf_body_destroy(body);
    lf_world_destroy(world);
    return status;
}

static json_t *describe_mover(json_t *object, const lf_body_t *mover)
{
    set(object, "cell", lf_json_id(mover->position.cell));
    set(object, "origin", lf_json_vec3(mover->position.origin));
    set(object, "contact", json_boolean(mover->contact.valid));
    set(object, "walkable", json_boolean(mover->on_walkable));
    if (mover->contact.valid) {
        set(object, "normal", lf_json_vec3(mover->contact.plane.normal));
        set(object, "water", json_boolean(mover->contact.water));
    }
    return object;
}

static const char *name_of(lf_place_result_t placed)
{
    if (placed.outcome == LF_PLACE_COMMITTED)
        return "ok";
    if (placed.lost)
        return "lost";
    return placed.collided ? "collided" : "no_valid_position";
}

static void run_sweep(lf_case_t *self, json_t *result)
{
    lf_move_report_t report;
    lf_body_move(self->mover, self->offset, &report);
    set(result, "moved", json_boolean(report.moved));
    describe_mover(result, self->mover);

    json_t *touched = json_array();
    for (uint32_t i = 0; i < report.touched_count; i++)
        json_array_append_new(touched, json_integer(report.touched[i]->id));
    set(result, "touched", touched);
}

static void run_drive(lf_case_t *self, json_t *result)
{
    json_t *legs = json_array();
    LF_ARRAY_EACH (const lf_case_leg_t, leg, &self->legs) {
        lf_case_drive(self, leg);
        json_t *state = describe_mover(json_object(), self->mover);
        set(state, "velocity", lf_json_vec3(self->mover->velocity));
        json_array_append_new(legs, state);
    }
    set(result, "legs", legs);
}

static lf_status_t run_mover(lf_probe_t *probe, const json_t *source, json_t *result,
                             lf_error_t *error)
{
    lf_case_t self;
    const lf_status_t status = lf_case_load(probe, source, &self, error);
    if (status != LF_OK)
        return status;

    const lf_place_result_t placed = lf_case_start(&self);
    if (placed.outcome != LF_PLACE_COMMITTED) {
        set(result, "result", json_string(name_of(placed)));
    } else if (self.kind == LF_CASE_PLACE) {
        set(result, "result", json_string(name_of(placed)));
        describe_mover(result, self.mover);
    } else {
        set(result, "start", describe_mover(json_object(), self.mover));
        (self.kind == LF_CASE_SWEEP ? run_sweep : run_drive)(&self, result);
    }
    lf_case_free(&self);
    return LF_OK;
}

static lf_status_t run_kind(lf_probe_t *probe, const json_t *source, json_t *result,
                            lf_error_t *error)
{
    lf_case_kind_t kind;
    const lf_status_t status = lf_probe_read_kind(source, &kind, error);
    if (status != LF_OK)
        return status;
    switch (kind) {
    case LF_CASE_LAND:
        return run_land(probe, source, result, error);
    case LF_CASE_SCENERY:
        return run_scenery(probe, source, result, error);
    case LF_CASE_CELLS:
        return run_cells(probe, source, result, error);
    default:
        return run_mover(probe, source, result, error);
    }
}

lf_status_t lf_probe_run(lf_probe_t *probe, const json_t *source, json_t **result,
                         lf_error_t *error)
{
    if (probe->landblocks.count > LF_PROBE_KEPT_LANDBLOCKS)
        lf_probe_drop_landblocks(probe);
    json_t *object = json_object();
    const lf_status_t status = run_kind(probe, source, object, error);
    if (status == LF_OK)
        *result = object;
    else
        json_decref(object);
    return status;
}
