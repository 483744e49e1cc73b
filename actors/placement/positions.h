// Decides what to do with a position: begin an operation, add it to the body's interpolation queue,
// or drop it. Nothing here writes a position into a body or a viewer.
#pragma once

#include "placement/client.h"

// From the server.
void lf_positions_enter(lf_client_t *client, lf_object_t *object, const Lf__Position *position);
void lf_positions_update(lf_client_t *client, const Lf__PositionUpdate *update);
void lf_positions_start_teleport(lf_client_t *client, const Lf__TeleportStart *start);

// From physics.
void lf_positions_needs_placing(lf_client_t *client, const Lf__NeedsPlacing *request);

// Places a dormant object again, if its landblock is ready.
void lf_positions_wake_dormant(lf_client_t *client, lf_object_t *object);

void lf_positions_force(lf_client_t *client, const lf_position_t *destination);
