// Deletes that come before their object's create. ACE holds creates back for a second after a
// teleport, and then sends them even for objects that it has deleted meanwhile. Nothing else would
// ever remove such an object.
#pragma once

#include "placement/client.h"

// Remembers the delete of an object that is not known.
void lf_early_deletes_note(lf_client_t *client, const Lf__Despawn *despawn);

// Whether a delete has already come for this create. If so, that delete is used up.
bool lf_early_deletes_cancel(lf_client_t *client, const Lf__Spawn *spawn);
