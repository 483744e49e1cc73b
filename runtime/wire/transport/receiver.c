#include "wire/transport/receiver.h"

#include <string.h>

#include "base/alloc.h"

typedef struct held_packet {
    size_t size, cost;
    uint8_t bytes[];
} held_packet_t;

void lf_receiver_init(lf_receiver_t *receiver, uint32_t seed, uint32_t first_message,
                      lf_packet_observer_t observer)
{
    *receiver = (lf_receiver_t){
        .observer = observer,
        .processed = LF_FIRST_PACKET - 1,
        .knows_first_message = first_message != LF_ANY_FIRST_MESSAGE,
        .assembler.next_sequence = first_message,
    };
    lf_key_window_seed(&receiver->keys, seed);
}

void lf_receiver_free(lf_receiver_t *receiver)
{
    LF_MAP_EACH (held_packet_t, held, &receiver->held)
        free(held);
    lf_map_free(&receiver->held);
    lf_key_window_free(&receiver->keys);
    lf_assembler_free(&receiver->assembler);
}

static uint32_t distance_ahead(const lf_receiver_t *receiver, const lf_packet_t *packet)
{
    return packet->sequence - LF_MIN(packet->sequence, receiver->processed);
}

static bool is_too_far_ahead(const lf_receiver_t *receiver, const lf_packet_t *packet)
{
    const bool has_room = receiver->held_bytes < LF_RECEIVER_MAX_HELD_BYTES;
    return distance_ahead(receiver, packet) >
           (has_room ? LF_RECEIVER_MAX_GAP : LF_RECEIVER_MAX_AHEAD);
}

bool lf_receiver_verify(lf_receiver_t *receiver, const lf_packet_t *packet)
{
    if (!(packet->flags & LF_PACKET_KEYED))
        return packet->key == 0;
    if (is_too_far_ahead(receiver, packet))
        return false;
    const uint32_t gap = receiver->is_short_sighted ? 0 : distance_ahead(receiver, packet);
    return lf_key_window_take(&receiver->keys, packet->key, LF_KEY_WINDOW + gap);
}

static void process(lf_receiver_t *receiver, const lf_packet_t *packet)
{
    if (lf_packet_takes_sequence(packet))
        receiver->processed = packet->sequence;
    if (receiver->observer.observe)
        receiver->observer.observe(receiver->observer.context, packet);
    uint32_t *next = &receiver->assembler.next_sequence;
    for (size_t i = 0; !receiver->knows_first_message && i < packet->fragment_count; i++)
        *next = LF_MIN(*next, packet->fragments[i].sequence);
    receiver->knows_first_message |= packet->fragment_count > 0;
    for (size_t i = 0; i < packet->fragment_count; i++)
        lf_assembler_add(&receiver->assembler, &packet->fragments[i]);
}

static void process_held(lf_receiver_t *receiver)
{
    held_packet_t *held;
    while ((held = lf_map_remove(&receiver->held, (uint64_t)receiver->processed + 1))) {
        lf_packet_t packet;
        if (lf_packet_read(held->bytes, held->size, &packet))
            process(receiver, &packet);
        receiver->held_bytes -= held->cost;
        free(held);
    }
    if (!receiver->held.count)
        lf_map_free(&receiver->held);
}

static void hold(lf_receiver_t *receiver, const lf_packet_t *packet)
{
    held_packet_t *held = lf_alloc(sizeof *held + packet->size);
    held->size = packet->size;
    held->cost = packet->size + packet->fragment_count * LF_ASSEMBLER_PIECE_BYTES;
    receiver->held_bytes += held->cost;
    memcpy(held->bytes, packet->bytes, packet->size);
    lf_map_put(&receiver->held, packet->sequence, held);
}

void lf_receiver_take(lf_receiver_t *receiver, const lf_packet_t *packet)
{
    if (packet->sequence == 0 || packet->sequence - 1 == receiver->processed) {
        process(receiver, packet);
        process_held(receiver);
    } else if (lf_receiver_lacks(receiver, packet->sequence) &&
               !is_too_far_ahead(receiver, packet)) {
        hold(receiver, packet);
    }
}

bool lf_receiver_lacks(const lf_receiver_t *receiver, uint32_t sequence)
{
    return sequence > receiver->processed && !lf_map_get(&receiver->held, sequence);
}

void lf_receiver_list_missing(const lf_receiver_t *receiver, uint32_t last, lf_sequences_t *missing)
{
    missing->count = 0;
    uint32_t sequence = receiver->processed;
    while (sequence < last && missing->count < LF_PACKET_MAX_SEQUENCES) {
        if (lf_receiver_lacks(receiver, ++sequence))
            missing->items[missing->count++] = sequence;
    }
}

void lf_receiver_skip(lf_receiver_t *receiver)
{
    receiver->processed++;
    process_held(receiver);
}
