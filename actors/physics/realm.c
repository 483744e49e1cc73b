#include "physics/realm.h"

#include "physics/lookahead.h"
#include "proto_values/handles.h"

lf_realm_t *lf_realm_create(lf_physics_t *physics, uint32_t client)
{
    lf_realm_t *realm = lf_alloc(sizeof *realm);
    realm->physics = physics;
    realm->client = client;
    realm->world = lf_world_create();
    if (physics->old_rules)
        lf_world_use_old_rules(realm->world);
    return realm;
}

void lf_realm_destroy(lf_realm_t *realm)
{
    const size_t count = realm->residents.count;
    void **residents = lf_map_values(&realm->residents);
    for (size_t i = 0; i < count; i++)
        lf_resident_destroy(residents[i]);
    free(residents);
    lf_map_free(&realm->residents);
    LF_ARRAY_FREE(&realm->awake);

    lf_world_destroy(realm->world);
    LF_ARRAY_EACH (lf_installed_t, installed, &realm->landblocks)
        lf_handle_release(realm->physics->actor, installed->handle);
    LF_ARRAY_FREE(&realm->landblocks);
    lf_ticker_stop(&realm->physics->ticker, realm);
    free(realm);
}

static void release_landblock(lf_realm_t *realm, uint16_t landblock)
{
    lf_world_remove(realm->world, landblock);
    for (size_t i = 0; i < realm->landblocks.count; i++) {
        if (realm->landblocks.items[i].landblock == landblock) {
            lf_handle_release(realm->physics->actor, realm->landblocks.items[i].handle);
            LF_ARRAY_REMOVE(&realm->landblocks, i, 1);
            return;
        }
    }
}

void lf_realm_install(lf_realm_t *realm, uint16_t landblock, lf_handle_t handle)
{
    release_landblock(realm, landblock);
    LF_ARRAY_PUSH(&realm->landblocks, (lf_installed_t){landblock, handle});
    if (handle)
        lf_world_install(realm->world,
                         lf_handle_get(realm->physics->actor, handle, &lf_landblock_kind));
    else
        lf_world_mark_absent(realm->world, landblock);
}

void lf_realm_remove(lf_realm_t *realm, uint16_t landblock)
{
    LF_MAP_EACH (lf_resident_t, resident, &realm->residents) {
        const lf_body_t *body = resident->figure.body;
        if (lf_body_in_world(body) && lf_cell_landblock(body->position.cell) == landblock)
            lf_resident_evict(resident);
    }
    release_landblock(realm, landblock);
}

static bool in_range(const lf_realm_t *realm, const lf_resident_t *resident)
{
    const lf_resident_t *player = realm->controls.player;
    if (!player || !lf_body_in_world(player->figure.body))
        return false;
    const lf_vec3_t apart =
        lf_position_delta(&player->figure.body->position, &resident->figure.body->position);
    return lf_vec3_length_squared(apart) <= LF_TICK_RANGE_METRES * LF_TICK_RANGE_METRES;
}

static void update(lf_realm_t *realm, lf_resident_t *resident)
{
    const uint32_t target_id = lf_figure_target(&resident->figure);
    const lf_resident_t *target = target_id ? lf_realm_find(realm, target_id) : NULL;
    lf_tick_report_t report;
    realm->physics->ticker.body_updates++;
    lf_figure_tick(&resident->figure, LF_TICK_SECONDS, target ? target->figure.body : NULL,
                   &report);
    if (report.stalled)
        lf_resident_ask_for_placing(resident, false);
    if (lf_resident_is_player(resident))
        lf_controls_tick(&realm->controls);
}

typedef enum turn {
    PASSED_OVER,
    POSED,
    STILL_MOVING
} turn_t;

static turn_t take_turn(lf_realm_t *realm, lf_resident_t *resident, uint64_t time_ns)
{
    const bool held = lf_resident_is_player(resident) && realm->controls.held;
    if (held || !lf_body_in_world(resident->figure.body)) {
        lf_resident_set_awake(resident, false);
        return PASSED_OVER;
    }
    // One that is out of range stays awake, to go on when the player comes near. What it was told
    // meanwhile shows at once, so that no door is found half open.
    const bool near = in_range(realm, resident);
    if (!near && !resident->disturbed)
        return PASSED_OVER;

    resident->time_ns = LF_MAX(resident->time_ns, time_ns);
    if (near)
        update(realm, resident);
    else
        lf_figure_skip_links(&resident->figure);
    resident->disturbed = false;

    const bool rests = lf_resident_send_pose(resident);
    if (rests)
        lf_resident_set_awake(resident, false);
    return near && !rests ? STILL_MOVING : POSED;
}

static void close_gaps(lf_realm_t *realm)
{
    size_t kept = 0;
    LF_ARRAY_EACH (lf_resident_t *, resident, &realm->awake) {
        if (*resident) {
            (*resident)->awake_index = kept;
            realm->awake.items[kept++] = *resident;
        }
    }
    realm->awake.count = kept;
}

bool lf_realm_tick(lf_realm_t *realm, uint64_t time_ns)
{
    const lf_lookahead_t ahead = lf_lookahead_from(realm);
    turn_t most = PASSED_OVER;
    for (size_t i = 0; i < realm->awake.count; i++) {
        lf_lookahead_step(&ahead, i);
        lf_resident_t *resident = realm->awake.items[i];
        const turn_t turn = resident ? take_turn(realm, resident, time_ns) : PASSED_OVER;
        most = LF_MAX(most, turn);
    }
    if (realm->awake_count < realm->awake.count)
        close_gaps(realm);
    if (most != PASSED_OVER)
        lf_send_tick_end(LF_TO_PLACEMENT(realm), &(Lf__TickEnd){0});
    // Behind the tick's end, so that a script wakes to the position at which its order ended.
    lf_controls_answer_steer(&realm->controls);
    return most == STILL_MOVING;
}
