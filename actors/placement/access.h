// Tracks whether each house lets the player into its restricted cells. Physics is told of every
// change, and viewers learn of it from the object's Described.
#pragma once

#include "placement/client.h"

// Takes the restrictions in a create, and the player's monarch. The caller tells the viewers.
void lf_access_describe(lf_client_t *client, lf_object_t *object, const Lf__Spawn *spawn);

void lf_access_update(lf_client_t *client, const Lf__AccessUpdate *update);

// An object that is not known admits nobody.
void lf_access_forget(lf_client_t *client, lf_object_t *object);
