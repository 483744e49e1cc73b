#include "wire/transport/assembler.h"

#include <string.h>

#include "base/alloc.h"

enum {
    RESTING_SLOTS = 64, // a map that a burst grew past this is given back once it is empty
};

typedef struct piece {
    uint32_t sequence;
    uint16_t count, index, queue, size, time;
    uint8_t data[];
} piece_t;

static uint64_t piece_key(uint32_t sequence, uint32_t index)
{
    return (uint64_t)sequence << 32 | index;
}

void lf_assembler_add(lf_assembler_t *assembler, const lf_fragment_t *fragment)
{
    const uint64_t key = piece_key(fragment->sequence, fragment->index);
    if (fragment->index >= fragment->count || fragment->sequence < assembler->next_sequence ||
        lf_map_get(&assembler->pieces, key))
        return;
    const size_t cost = LF_ASSEMBLER_PIECE_BYTES + fragment->size;
    if (assembler->bytes + cost > LF_ASSEMBLER_MAX_BYTES) {
        assembler->overflowed = true;
        return;
    }

    piece_t *piece = lf_alloc(sizeof *piece + fragment->size);
    piece->sequence = fragment->sequence;
    piece->count = fragment->count;
    piece->index = fragment->index;
    piece->queue = fragment->queue;
    piece->size = fragment->size;
    piece->time = fragment->time;
    memcpy(piece->data, fragment->data, fragment->size);
    lf_map_put(&assembler->pieces, key, piece);
    assembler->bytes += cost;
}

static piece_t *take_piece(lf_assembler_t *assembler, uint32_t index)
{
    piece_t *piece = lf_map_remove(&assembler->pieces, piece_key(assembler->next_sequence, index));
    assembler->bytes -= LF_ASSEMBLER_PIECE_BYTES + piece->size;
    return piece;
}

// The next message's first piece, if all of its pieces are here.
static const piece_t *find_whole(lf_assembler_t *assembler)
{
    const uint32_t sequence = assembler->next_sequence;
    const piece_t *first = lf_map_get(&assembler->pieces, piece_key(sequence, 0));
    if (!first)
        return NULL;
    for (; assembler->found < first->count; assembler->found++) {
        if (!lf_map_get(&assembler->pieces, piece_key(sequence, assembler->found)))
            return NULL;
    }
    return first;
}

static void join_pieces(lf_assembler_t *assembler, lf_payload_t *payload)
{
    uint8_t *bytes = lf_alloc_array(assembler->found, LF_FRAGMENT_DATA_BYTES);
    payload->bytes = assembler->lent = bytes;
    for (uint32_t index = 0; index < assembler->found; index++) {
        piece_t *piece = take_piece(assembler, index);
        memcpy(bytes + payload->size, piece->data, piece->size);
        payload->size += piece->size;
        free(piece);
    }
}

static void lend_only_piece(lf_assembler_t *assembler, lf_payload_t *payload)
{
    piece_t *piece = assembler->lent = take_piece(assembler, 0);
    payload->bytes = piece->data;
    payload->size = piece->size;
}

bool lf_assembler_next(lf_assembler_t *assembler, lf_payload_t *payload)
{
    free(assembler->lent);
    assembler->lent = NULL;
    const piece_t *first = find_whole(assembler);
    if (!first)
        return false;

    *payload =
        (lf_payload_t){.sequence = first->sequence, .queue = first->queue, .time = first->time};
    if (first->count == 1)
        lend_only_piece(assembler, payload);
    else
        join_pieces(assembler, payload);
    lf_assembler_skip(assembler);
    if (!assembler->pieces.count && assembler->pieces.capacity > RESTING_SLOTS)
        lf_map_free(&assembler->pieces);
    return true;
}

void lf_assembler_skip(lf_assembler_t *assembler)
{
    assembler->next_sequence++;
    assembler->found = 0;
}

void lf_assembler_free(lf_assembler_t *assembler)
{
    LF_MAP_EACH (piece_t, piece, &assembler->pieces)
        free(piece);
    lf_map_free(&assembler->pieces);
    free(assembler->lent);
    *assembler = (lf_assembler_t){0};
}
