#include "wire/transport/requester.h"

// Answers that take this much longer than the quickest show that a queue is building up.
#define QUEUEING_NS (250 * LF_MILLISECOND)

enum {
    LEAST_WINDOW = 48,
    MOST_WINDOW = 1024,
};

void lf_requester_free(lf_requester_t *requester)
{
    LF_ARRAY_FREE(&requester->open);
}

static uint32_t window(const lf_requester_t *requester)
{
    return LEAST_WINDOW + requester->growth;
}

// By one for each packet, so it can double in a round trip.
static void resize_window(lf_requester_t *requester, bool grows)
{
    if (grows && window(requester) < MOST_WINDOW)
        requester->growth++;
    else if (!grows && requester->growth)
        requester->growth--;
}

static void on_answer(lf_requester_t *requester, size_t index, lf_round_trip_t *trip,
                      uint64_t now_ns)
{
    const lf_request_t *request = &requester->open.items[index];
    const uint64_t took_ns = now_ns - request->asked_ns;
    if (!request->repeated) {
        lf_round_trip_measure(trip, took_ns);
        if (!requester->quickest_ns || took_ns < requester->quickest_ns)
            requester->quickest_ns = took_ns;
    }
    const uint64_t quickest_ns = requester->quickest_ns ? requester->quickest_ns : trip->mean_ns;
    resize_window(requester, took_ns < quickest_ns + LF_MAX(quickest_ns / 2, QUEUEING_NS));
    requester->answered_ns = now_ns;
    requester->vain_tries = 0;

    // What was asked for later is behind this one in any queue, and so is not late yet.
    const uint64_t soon_ns = now_ns + lf_round_trip_margin_ns(trip);
    for (size_t i = index + 1; i < requester->open.count; i++)
        requester->open.items[i].due_ns = LF_MAX(requester->open.items[i].due_ns, soon_ns);
}

void lf_requester_hear(lf_requester_t *requester, const lf_packet_t *packet, lf_round_trip_t *trip,
                       uint64_t now_ns)
{
    // A bare ack repeats the last sequence used, which is the only sign of a lost last packet.
    requester->announced = LF_MAX(requester->announced, packet->sequence);
    if (packet->sequence > requester->reached || !lf_packet_takes_sequence(packet))
        return;
    for (size_t i = 0; i < requester->open.count; i++) {
        if (requester->open.items[i].sequence != packet->sequence)
            continue;
        if (packet->flags & LF_PACKET_RETRANSMISSION)
            on_answer(requester, i, trip, now_ns);
        LF_ARRAY_REMOVE(&requester->open, i, 1);
        return;
    }
}

// Moves the overdue requests to the end, to be sent again, and gives how many they are.
static size_t gather_overdue(lf_requester_t *requester, uint64_t now_ns)
{
    const size_t count = requester->open.count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        lf_request_t request = requester->open.items[i];
        if (now_ns < request.due_ns) {
            requester->open.items[kept++] = request;
        } else {
            request.repeated = true;
            LF_ARRAY_PUSH(&requester->open, request);
            resize_window(requester, false);
        }
    }
    LF_ARRAY_REMOVE(&requester->open, kept, count - kept);
    return count - kept;
}

// Waits for a quarter of the window to be free, so that one NAK asks for many.
static void fill_window(lf_requester_t *requester, const lf_receiver_t *receiver)
{
    if (requester->open.count > window(requester) * 3 / 4)
        return;
    requester->reached = LF_MAX(requester->reached, receiver->processed);
    while (requester->reached < requester->announced && requester->open.count < window(requester) &&
           requester->reached - receiver->processed < LF_RECEIVER_MAX_AHEAD) {
        const uint32_t sequence = ++requester->reached;
        if (lf_receiver_lacks(receiver, sequence))
            LF_ARRAY_PUSH(
                &requester->open,
                (lf_request_t){sequence, .repeated = sequence <= requester->ever_reached});
    }
    requester->ever_reached = LF_MAX(requester->ever_reached, requester->reached);
}

static void ask_from(lf_requester_t *requester, size_t index, const lf_transmitter_t *transmitter,
                     uint64_t now_ns, uint64_t timeout_ns)
{
    while (index < requester->open.count) {
        lf_packet_t packet = {.flags = LF_PACKET_NAK, .sequence = transmitter->last_sequence};
        while (index < requester->open.count && packet.nak.count < LF_PACKET_MAX_SEQUENCES) {
            lf_request_t *request = &requester->open.items[index++];
            request->asked_ns = now_ns;
            request->due_ns = now_ns + timeout_ns;
            packet.nak.items[packet.nak.count++] = request->sequence;
        }
        lf_transmit_once(transmitter, LF_PORT_MAIN, &packet);
    }
}

bool lf_requester_flush(lf_requester_t *requester, const lf_receiver_t *receiver,
                        const lf_transmitter_t *transmitter, const lf_round_trip_t *trip,
                        uint64_t now_ns)
{
    if (requester->announced <= receiver->processed) {
        lf_requester_free(requester);
        *requester = (lf_requester_t){0};
        return false;
    }
    const size_t overdue = gather_overdue(requester, now_ns);
    size_t first_to_ask = requester->open.count - overdue;
    if (overdue && requester->open.items[first_to_ask].asked_ns >= requester->answered_ns) {
        requester->vain_tries++;
        // The link may be out. A wide window would flood it as it comes back.
        if (overdue > LF_PACKET_MAX_SEQUENCES)
            first_to_ask = requester->open.count = requester->reached = requester->growth = 0;
    }
    fill_window(requester, receiver);
    ask_from(requester, first_to_ask, transmitter, now_ns,
             lf_round_trip_timeout_ns(trip, requester->vain_tries));
    return overdue > 0;
}

uint64_t lf_requester_due_ns(const lf_requester_t *requester)
{
    uint64_t due_ns = LF_NEVER;
    LF_ARRAY_EACH (const lf_request_t, request, &requester->open)
        due_ns = LF_MIN(due_ns, request->due_ns);
    return due_ns;
}
