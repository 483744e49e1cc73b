// Tells the server's refusal of a request from all else that it says meanwhile. Neither a
// WeenieError nor a TransientString names a request, so each counts only for the kinds of request
// that ACE refuses with it.
#pragma once

#include "wire/messages/message.h"

// The reason, if the message is a WeenieError or a TransientString that refuses such a request;
// else NULL. Release it with free().
char *lf_refusal_reason(const lf_msg_t *message, lf_request_kind_t request);
