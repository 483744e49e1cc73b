// The objects that a client knows. Each is retained from its create until the server deletes or
// forgets it, whether or not it has a body, because the server does not send it twice.
// What is in a container goes when that is closed or forgotten, and is sent anew when it is opened.
#pragma once

#include "placement/client.h"

void lf_objects_init(lf_client_t *client);

// Frees them all, and tells nobody.
void lf_objects_clear(lf_client_t *client);

static inline lf_object_t *lf_objects_find(const lf_client_t *client, uint32_t id)
{
    return lf_map_get(&client->objects, id);
}

void lf_objects_spawn(lf_client_t *client, const Lf__Spawn *spawn);
void lf_objects_despawn(lf_client_t *client, const Lf__Despawn *despawn);
void lf_objects_discard(lf_client_t *client, const Lf__Discard *discard);
void lf_objects_contain(lf_client_t *client, const Lf__Containment *containment);
void lf_objects_close(lf_client_t *client, const Lf__Closure *closure);
void lf_objects_pick_up(lf_client_t *client, const Lf__PickUp *pick_up);
void lf_objects_update_position(lf_client_t *client, const Lf__PositionUpdate *update);
void lf_objects_update_parent(lf_client_t *client, const Lf__ParentUpdate *update);
void lf_objects_update_motion(lf_client_t *client, const Lf__MotionUpdate *update);
void lf_objects_update_vector(lf_client_t *client, const Lf__VectorUpdate *update);
void lf_objects_update_killer_status(lf_client_t *client, const Lf__KillerStatus *update);
void lf_objects_update_state(lf_client_t *client, const Lf__StateUpdate *update);
void lf_objects_update_appearance(lf_client_t *client, const Lf__AppearanceUpdate *update);
