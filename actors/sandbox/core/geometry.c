#include "sandbox/core/geometry.h"

#include "collision/body.h"
#include "collision/camera.h"
#include "proto_values/handles.h"
#include "sandbox/options.h"

#define FOOT_CLEARANCE_METRES 0.005f
#define WAIST_METRES 1.0f
#define FLOOR_STEP_METRES 0.5f
#define SEARCH_STEP_METRES 1.0f

enum {
    FLOOR_STEPS = 6,   // a building's floor may lie above the ground
    SEARCH_STEPS = 24, // along a spiral, from a spot that is taken
    LOAD_PRIORITY = 0,
};

// A landblock that has been asked for.
typedef struct entry {
    uint16_t landblock;
    bool answered, kept;
    lf_handle_t handle; // 0 if the files lack it
} entry_t;

static void request_load(lf_sb_geometry_t *geometry, Lf__Load__Kind kind, uint32_t id,
                         uint32_t detail, uint64_t token)
{
    const Lf__Load load = {
        .kind = kind, .id = id, .detail = detail, .token = token, .priority = LOAD_PRIORITY};
    lf_send_load(geometry->actor, geometry->streaming, 0, &load);
}

void lf_sb_geometry_init(lf_sb_geometry_t *geometry, lf_actor_t *actor, lf_address_t streaming,
                         bool demo_world)
{
    *geometry =
        (lf_sb_geometry_t){.actor = actor, .streaming = streaming, .world = lf_world_create()};
    for (uint32_t id = 0; id < LF_SB_MODELS; id++) {
        const lf_sb_model_source_t *source = &lf_sb_model_sources[id];
        lf_sb_model_t *model = &geometry->models[id];
        model->setup = source->setup;
        model->motion_table = demo_world || !source->moves_only_in_demo ? source->motion_table : 0;
        if (demo_world || source->in_any_world) {
            request_load(geometry, LF__LOAD__KIND__SHAPE, model->setup, model->motion_table, id);
            geometry->models_loading++;
        }
    }
}

void lf_sb_geometry_free(lf_sb_geometry_t *geometry)
{
    lf_world_destroy(geometry->world);
    LF_MAP_EACH (entry_t, entry, &geometry->landblocks) {
        lf_handle_release(geometry->actor, entry->handle);
        free(entry);
    }
    lf_map_free(&geometry->landblocks);
    for (size_t model = 0; model < LF_SB_MODELS; model++)
        lf_handle_release(geometry->actor, geometry->models[model].handle);
}

static void take_shape(lf_sb_geometry_t *geometry, const Lf__Loaded *loaded)
{
    lf_sb_model_t *model = &geometry->models[loaded->load->token];
    const uint32_t fallback = lf_sb_model_sources[loaded->load->token].fallback_setup;
    if (!loaded->handle && fallback && model->setup != fallback) {
        *model = (lf_sb_model_t){.setup = fallback};
        request_load(geometry, LF__LOAD__KIND__SHAPE, model->setup, 0, loaded->load->token);
        return;
    }
    model->handle = loaded->handle;
    model->shape = lf_handle_get(geometry->actor, loaded->handle, &lf_shape_kind);
    geometry->models_loading--;
}

static void take_landblock(lf_sb_geometry_t *geometry, const Lf__Loaded *loaded)
{
    entry_t *entry = lf_map_get(&geometry->landblocks, loaded->load->id);
    entry->answered = true;
    entry->handle = loaded->handle;
    if (loaded->handle)
        lf_world_install(geometry->world,
                         lf_handle_get(geometry->actor, loaded->handle, &lf_landblock_kind));
    else
        lf_world_mark_absent(geometry->world, entry->landblock);
    geometry->landblocks_loading--;
}

void lf_sb_geometry_take(lf_sb_geometry_t *geometry, const Lf__Loaded *loaded)
{
    if (loaded->load->kind == LF__LOAD__KIND__SHAPE)
        take_shape(geometry, loaded);
    else
        take_landblock(geometry, loaded);
}

