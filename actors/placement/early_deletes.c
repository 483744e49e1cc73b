#include "placement/early_deletes.h"

// Covers the second for which ACE holds creates back, and a resend. It must not be longer: an item
// that leaves another player's hand is deleted too, and may be created again when it is dropped.
#define KEPT_NS (5 * LF_SECOND)

static void drop_stale(lf_client_t *client)
{
    size_t stale = 0;
    while (stale < client->early_deletes.count &&
           client->early_deletes.items[stale].until_ns <= lf_client_now(client))
        stale++;
    if (stale)
        LF_ARRAY_REMOVE(&client->early_deletes, 0, stale);
}

static void add(lf_client_t *client, uint32_t object, uint32_t instance, bool is_expected)
{
    if (client->placement->config.old_rules ||
        client->early_deletes.count == LF_PLACEMENT_MAX_EARLY_DELETES)
        return;
    const lf_early_delete_t entry = {object, instance, is_expected,
                                     lf_client_now(client) + KEPT_NS};
    LF_ARRAY_PUSH(&client->early_deletes, entry);
}

// Removes such an entry. False if there is none.
static bool take(lf_client_t *client, uint32_t object, uint32_t instance, bool is_expected)
{
    drop_stale(client);
    for (size_t i = 0; i < client->early_deletes.count; i++) {
        const lf_early_delete_t *entry = &client->early_deletes.items[i];
        if (entry->object == object && entry->instance == instance &&
            entry->is_expected == is_expected) {
            LF_ARRAY_REMOVE(&client->early_deletes, i, 1);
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
    return object->position.cell && lf_client_now(client) - client->server_cell_ns < KEPT_NS;
}

void lf_early_deletes_note(lf_client_t *client, const Lf__Despawn *despawn)
{
    if (!take(client, despawn->object, despawn->instance_stamp, true))
        add(client, despawn->object, despawn->instance_stamp, false);
}

bool lf_early_deletes_cancel(lf_client_t *client, const Lf__Spawn *spawn)
{
    return take(client, spawn->object, spawn->stamps->instance, false);
}
