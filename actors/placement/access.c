#include "placement/access.h"

#include "placement/objects.h"
#include "placement/viewers.h"

enum {
    FIXED_OBJECT_PREFIX = 0x7, // the top four bits of the id of what the world's database places
};

static bool admits_player(const lf_client_t *client, const lf_object_t *object)
{
    const lf_access_t *access = &object->access;
    if (!access->restricts)
        return object->id >> 28 == FIXED_OBJECT_PREFIX; // No cell can name any other.
    return access->invites || !access->owner || access->owner == client->player_id ||
           (access->monarch && access->monarch == client->monarch);
}

// False if nothing changed.
static bool set_admission(lf_client_t *client, lf_object_t *object, bool admits)
{
    if (object->admits == admits)
        return false;
    object->admits = admits;
    lf_send_admission(LF_TO(physics, client),
                      &(Lf__Admission){.object = object->id, .admitted = admits});
    return true;
}

static bool is_guest(const lf_client_t *client, const uint32_t *guests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (guests[i] == client->player_id)
            return true;
    }
    return false;
}

void lf_access_describe(lf_client_t *client, lf_object_t *object, const Lf__Spawn *spawn)
{
    if (object == client->player)
        client->monarch = spawn->monarch;
    const Lf__Access *access = spawn->access;
    object->access = (lf_access_t){0};
    if (access)
        object->access = (lf_access_t){
            .restricts = true,
            .invites = access->open || is_guest(client, access->guests, access->n_guests),
            .owner = access->owner,
            .monarch = access->monarch,
        };
    set_admission(client, object, admits_player(client, object));
}

static void review(lf_client_t *client, lf_object_t *object)
{
    if (set_admission(client, object, admits_player(client, object)))
        lf_publish_described(client, object, NULL, NULL);
}

void lf_access_update(lf_client_t *client, const Lf__AccessUpdate *update)
{
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!object)
        return;
    if (update->has_owner)
        object->access.owner = update->owner;
    const Lf__GuestList *list = update->list;
    if (list) {
        object->access.restricts = true;
        object->access.invites = list->open || is_guest(client, list->guests, list->n_guests);
        object->access.monarch = list->monarch;
    }
    review(client, object);

    if (update->has_monarch && object == client->player) {
        client->monarch = update->monarch;
        LF_MAP_EACH (lf_object_t, house, &client->objects)
            review(client, house);
    }
}

void lf_access_forget(lf_client_t *client, lf_object_t *object)
{
    set_admission(client, object, false);
}