void lf_sb_geometry_trim(lf_sb_geometry_t *geometry)
{
    if (geometry->landblocks_loading)
        return;
    const size_t count = geometry->landblocks.count;
    void **entries = lf_map_values(&geometry->landblocks);
    for (size_t i = 0; i < count; i++) {
        entry_t *entry = entries[i];
        if (entry->kept)
            continue;
        lf_world_remove(geometry->world, entry->landblock);
        lf_handle_release(geometry->actor, entry->handle);
        free(lf_map_remove(&geometry->landblocks, entry->landblock));
    }
    free(entries);
}

// Asks for the landblock, unless that has been done.
static entry_t *entry_for(lf_sb_geometry_t *geometry, uint16_t landblock)
{
    entry_t *entry = lf_map_get(&geometry->landblocks, landblock);
    if (!entry) {
        entry = lf_alloc(sizeof *entry);
        entry->landblock = landblock;
        lf_map_put(&geometry->landblocks, landblock, entry);
        request_load(geometry, LF__LOAD__KIND__LANDBLOCK, landblock, 0, 0);
        geometry->landblocks_loading++;
    }
    return entry;
}

static lf_sb_ground_t keep(lf_sb_geometry_t *geometry, uint16_t landblock)
{
    const entry_t *known = lf_map_get(&geometry->landblocks, landblock);
    if (!known || !known->kept) {
        if (geometry->landblocks_kept >= LF_SANDBOX_MAX_LANDBLOCKS)
            return LF_SB_GROUND_NONE;
        entry_for(geometry, landblock)->kept = true;
        geometry->landblocks_kept++;
    }
    return entry_for(geometry, landblock)->answered ? LF_SB_GROUND_FOUND : LF_SB_GROUND_LOADING;
}

lf_sb_ground_t lf_sb_geometry_keep(lf_sb_geometry_t *geometry, const lf_position_t *centre,
                                   float radius)
{
    lf_sb_ground_t ground = keep(geometry, lf_cell_landblock(centre->cell));
    for (int corner = 0; corner < 4 && !lf_cell_is_indoors(centre->cell); corner++) {
        lf_position_t reach = *centre;
        reach.origin.x += corner & 1 ? radius : -radius;
        reach.origin.y += corner & 2 ? radius : -radius;
        if (lf_position_normalize(&reach) &&
            keep(geometry, lf_cell_landblock(reach.cell)) == LF_SB_GROUND_LOADING)
            ground = LF_SB_GROUND_LOADING;
    }
    return ground;
}

bool lf_sb_geometry_keeps(const lf_sb_geometry_t *geometry, uint16_t landblock)
{
    const entry_t *entry = lf_map_get(&geometry->landblocks, landblock);
    return entry && entry->kept && entry->handle;
}

// Places a human for a moment. True if it stands on something, where `position` then is.
static bool stand(lf_sb_geometry_t *geometry, lf_position_t *position, uint32_t flags)
{
    const lf_shape_t *human = geometry->models[LF_SB_MODEL_HUMAN].shape;
    if (!human)
        return false;
    lf_body_t *body = lf_body_create(geometry->world, human->model, LF_STATE_GRAVITY, 1);
    const bool stands =
        lf_body_place(body, position, flags).outcome == LF_PLACE_COMMITTED && body->on_walkable;
    if (stands)
        *position = body->position;
    lf_body_destroy(body);
    return stands;
}

