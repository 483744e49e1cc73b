#include "wire/transport/packer.h"

#include <string.h>

#include "base/alloc.h"
#include "base/assert.h"

enum {
    // How many messages are tried for one packet, so that a long queue packs in linear time.
    LOOK_AHEAD = 32,
};

typedef struct lf_outgoing {
    struct lf_outgoing *next;
    size_t size;
    uint32_t sequence;
    uint16_t queue;
    uint16_t count;      // of its pieces
    uint16_t begin, end; // the pieces that are still to go
    bool numbered;
    uint8_t bytes[];
} outgoing_t;

void lf_packer_push(lf_packer_t *packer, uint16_t queue, const uint8_t *bytes, size_t size)
{
    const size_t count = (size + LF_FRAGMENT_DATA_BYTES - 1) / LF_FRAGMENT_DATA_BYTES;
    LF_ASSERT(count > 0 && count <= UINT16_MAX);

    outgoing_t *message = lf_alloc(sizeof *message + size);
    message->size = size;
    message->queue = queue;
    message->count = message->end = (uint16_t)count;
    memcpy(message->bytes, bytes, size);

    *(packer->last ? &packer->last->next : &packer->first) = message;
    packer->last = message;
    packer->bytes += size;
}

static void free_messages(outgoing_t **list)
{
    while (*list) {
        outgoing_t *message = *list;
        *list = message->next;
        free(message);
    }
}

void lf_packer_free(lf_packer_t *packer)
{
    free_messages(&packer->first);
    free_messages(&packer->packed);
    *packer = (lf_packer_t){0};
}

static bool add_piece(const outgoing_t *message, uint16_t index, lf_packet_t *packet, size_t *room)
{
    const size_t offset = (size_t)index * LF_FRAGMENT_DATA_BYTES;
    const size_t size = LF_MIN(message->size - offset, LF_FRAGMENT_DATA_BYTES);
    if (LF_FRAGMENT_HEADER_BYTES + size > *room)
        return false;
    *room -= LF_FRAGMENT_HEADER_BYTES + size;
    packet->fragments[packet->fragment_count++] = (lf_fragment_t){
        .sequence = message->sequence,
        .id = LF_FRAGMENT_ID,
        .count = message->count,
        .index = index,
        .queue = message->queue,
        .size = (uint16_t)size,
        .data = message->bytes + offset,
    };
    return true;
}

// Every piece but the last fills a packet, so only the last can use what room is left.
static bool add_what_fits(outgoing_t *message, lf_packet_t *packet, size_t *room)
{
    if (add_piece(message, message->begin, packet, room))
        message->begin++;
    else if (add_piece(message, message->end - 1, packet, room))
        message->end--;
    else
        return false;
    return true;
}

static void retire(lf_packer_t *packer, outgoing_t *message, outgoing_t *previous)
{
    *(previous ? &previous->next : &packer->first) = message->next;
    if (packer->last == message)
        packer->last = previous;
    packer->bytes -= message->size;
    message->next = packer->packed;
    packer->packed = message;
}

bool lf_packer_pack(lf_packer_t *packer, uint32_t *next_sequence, lf_packet_t *packet)
{
    free_messages(&packer->packed);
    packet->fragment_count = 0;
    size_t room = LF_PACKET_BODY_BYTES;
    outgoing_t *previous = NULL, *message = packer->first;
    for (int tried = 0; message && tried < LOOK_AHEAD; tried++) {
        outgoing_t *next = message->next;
        if (!message->numbered) {
            message->sequence = (*next_sequence)++;
            message->numbered = true;
        }
        if (!add_what_fits(message, packet, &room) && packer->keeps_order)
            break;
        if (message->begin == message->end)
            retire(packer, message, previous);
        else
            previous = message;
        message = next;
    }
    return packet->fragment_count > 0;
}
