#include "placement/tier.h"

#include "base/log.h"
#include "placement/operations.h"
#include "placement/positions.h"
#include "placement/view.h"
#include "placement/viewers.h"
#include "proto_values/handles.h"

enum {
    DESTINATION_PRIORITY = 0,
    NEIGHBOUR_PRIORITY = 2, // behind the shapes of what stands at the destination
};

lf_held_landblock_t *lf_tier_find(const lf_client_t *client, uint16_t landblock)
{
    LF_ARRAY_EACH (lf_held_landblock_t, held, &client->landblocks) {
        if (held->landblock == landblock)
            return held;
    }
    return NULL;
}

static void want(lf_client_t *client, uint16_t landblock, uint32_t priority)
{
    if (lf_tier_find(client, landblock))
        return;
    const lf_held_landblock_t held = {.landblock = landblock, .request = ++client->last_request};
    LF_ARRAY_PUSH(&client->landblocks, held);
    lf_send_load(LF_TO(streaming, client), &(Lf__Load){.kind = LF__LOAD__KIND__LANDBLOCK,
                                                       .id = landblock,
                                                       .token = held.request,
                                                       .priority = priority,
                                                       .slowed = true});
}

static void want_neighbours(lf_client_t *client)
{
    for (int east = -LF_TIER_RADIUS; east <= LF_TIER_RADIUS; east++) {
        for (int north = -LF_TIER_RADIUS; north <= LF_TIER_RADIUS; north++) {
            const int x = lf_landblock_x(client->centre) + east;
            const int y = lf_landblock_y(client->centre) + north;
            if (lf_landblock_on_map(x, y))
                want(client, lf_landblock_id(x, y), NEIGHBOUR_PRIORITY + abs(east) + abs(north));
        }
    }
}

static bool is_kept(const lf_client_t *client, uint16_t landblock)
{
    if (lf_landblock_distance(landblock, client->centre) <= LF_TIER_KEEP_RADIUS)
        return true;
    const lf_object_t *player = client->player;
    // A rejected operation leaves the body where it was. Outside portal space that may differ from
    // its last pose: it may have crossed a border, or a superseded force may have moved it.
    const lf_held_landblock_t *held = lf_tier_find(client, landblock);
    if (lf_object_has_op(player) && player->op.route == LF__ROUTE__FORCE && held)
        return !held->request;
    return player->pose.position.cell && landblock == lf_cell_landblock(player->pose.position.cell);
}

// The landblock that its open operation needs, or else the one that it stands in, or else the one
// where the server has it.
static uint16_t landblock_of(const lf_object_t *object)
{
    if (lf_object_has_op(object))
        return object->op.landblock;
    return lf_cell_landblock(object->shown ? object->pose.position.cell : object->position.cell);
}

static void free_holding(const lf_client_t *client, const lf_held_landblock_t *held)
{
    lf_handle_release(client->placement->actor, held->handle);
    free(held->failure);
}

static void release(lf_client_t *client, size_t index)
{
    const lf_held_landblock_t held = client->landblocks.items[index];
    LF_ARRAY_REMOVE(&client->landblocks, index, 1);
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        if (object == client->player || landblock_of(object) != held.landblock)
            continue;
        lf_op_remove_body(client, object);
        if (is_kept(client, lf_cell_landblock(object->position.cell)))
            lf_positions_wake_dormant(client, object);
    }
    if (!held.request)
        lf_send_remove_landblock(LF_TO(physics, client),
                                 &(Lf__RemoveLandblock){.landblock = held.landblock});
    if (!held.request && !held.failure)
        lf_publish_landblock(client, held.landblock, 0);
    free_holding(client, &held);
}

void lf_tier_follow_player(lf_client_t *client)
{
    const lf_object_t *player = client->player;

    // In a dungeon only one landblock is needed. Whether an indoor destination is in a dungeon is
    // known only at the commit. For a stranded player, what counts is the rejected place, where the
    // server still has it.
    bool alone;
    if (lf_object_has_op(player) || client->portal_space || client->stranded || !player->shown) {
        client->centre = player->op.landblock;
        alone = lf_cell_is_indoors(player->op.destination.cell);
    } else {
        client->centre = lf_cell_landblock(player->pose.position.cell);
        alone = player->pose.flags & LF__POSE__FLAG__IN_DUNGEON;
    }

    want(client, client->centre, DESTINATION_PRIORITY);
    if (!alone)
        want_neighbours(client);
    for (size_t i = client->landblocks.count; i-- > 0;) {
        if (!is_kept(client, client->landblocks.items[i].landblock))
            release(client, i);
    }
}

void lf_tier_loaded(lf_client_t *client, const Lf__Loaded *loaded)
{
    const uint16_t landblock = (uint16_t)loaded->load->id;
    lf_held_landblock_t *held = lf_tier_find(client, landblock);
    if (!held || held->request != loaded->load->token) {
        lf_handle_release(client->placement->actor, loaded->handle);
        return;
    }
    held->request = 0;
    held->handle = lf_handle_retain(client->placement->actor, loaded->handle);
    held->geometry = lf_handle_get(client->placement->actor, loaded->handle, &lf_landblock_kind);
    if (loaded->handle)
        lf_publish_landblock(client, landblock, loaded->handle);
    else
        held->failure = lf_strdup(loaded->failure);

    // If this is the player's destination, the rejection will report the damage.
    if (loaded->damaged && landblock != client->centre)
        lf_log_warning("landblock 0x%04X cannot be entered: %s", landblock, loaded->failure);
    lf_send_install_landblock(
        LF_TO(physics, client),
        &(Lf__InstallLandblock){.landblock = landblock, .handle = loaded->handle});
    lf_view_landblock_loaded(client);
}

bool lf_tier_is_complete(const lf_client_t *client)
{
    LF_ARRAY_EACH (const lf_held_landblock_t, held, &client->landblocks) {
        if (!held->ready && !held->failure)
            return false;
    }
    LF_MAP_EACH (const lf_object_t, object, &client->objects) {
        if (lf_object_has_op(object) && !object->shown)
            return false;
    }
    return true;
}

void lf_tier_clear(lf_client_t *client)
{
    LF_ARRAY_EACH (lf_held_landblock_t, held, &client->landblocks)
        free_holding(client, held);
    LF_ARRAY_FREE(&client->landblocks);
}