void lf_sb_geometry_step_indoors(const lf_sb_geometry_t *geometry, lf_position_t *position)
{
    const lf_landblock_t *landblock =
        lf_world_landblock(geometry->world, lf_cell_landblock(position->cell));
    if (!landblock || lf_cell_is_indoors(position->cell))
        return;
    for (uint32_t room = 0; room < lf_landblock_room_count(landblock); room++) {
        lf_position_t waist = *position;
        waist.cell =
            lf_cell_id(lf_cell_landblock(position->cell), (uint16_t)(LF_FIRST_INDOOR_CELL + room));
        waist.origin.z += WAIST_METRES;
        if (!lf_landblock_is_dungeon_cell(landblock, waist.cell) &&
            lf_world_find_cell(geometry->world, &waist) && lf_cell_is_indoors(waist.cell)) {
            position->cell = waist.cell;
            return;
        }
    }
}

static bool stand_at(lf_sb_geometry_t *geometry, const lf_landblock_t *landblock,
                     lf_position_t *position)
{
    const float ground = lf_terrain_height_at(lf_landblock_terrain(landblock), position->origin.x,
                                              position->origin.y);
    position->origin.z = ground + FOOT_CLEARANCE_METRES;
    for (int step = 0; step < FLOOR_STEPS; step++) {
        lf_position_t spot = *position;
        spot.origin.z += FLOOR_STEP_METRES * (float)step;
        lf_sb_geometry_step_indoors(geometry, &spot);
        if (stand(geometry, &spot, LF_PLACE_PLACEMENT)) {
            *position = spot;
            return true;
        }
    }
    return false;
}

static bool stand_near(lf_sb_geometry_t *geometry, const lf_landblock_t *landblock,
                       lf_position_t *position)
{
    const float golden_angle = 2.4f; // radians; it spreads the spiral's spots evenly
    for (int step = 1; step <= SEARCH_STEPS; step++) {
        const float distance = SEARCH_STEP_METRES * (float)step;
        lf_position_t spot = *position;
        spot.origin.x += distance * cosf(golden_angle * (float)step);
        spot.origin.y += distance * sinf(golden_angle * (float)step);
        if (lf_position_normalize(&spot) &&
            lf_cell_landblock(spot.cell) == lf_cell_landblock(position->cell) &&
            stand_at(geometry, landblock, &spot)) {
            *position = spot;
            return true;
        }
    }
    return false;
}

lf_sb_ground_t lf_sb_geometry_locate(lf_sb_geometry_t *geometry, const lf_loc_t *loc,
                                     lf_position_t *position)
{
    *position = loc->position;
    if (loc->has_height)
        return LF_SB_GROUND_FOUND;
    const uint16_t id = lf_cell_landblock(position->cell);
    if (!entry_for(geometry, id)->answered)
        return LF_SB_GROUND_LOADING;
    const lf_landblock_t *landblock = lf_world_landblock(geometry->world, id);
    if (!landblock || lf_terrain_is_sea(lf_landblock_terrain(landblock)))
        return LF_SB_GROUND_NONE;

    // Where all is too steep to stand on, the player is left on the slope, to slide.
    if (!stand_at(geometry, landblock, position))
        stand_near(geometry, landblock, position);
    return LF_SB_GROUND_FOUND;
}

lf_sb_ground_t lf_sb_geometry_support(lf_sb_geometry_t *geometry, const lf_position_t *position)
{
    if (!entry_for(geometry, lf_cell_landblock(position->cell))->answered)
        return LF_SB_GROUND_LOADING;
    lf_position_t spot = *position;
    return stand(geometry, &spot, LF_PLACE_PLACEMENT) ? LF_SB_GROUND_FOUND : LF_SB_GROUND_NONE;
}

bool lf_sb_geometry_is_clear(const lf_sb_geometry_t *geometry, const lf_position_t *from,
                             const lf_position_t *to)
{
    const float eye_metres = 1.4f;
    if (!lf_sb_geometry_keeps(geometry, lf_cell_landblock(from->cell)) ||
        !lf_sb_geometry_keeps(geometry, lf_cell_landblock(to->cell)))
        return true;
    lf_position_t eye = *from;
    eye.origin.z += eye_metres;
    return lf_camera_sees(geometry->world, &eye, lf_position_delta(from, to));
}
