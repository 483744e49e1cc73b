// Decoding that warns, once for each kind, of messages that cannot be used.
#pragma once

#include "wire/messages/message.h"

enum {
    LF_UNREADABLE_MAX_KINDS = 64, // that a process warns of
};

typedef enum lf_read_result {
    LF_MESSAGE_READ,
    LF_MESSAGE_UNKNOWN,   // its type is none of ours or ACE's
    LF_MESSAGE_MALFORMED, // it is cut short, or a count in it is too large
} lf_read_result_t;

// lf_msg_decode(), and a warning for the first unknown or malformed message of each type that this
// process meets. Safe on any thread. `error` is set for a malformed one, and may be NULL.
lf_read_result_t lf_msg_read(lf_sender_t sender, const uint8_t *bytes, size_t size,
                             lf_arena_t *arena, lf_msg_t *message, lf_error_t *error);

// The same warning, for a server's message that was decoded, but whose numbers make no sense.
void lf_msg_warn_bad_numbers(lf_msg_type_t type);
