// Deletes that come before their object's create. ACE holds creates back for a second after a
// teleport, and then sends them even for objects that it has deleted meanwhile. Nothing else would
// ever remove such an object.
//
// An item that leaves a hand is deleted too, and created with the same stamps when it is dropped.
// Only the position that comes with a drop tells the two apart: a deleted object gets none.
#pragma once

#include "placement/client.h"

// For an item that leaves the player's pack. If it was given away a delete follows, which must not
// cancel the create that comes when the receiver drops it.
void lf_early_deletes_expect(lf_client_t *client, const lf_object_t *object);

// Whether a create may be held back for an object that is still known. That can be so just after
// the player has moved, since the server forgets an object sooner than the client does.
bool lf_early_deletes_may_be_held(const lf_client_t *client, const lf_object_t *object);

// Remembers the delete of an object whose create may yet come.
void lf_early_deletes_note(lf_client_t *client, const Lf__Despawn *despawn);

// Whether a delete has already come for this create. If so, that delete is used up.
bool lf_early_deletes_cancel(lf_client_t *client, const Lf__Spawn *spawn);

// For every position from the server, which shows that its object exists and so undoes the deletes.
// Returns the create that one of them has cancelled, for the caller to free, or NULL.
Lf__Spawn *lf_early_deletes_undo(lf_client_t *client, const Lf__PositionUpdate *update);

void lf_early_deletes_clear(lf_client_t *client);
