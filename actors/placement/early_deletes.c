#include "placement/early_deletes.h"

#include "placement/server_clock.h"

// Covers the second for which ACE holds creates back, and a resend. It must not be longer: an item
// that leaves another player's hand is deleted too, and may be created again when it is dropped.
#define KEPT_NS (5 * LF_SECOND)

static void drop(lf_client_t *client, size_t first, size_t count)
{
    for (size_t i = first; i < first + count; i++) {
        client->described_bytes -= client->early_deletes.items[i].create_size;
        free(client->early_deletes.items[i].create);
    }
    if (count)
        LF_ARRAY_REMOVE(&client->early_deletes, first, count);
}

static void drop_stale(lf_client_t *client)
{
    size_t stale = 0;
    while (stale < client->early_deletes.count &&
           client->early_deletes.items[stale].until_ns <= lf_server_clock_now(client))
        stale++;
    drop(client, 0, stale);
}

static void add(lf_client_t *client, uint32_t object, uint32_t instance, bool is_expected)
{
    if (client->placement->config.old_rules ||
        client->early_deletes.count == LF_PLACEMENT_MAX_EARLY_DELETES)
        return;
    const lf_early_delete_t entry = {.object = object,
                                     .instance = instance,
                                     .is_expected = is_expected,
                                     .until_ns = lf_server_clock_now(client) + KEPT_NS};
    LF_ARRAY_PUSH(&client->early_deletes, entry);
}

// Removes such an entry that has cancelled nothing yet. False if there is none.
static bool take(lf_client_t *client, uint32_t object, uint32_t instance, bool is_expected)
{
    drop_stale(client);
    for (size_t i = 0; i < client->early_deletes.count; i++) {
        const lf_early_delete_t *entry = &client->early_deletes.items[i];
        if (entry->object == object && entry->instance == instance &&
            entry->is_expected == is_expected && !entry->create) {
            drop(client, i, 1);
            return true;
        }
    }
    return false;
}

void lf_early_deletes_expect(lf_client_t *client, const lf_object_t *object)
{
    drop_stale(client);
    add(client, object->id, object->stamps.instance, true);
}

bool lf_early_deletes_may_be_held(const lf_client_t *client, const lf_object_t *object)
{
    return object->position.cell && lf_server_clock_now(client) - client->server_cell_ns < KEPT_NS;
}

void lf_early_deletes_note(lf_client_t *client, const Lf__Despawn *despawn)
{
    if (!take(client, despawn->object, despawn->instance_stamp, true))
        add(client, despawn->object, despawn->instance_stamp, false);
}

bool lf_early_deletes_cancel(lf_client_t *client, const Lf__Spawn *spawn)
{
    if (!take(client, spawn->object, spawn->stamps->instance, false))
        return false;
    const size_t size = lf__spawn__get_packed_size(spawn);
    const lf_early_delete_t entry = {.object = spawn->object,
                                     .instance = spawn->stamps->instance,
                                     .until_ns = lf_server_clock_now(client) + KEPT_NS,
                                     .create = lf_alloc(size),
                                     .create_size = size};
    lf__spawn__pack(spawn, entry.create);
    client->described_bytes += size;
    LF_ARRAY_PUSH(&client->early_deletes, entry);
    return true;
}

Lf__Spawn *lf_early_deletes_undo(lf_client_t *client, const Lf__PositionUpdate *update)
{
    drop_stale(client);
    Lf__Spawn *newest = NULL;
    for (size_t i = client->early_deletes.count; i-- > 0;) {
        const lf_early_delete_t *entry = &client->early_deletes.items[i];
        if (entry->object != update->object || entry->instance != update->instance_stamp ||
            entry->is_expected)
            continue;
        if (entry->create && !newest)
            newest = lf__spawn__unpack(NULL, entry->create_size, entry->create);
        drop(client, i, 1);
    }
    return newest;
}

void lf_early_deletes_clear(lf_client_t *client)
{
    drop(client, 0, client->early_deletes.count);
    LF_ARRAY_FREE(&client->early_deletes);
}
