// Puts fragments together, and gives whole messages in the order of their sequences. A zeroed
// assembler is empty, and awaits message 0.
#pragma once

#include "base/map.h"
#include "wire/transport/packet.h"

enum {
    // For the pieces that wait, with their bookkeeping. It also bounds the size of one message.
    LF_ASSEMBLER_MAX_BYTES = 8 * 1024 * 1024,
    LF_ASSEMBLER_PIECE_BYTES =
        64, // a piece's header, its slot in the map, and the allocator's share
};

typedef struct lf_assembler {
    uint32_t next_sequence;
    uint32_t found;  // how many of that message's first pieces are known to be here
    lf_map_t pieces; // by sequence and index
    size_t bytes;
    bool overflowed; // a piece was dropped for want of room, so the stream is broken
    void *lent;      // holds the last message given
} lf_assembler_t;

// Copies the fragment, unless it is a repeat or makes no sense.
void lf_assembler_add(lf_assembler_t *assembler, const lf_fragment_t *fragment);

// False unless the next message is whole. Its bytes last until the next call.
bool lf_assembler_next(lf_assembler_t *assembler, lf_payload_t *payload);

// Stops waiting for the next message. Its pieces so far are not freed, and still count against the
// limit.
void lf_assembler_skip(lf_assembler_t *assembler);

void lf_assembler_free(lf_assembler_t *assembler);
