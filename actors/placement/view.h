// Which objects the server has in the player's view, and so which it has forgotten.
//
// ACE forgets an object 25 s after it leaves the view. It sends no delete for it after that, and a
// new create if it comes back. It never says what is in view, so we work that out as it does: from
// the cells in which it has the player and the object, each time that either changes.
#pragma once

#include "placement/client.h"

// Call with where the server has the player, even if the body has not gone there.
void lf_view_move_player(lf_client_t *client, const lf_position_t *place);

// After the object's cell has changed, to 0 too.
void lf_view_object_moved(lf_client_t *client, lf_object_t *object);

// After a create, for a new object or one that we still hold.
void lf_view_object_created(lf_client_t *client, lf_object_t *object);

// Before a create for an object that we still hold, which may show what the server has forgotten.
void lf_view_object_resent(lf_client_t *client, const lf_object_t *object);

// Before a create, a position or a motion for an object that we hold. One that is hidden returns.
void lf_view_object_named(lf_client_t *client, lf_object_t *object);

void lf_view_landblock_loaded(lf_client_t *client);

// When the object is to be dropped (hidden, if it is overdue), or LF_NEVER.
uint64_t lf_view_forget_ns(const lf_object_t *object);

// Makes the client's `forget_timer` fire by `due_ns`.
void lf_view_sweep_by(lf_client_t *client, uint64_t due_ns);
