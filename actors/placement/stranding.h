// The player is stranded when the server has it at a place where we cannot put it, and would not
// accept a report from where its body really is. The body is then held still, and nothing is
// reported, until the server gives a usable place. Chat, commands and recalls still go out.
#pragma once

#include "placement/client.h"

// After a teleport or a force has been rejected.
void lf_stranding_after_rejection(lf_client_t *client, Lf__Route route);

// The server has announced a teleport, and then given an invalid position.
void lf_stranding_after_invalid_destination(lf_client_t *client, uint32_t cell);

// After an ordinary position: a report that was already on its way may have undone the force.
void lf_stranding_after_echo(lf_client_t *client);

// Lets the player move again, and has the server told that it stands.
void lf_stranding_end(lf_client_t *client);
