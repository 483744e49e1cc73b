#include "sandbox/geometry.h"

#include "collision/body.h"
#include "demo/creatures/creatures.h"
#include "demo/layout.h"
#include "demo/props/props.h"
#include "proto_values/handles.h"
#include "sandbox/sandbox.h"

#define FOOT_CLEARANCE_METRES 0.005f
#define WAIST_METRES 1.0f
#define FLOOR_STEP_METRES 0.5f
#define SEARCH_STEP_METRES 1.0f

enum {
    FLOOR_STEPS = 6,   // a building's floor may lie above the ground
    SEARCH_STEPS = 24, // along a spiral, from a spot that is taken
    LOAD_PRIORITY = 0,
    TEST_WORLD_DOOR_SETUP = 0x02000102,
};

typedef struct holding {
    uint16_t landblock;
    bool answered, kept;
    lf_handle_t handle; // 0 if the files lack it
} holding_t;

static void ask(lf_geometry_t *geometry, Lf__Load__Kind kind, uint32_t id, uint32_t detail,
                uint64_t token)
{
    const Lf__Load load = {
        .kind = kind, .id = id, .detail = detail, .token = token, .priority = LOAD_PRIORITY};
    lf_send_load(geometry->actor, geometry->streaming, 0, &load);
}

void lf_geometry_init(lf_geometry_t *geometry, lf_actor_t *actor, lf_address_t streaming,
                      bool demo_world)
{
    *geometry = (lf_geometry_t){
        .actor = actor,
        .streaming = streaming,
        .world = lf_world_create(),
        .shapes_awaited = demo_world ? LF_BREEDS : LF_BREED_PORTAL,
        .moulds =
            {
                [LF_BREED_HUMAN] = {LF_HUMAN_SETUP, LF_HUMAN_MOTION_TABLE},
                [LF_BREED_DOOR] = {LF_DOOR_SETUP, demo_world ? LF_DOOR_MOTION_TABLE : 0},
                [LF_BREED_PORTAL] = {LF_PORTAL_SETUP, 0},
                [LF_BREED_BOAR] = {LF_BOAR_SETUP, LF_BOAR_MOTION_TABLE},
                [LF_BREED_LIFESTONE] = {LF_PROP_LIFESTONE, 0},
                [LF_BREED_WAND] = {LF_PROP_WAND, 0},
                [LF_BREED_COINS] = {LF_PROP_COINS, 0},
                [LF_BREED_RING] = {LF_PROP_RING, 0},
                [LF_BREED_APPLE] = {LF_PROP_APPLE, 0},
            },
    };
    for (uint32_t breed = 0; breed < geometry->shapes_awaited; breed++) {
        const lf_mould_t *mould = &geometry->moulds[breed];
        ask(geometry, LF__LOAD__KIND__SHAPE, mould->setup, mould->motion_table, breed);
    }
}

void lf_geometry_free(lf_geometry_t *geometry)
{
    lf_world_destroy(geometry->world);
    LF_MAP_EACH (holding_t, holding, &geometry->landblocks) {
        lf_handle_release(geometry->actor, holding->handle);
        free(holding);
    }
    lf_map_free(&geometry->landblocks);
    for (size_t breed = 0; breed < LF_BREEDS; breed++)
        lf_handle_release(geometry->actor, geometry->moulds[breed].handle);
}

static void take_shape(lf_geometry_t *geometry, const Lf__Loaded *loaded)
{
    lf_mould_t *mould = &geometry->moulds[loaded->load->token];
    if (!loaded->handle && mould->setup == LF_DOOR_SETUP) {
        *mould = (lf_mould_t){.setup = TEST_WORLD_DOOR_SETUP};
        ask(geometry, LF__LOAD__KIND__SHAPE, mould->setup, 0, loaded->load->token);
        return;
    }
    mould->handle = loaded->handle;
    mould->shape = lf_handle_get(geometry->actor, loaded->handle, &lf_shape_kind);
    geometry->shapes_awaited--;
}

static void take_landblock(lf_geometry_t *geometry, const Lf__Loaded *loaded)
{
    holding_t *holding = lf_map_get(&geometry->landblocks, loaded->load->id);
    holding->answered = true;
    holding->handle = loaded->handle;
    if (loaded->handle)
        lf_world_install(geometry->world,
                         lf_handle_get(geometry->actor, loaded->handle, &lf_landblock_kind));
    else
        lf_world_mark_absent(geometry->world, holding->landblock);
    geometry->landblocks_awaited--;
}

void lf_geometry_take(lf_geometry_t *geometry, const Lf__Loaded *loaded)
{
    if (loaded->load->kind == LF__LOAD__KIND__SHAPE)
        take_shape(geometry, loaded);
    else
        take_landblock(geometry, loaded);
}

