// The receiving side: it opens and closes connections, and hands each message to a feature.
#pragma once

#include "sandbox/core/connection.h"

// For the link.
lf_sb_link_deliver_t lf_sb_listener_receive;

// Hands the messages that waited for geometry to their handlers again.
void lf_sb_listener_resume(lf_sandbox_t *sandbox);

// Tells every client that the server is shutting down, and frees its connection.
void lf_sb_listener_free(lf_sandbox_t *sandbox);

// Handles a message as if the client had sent it.
void lf_sb_listener_inject(lf_sb_connection_t *connection, const lf_msg_t *message);
