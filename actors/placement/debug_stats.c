#include "placement/debug_stats.h"

typedef struct places {
    size_t count;
    Lf__ServerPlace *pointers[LF_DEBUG_STATS_MAX_PLACES];
    Lf__ServerPlace items[LF_DEBUG_STATS_MAX_PLACES];
    Lf__Position positions[LF_DEBUG_STATS_MAX_PLACES];
} places_t;

void lf_debug_stats_count(const lf_client_t *client, lf_ledger_t *ledger)
{
    LF_MAP_EACH (const lf_object_t, object, &client->objects) {
        ledger->open += lf_object_has_op(object);
        ledger->parked += object->op.state == LF_OP_PARKED;
        ledger->pending_acks += lf_object_has_op(object) && object->op.route == LF__ROUTE__FORCE;
    }
    ledger->pending_acks += client->force_waits;
    ledger->abandoned += client->abandoned;
    ledger->landblocks += (uint32_t)client->landblocks.count;
    ledger->objects += client->objects.count;
}

static void add_place(places_t *places, uint32_t object, const lf_position_t *position)
{
    if (places->count == LF_DEBUG_STATS_MAX_PLACES || !lf_position_is_valid(position))
        return;
    const size_t i = places->count++;
    places->positions[i] = lf_position_message(position);
    places->items[i] = (Lf__ServerPlace){.object = object, .position = &places->positions[i]};
    places->pointers[i] = &places->items[i];
}

static void list_places(const lf_client_t *client, places_t *places)
{
    const lf_object_t *player = client->player;
    if (!player || !player->shown)
        return;
    add_place(places, player->id, &client->server_place);
    LF_MAP_EACH (const lf_object_t, object, &client->objects) {
        if (object != player && object->shown &&
            lf_position_distance(&player->pose.position, &object->pose.position) <
                LF_DEBUG_STATS_PLACES_METRES)
            add_place(places, object->id, &object->position);
    }
}

void lf_debug_stats_publish(const lf_client_t *client, LF_UNUSED const Lf__Inspect *inspect)
{
    lf_ledger_t ledger = {0};
    lf_debug_stats_count(client, &ledger);
    places_t places = {0};
    list_places(client, &places);
    LF_ARRAY(uint32_t) awaited = {0};
    LF_ARRAY_EACH (const lf_held_landblock_t, held, &client->landblocks) {
        if (!held->ready && !held->failure)
            LF_ARRAY_PUSH(&awaited, held->landblock);
    }
    lf_send_debug_stats(LF_TO(render, client),
                        &(Lf__DebugStats){.begun = client->last_op,
                                          .open = ledger.open,
                                          .parked = ledger.parked,
                                          .pending_acks = ledger.pending_acks,
                                          .objects = ledger.objects,
                                          .n_awaited = awaited.count,
                                          .awaited = awaited.items,
                                          .n_places = places.count,
                                          .places = places.pointers});
    LF_ARRAY_FREE(&awaited);
}