void lf_geometry_trim(lf_geometry_t *geometry)
{
    if (geometry->landblocks_awaited)
        return;
    const size_t count = geometry->landblocks.count;
    void **holdings = lf_map_values(&geometry->landblocks);
    for (size_t i = 0; i < count; i++) {
        holding_t *holding = holdings[i];
        if (holding->kept)
            continue;
        lf_world_remove(geometry->world, holding->landblock);
        lf_handle_release(geometry->actor, holding->handle);
        free(lf_map_remove(&geometry->landblocks, holding->landblock));
    }
    free(holdings);
}

static holding_t *want(lf_geometry_t *geometry, uint16_t landblock)
{
    holding_t *holding = lf_map_get(&geometry->landblocks, landblock);
    if (!holding) {
        holding = lf_alloc(sizeof *holding);
        holding->landblock = landblock;
        lf_map_put(&geometry->landblocks, landblock, holding);
        ask(geometry, LF__LOAD__KIND__LANDBLOCK, landblock, 0, 0);
        geometry->landblocks_awaited++;
    }
    return holding;
}

static lf_footing_status_t keep(lf_geometry_t *geometry, uint16_t landblock)
{
    const holding_t *known = lf_map_get(&geometry->landblocks, landblock);
    if (!known || !known->kept) {
        if (geometry->landblocks_kept >= LF_SANDBOX_MAX_LANDBLOCKS)
            return LF_FOOTING_NONE;
        want(geometry, landblock)->kept = true;
        geometry->landblocks_kept++;
    }
    return want(geometry, landblock)->answered ? LF_FOOTING_FOUND : LF_FOOTING_AWAITED;
}

lf_footing_status_t lf_geometry_keep(lf_geometry_t *geometry, const lf_position_t *centre,
                                     float radius)
{
    lf_footing_status_t footing = keep(geometry, lf_cell_landblock(centre->cell));
    for (int corner = 0; corner < 4 && !lf_cell_is_indoors(centre->cell); corner++) {
        lf_position_t reach = *centre;
        reach.origin.x += corner & 1 ? radius : -radius;
        reach.origin.y += corner & 2 ? radius : -radius;
        if (lf_position_normalize(&reach) &&
            keep(geometry, lf_cell_landblock(reach.cell)) == LF_FOOTING_AWAITED)
            footing = LF_FOOTING_AWAITED;
    }
    return footing;
}

bool lf_geometry_keeps(const lf_geometry_t *geometry, uint16_t landblock)
{
    const holding_t *holding = lf_map_get(&geometry->landblocks, landblock);
    return holding && holding->kept && holding->handle;
}

// Places a human for a moment. True if it stands on something, where `position` then is.
static bool stand(lf_geometry_t *geometry, lf_position_t *position, uint32_t flags)
{
    const lf_shape_t *human = geometry->moulds[LF_BREED_HUMAN].shape;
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

void lf_geometry_step_indoors(const lf_geometry_t *geometry, lf_position_t *position)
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

static bool stand_at(lf_geometry_t *geometry, const lf_landblock_t *landblock,
                     lf_position_t *position)
{
    const float ground = lf_terrain_height_at(lf_landblock_terrain(landblock), position->origin.x,
                                              position->origin.y);
    position->origin.z = ground + FOOT_CLEARANCE_METRES;
    for (int step = 0; step < FLOOR_STEPS; step++) {
        lf_position_t spot = *position;
        spot.origin.z += FLOOR_STEP_METRES * (float)step;
        lf_geometry_step_indoors(geometry, &spot);
        if (stand(geometry, &spot, LF_PLACE_PLACEMENT)) {
            *position = spot;
            return true;
        }
    }
    return false;
}

static bool stand_near(lf_geometry_t *geometry, const lf_landblock_t *landblock,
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

lf_footing_status_t lf_geometry_locate(lf_geometry_t *geometry, const lf_loc_t *loc,
                                       lf_position_t *position)
{
    *position = loc->position;
    if (loc->has_height)
        return LF_FOOTING_FOUND;
    const uint16_t id = lf_cell_landblock(position->cell);
    if (!want(geometry, id)->answered)
        return LF_FOOTING_AWAITED;
    const lf_landblock_t *landblock = lf_world_landblock(geometry->world, id);
    if (!landblock || lf_terrain_is_sea(lf_landblock_terrain(landblock)))
        return LF_FOOTING_NONE;

    // Where all is too steep to stand on, the player is left on the slope, to slide.
    if (!stand_at(geometry, landblock, position))
        stand_near(geometry, landblock, position);
    return LF_FOOTING_FOUND;
}

lf_footing_status_t lf_geometry_support(lf_geometry_t *geometry, const lf_position_t *position)
{
    if (!want(geometry, lf_cell_landblock(position->cell))->answered)
        return LF_FOOTING_AWAITED;
    lf_position_t spot = *position;
    return stand(geometry, &spot, LF_PLACE_PLACEMENT) ? LF_FOOTING_FOUND : LF_FOOTING_NONE;
}
