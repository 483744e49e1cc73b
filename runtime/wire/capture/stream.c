#include "wire/capture/stream.h"

// A sender's acks, two seconds apart, reveal any packet that is still to be resent.
#define REVIEW_INTERVAL_NS (3 * LF_SECOND)

enum {
    MAX_MESSAGES_SKIPPED = 4096, // at once; after a wider hole the stream is joined afresh
};

static void observe(void *context, const lf_packet_t *packet)
{
    lf_captured_stream_t *stream = context;
    for (size_t i = 0; i < packet->fragment_count; i++)
        stream->messages_end = LF_MAX(stream->messages_end, packet->fragments[i].sequence + 1);
}

void lf_captured_stream_from_start(lf_captured_stream_t *stream, uint32_t seed,
                                   uint32_t usual_first_message)
{
    *stream = (lf_captured_stream_t){
        .checks_keys = true, .knows_packet = true, .usual_first_message = usual_first_message};
    lf_receiver_init(&stream->receiver, seed, LF_ANY_FIRST_MESSAGE,
                     (lf_packet_observer_t){observe, stream});
}

void lf_captured_stream_from_middle(lf_captured_stream_t *stream)
{
    *stream = (lf_captured_stream_t){0};
    lf_receiver_init(&stream->receiver, 0, LF_ANY_FIRST_MESSAGE,
                     (lf_packet_observer_t){observe, stream});
}

static uint32_t count_undelivered(const lf_captured_stream_t *stream)
{
    const uint32_t next_sequence = stream->receiver.assembler.next_sequence;
    return stream->messages_end - LF_MIN(next_sequence, stream->messages_end);
}

uint64_t lf_captured_stream_free(lf_captured_stream_t *stream)
{
    // A packet that waits behind a gap stands for at least one message.
    const uint64_t lost =
        stream->lost_messages + count_undelivered(stream) + stream->receiver.held.count;
    lf_receiver_free(&stream->receiver);
    return lost;
}

static bool has_lost_track(const lf_captured_stream_t *stream, const lf_packet_t *packet)
{
    const lf_receiver_t *receiver = &stream->receiver;
    const uint32_t max_gap = stream->checks_keys ? LF_RECEIVER_MAX_GAP : LF_RECEIVER_MAX_AHEAD;
    return receiver->assembler.overflowed ||
           packet->sequence > (uint64_t)receiver->processed + max_gap ||
           stream->give_up_end > (uint64_t)receiver->assembler.next_sequence + MAX_MESSAGES_SKIPPED;
}

static void join_afresh(lf_captured_stream_t *stream)
{
    const uint64_t lost = lf_captured_stream_free(stream);
    lf_captured_stream_from_middle(stream);
    stream->lost_messages = lost;
}

// Gives up on a message that was incomplete at the last review, if no packet is still to be resent:
// the capture missed it.
static void review(lf_captured_stream_t *stream, uint64_t now_ns)
{
    if (stream->checks_keys || now_ns < stream->review_due_ns ||
        stream->receiver.processed < stream->announced)
        return;
    stream->give_up_end = stream->marked_end;
    stream->marked_end = stream->messages_end;
    stream->review_due_ns = now_ns + REVIEW_INTERVAL_NS;
}

bool lf_captured_stream_add(lf_captured_stream_t *stream, const lf_packet_t *packet,
                            uint64_t now_ns)
{
    if (stream->checks_keys ? !lf_receiver_verify(&stream->receiver, packet)
                            : !lf_packet_is_plausible(packet))
        return false;
    if (stream->knows_packet && has_lost_track(stream, packet))
        join_afresh(stream);

    const bool takes_sequence = lf_packet_takes_sequence(packet);
    if (takes_sequence && !stream->knows_packet) {
        stream->knows_packet = true;
        stream->receiver.processed = packet->sequence - 1;
    }
    if (stream->knows_packet)
        stream->announced = LF_MAX(stream->announced, packet->sequence);
    if (takes_sequence || packet->sequence == 0)
        lf_receiver_take(&stream->receiver, packet);
    review(stream, now_ns);
    return true;
}

void lf_captured_stream_acked(lf_captured_stream_t *stream, uint32_t sequence)
{
    // A packet that is not yet known to have been sent may only be out of order in the file.
    while (stream->receiver.processed < LF_MIN(sequence, stream->announced)) {
        // The missed packet may have had the first message, whose number can then only be guessed.
        if (stream->checks_keys && !stream->receiver.knows_first_message) {
            stream->receiver.assembler.next_sequence = stream->usual_first_message;
            stream->receiver.knows_first_message = true;
        }
        lf_receiver_skip(&stream->receiver);
        stream->checks_keys = false; // the keys of missed packets would fill the window
    }
}

void lf_captured_stream_finish(lf_captured_stream_t *stream)
{
    stream->give_up_end = stream->messages_end;
}

bool lf_captured_stream_next(lf_captured_stream_t *stream, lf_payload_t *payload)
{
    lf_assembler_t *assembler = &stream->receiver.assembler;
    while (!lf_assembler_next(assembler, payload)) {
        if (assembler->next_sequence >= stream->give_up_end ||
            stream->give_up_end - assembler->next_sequence > MAX_MESSAGES_SKIPPED)
            return false;
        lf_assembler_skip(assembler);
        stream->lost_messages++;
    }
    return true;
}
