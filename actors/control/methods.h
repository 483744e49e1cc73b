// What a request means. A method of the socket's own is a row of the table in methods.c.
#pragma once

#include "control/state.h"

// An lf_rpc_handler_t, whose context is the connection.
void lf_control_handle(void *context, lf_rpc_request_t *request, const char *method,
                       json_t *params);

bool lf_control_hears(const lf_control_connection_t *connection, uint32_t client,
                      const char *event);

// Tells them which events any connection wants.
void lf_control_tell_pilots(const lf_control_t *control);
