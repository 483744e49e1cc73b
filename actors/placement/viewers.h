// What placement publishes: to the viewers, each in one order, and to the trace.
#pragma once

#include "placement/client.h"

// Calls a typed send for each viewer.
#define LF_PUBLISH(send, client, ...)                                                              \
    for (size_t viewer_ = 0; viewer_ < (client)->viewer_count; viewer_++)                          \
    send((client)->placement->actor, (client)->placement->viewers[viewer_], (client)->id,          \
         __VA_ARGS__)

// `appearance` and `description` are NULL if they are unchanged.
void lf_publish_described(lf_client_t *client, lf_object_t *object,
                          const ProtobufCBinaryData *appearance,
                          const ProtobufCBinaryData *description);
void lf_publish_forgotten(lf_client_t *client, const lf_object_t *object);

// These also update `object->shown`.
void lf_publish_shown(lf_client_t *client, lf_object_t *object, bool committed);
void lf_publish_withdrawn(lf_client_t *client, lf_object_t *object);

// Poses are flow-controlled: after each batch a viewer must send a Credit before it gets another. A
// move only marks the object. A flush sends the newest pose of each marked object to every viewer
// that has credit. So a slow viewer gets fewer poses, and slows nothing else.
void lf_publish_moved(lf_client_t *client, lf_object_t *object);
void lf_publish_flush(lf_client_t *client);
void lf_publish_credit(lf_client_t *client, lf_address_t viewer);

// Announces a loaded landblock, with a reference for each viewer. A handle of 0 announces its
// release.
void lf_publish_landblock(lf_client_t *client, uint16_t landblock, lf_handle_t handle);

// What keeps the player from playing, if that has changed.
void lf_publish_waiting(lf_client_t *client);

void lf_publish_unplaceable(lf_client_t *client, Lf__Route route, const char *reason);

// An event of the object's latest operation. `position` may be NULL.
void lf_publish_trace(lf_client_t *client, const lf_object_t *object, Lf__TraceEvent__Kind kind,
                      const lf_position_t *position);
