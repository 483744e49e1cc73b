#include "wire/transport/client_end.h"

#include <math.h>

#include "wire/transport/requester.h"
#include "wire/transport/resender.h"

// A second login request ends the handshake of the first, so the first gets time for a slow link.
// The later ones just outlast the server's first ack, which shows that it is there.
#define FIRST_REQUEST_TIMEOUT_NS (3500 * LF_MILLISECOND)
#define REQUEST_TIMEOUT_NS (2100 * LF_MILLISECOND)

// While ACE is still looking the account up, its two-second acks carry this sequence. Another
// attempt would then only add to its work, and clash with this one.
#define STILL_WORKING UINT32_MAX
#define SLOW_SERVER_WAIT_NS (8500 * LF_MILLISECOND)

// ACE allows 15 seconds for two round trips, so a longer step was lost packets or a stall.
#define SLOWEST_HANDSHAKE_NS (7500 * LF_MILLISECOND)

#define RESPONSE_TIMEOUT_NS (6 * LF_SECOND)
#define PATIENCE_NS (LF_CLIENT_TIMEOUT_SECONDS * LF_SECOND)
#define PARTING_PATIENCE_NS (LF_CLIENT_LOG_OFF_TIMEOUT_SECONDS * LF_SECOND)

// The server ignores a ConnectResponse until it has checked the password, so it is repeated, at
// intervals that double.
#define FIRST_RESPONSE_INTERVAL_NS (25 * LF_MILLISECOND)
#define LAST_RESPONSE_INTERVAL_NS (200 * LF_MILLISECOND)

#define ACK_INTERVAL_NS (2 * LF_SECOND)
#define KEEP_ALIVE_INTERVAL_NS (6 * LF_SECOND)

// The server acks every two seconds. After this long without one, we ack each second, so that it
// hears us as soon as an outage ends.
#define OUTAGE_NS (7 * LF_SECOND)
#define OUTAGE_ACK_INTERVAL_NS LF_SECOND

// A stall of ours that may cost the connection, and one after which ACE has surely dropped it.
#define LONG_STALL_NS (10 * LF_SECOND)
#define FATAL_STALL_NS (60 * LF_SECOND)
#define LOOK_AGAIN_NS (100 * LF_MILLISECOND) // at a time-out, while datagrams wait to be read

enum {
    // The server ends a connection when a packet is more than a key window past a gap.
    MAX_IN_FLIGHT = LF_KEY_WINDOW - 16,
    // Nothing answers a Disconnect, and a lost one leaves the account busy for a minute.
    DISCONNECT_COPIES = 5,
};

// The last long stall of our own, until the connection is known to have survived it.
typedef struct stall {
    uint32_t sequence;    // of our first packet after it; 0 if there is no such stall
    uint64_t deadline_ns; // for the server to confirm that packet, if it must have dropped us
} stall_t;

struct lf_client_end {
    lf_client_state_t state;
    uint64_t started_ns, now_ns;
    uint64_t fair_ns;
    bool fair_clock_runs;

    lf_writer_t request; // until the handshake is over
    uint32_t requests, answers;
    uint64_t cookie;
    uint64_t least_wait_ns, handshake_ns;
    uint64_t response_due_ns, response_interval_ns;

    // What the time-outs count from.
    uint64_t heard_ns; // when this stage of the handshake began; after it, the server's last packet
    uint64_t log_off_ns;       // when the client began to leave; LF_NEVER before
    uint64_t gap_since_ns;     // when the next packet was first missed
    uint64_t unacked_since_ns; // when the server last made progress with ours
    uint64_t look_again_ns;
    stall_t stall;

    uint32_t acked;
    uint32_t last_with_messages; // the sequence of that packet of ours
    uint64_t acked_ns, nat_refreshed_ns;
    lf_net_error_t error;

    uint16_t stamp; // of the last packet that had no gap before it
    bool has_time;
    double time;

    lf_round_trip_t trip;
    lf_packer_t packer;
    lf_transmitter_t transmitter;
    lf_resender_t resender;
    lf_receiver_t receiver;
    lf_requester_t requester;
};

static bool has_gap(const lf_client_end_t *end)
{
    return end->requester.announced > end->receiver.processed;
}

static bool is_confirmed(const lf_client_end_t *end, uint32_t sequence)
{
    return sequence < lf_transmitter_first_kept(&end->transmitter);
}

// Stalls of our own

static void note_long_stall(lf_client_end_t *end, uint64_t deadline_ns)
{
    if (end->state == LF_CLIENT_REQUESTING)
        return;
    end->stall = (stall_t){end->transmitter.last_sequence + 1, deadline_ns};
    end->resender.wants_probe = true;
}

static void excuse_lateness(lf_client_end_t *end, uint64_t late_ns)
{
    uint64_t *const starts[] = {&end->heard_ns, &end->log_off_ns, &end->gap_since_ns,
                                &end->unacked_since_ns, &end->stall.deadline_ns};
    for (size_t i = 0; i < LF_COUNT(starts); i++)
        *starts[i] = lf_time_after(*starts[i], late_ns);
    if (late_ns < LONG_STALL_NS)
        return;
    // Until it has heard from us, ACE waits only 15 seconds.
    const bool is_fatal =
        end->now_ns >= end->acked_ns + FATAL_STALL_NS || !is_confirmed(end, LF_FIRST_PACKET);
    note_long_stall(end, is_fatal ? end->now_ns + PARTING_PATIENCE_NS : LF_NEVER);
}

static void set_time(lf_client_end_t *end, uint64_t now_ns)
{
    if (now_ns == end->now_ns)
        return;
    const uint64_t due_ns = lf_client_end_due_ns(end);
    const uint64_t attended_ns = LF_CLAMP(due_ns, end->now_ns, now_ns);
    if (end->fair_clock_runs)
        end->fair_ns += attended_ns - end->now_ns;
    end->now_ns = now_ns;
    end->transmitter.time = (uint16_t)((now_ns - end->started_ns) / (LF_SECOND / 2));
    if (now_ns > attended_ns)
        excuse_lateness(end, now_ns - attended_ns);
}

uint64_t lf_client_end_fair_ns(lf_client_end_t *end, uint64_t now_ns)
{
    set_time(end, now_ns);
    return end->fair_ns;
}

uint64_t lf_client_end_when_fair(const lf_client_end_t *end, uint64_t fair_ns)
{
    if (fair_ns <= end->fair_ns)
        return end->now_ns;
    return end->fair_clock_runs ? lf_time_after(end->now_ns, fair_ns - end->fair_ns) : LF_NEVER;
}

// Receiving

static void observe_in_order(void *context, const lf_packet_t *packet)
{
    lf_client_end_t *end = context;
    end->gap_since_ns = end->now_ns;
    if (packet->flags & LF_PACKET_REFERRAL)
        end->state = LF_CLIENT_REFERRED;
    if (packet->flags & LF_PACKET_TIME_SYNC && isfinite(packet->time_sync)) {
        end->has_time = true;
        end->time = packet->time_sync;
    }
}

static void give_up(lf_client_end_t *end, lf_client_state_t state)
{
    end->state = end->stall.sequence ? LF_CLIENT_STALLED : state;
}

// These headers are acted on as they arrive, even ahead of a gap.
static void read_receipts(lf_client_end_t *end, const lf_packet_t *packet)
{
    const uint32_t awaited = lf_transmitter_first_kept(&end->transmitter);
    lf_resender_hear(&end->resender, &end->transmitter, packet, &end->trip, end->now_ns);
    if (is_confirmed(end, awaited))
        end->unacked_since_ns = end->now_ns;
    for (uint32_t i = 0; packet->flags & LF_PACKET_REJECT && i < packet->reject.count; i++) {
        if (lf_receiver_lacks(&end->receiver, packet->reject.items[i]))
            give_up(end, LF_CLIENT_REJECTED);
    }
}

// Both steps of the handshake may include work of the server's, so the shorter is nearer the truth.
static void on_connected(lf_client_end_t *end)
{
    end->state = LF_CLIENT_CONNECTED;
    end->trip = lf_round_trip_guess(LF_MIN(end->handshake_ns, end->now_ns - end->heard_ns));
    lf_writer_free(&end->request);
}

static bool on_stream_packet(lf_client_end_t *end, lf_server_port_t port, const lf_packet_t *packet)
{
    if (!lf_receiver_verify(&end->receiver, packet))
        return false;
    if (port == LF_PORT_SECOND && end->state == LF_CLIENT_RESPONDING)
        on_connected(end);
    if (end->now_ns >= end->heard_ns + OUTAGE_NS) // Nothing could move meanwhile.
        end->gap_since_ns = end->unacked_since_ns = end->now_ns;
    if (end->state == LF_CLIENT_CONNECTED)
        end->heard_ns = end->now_ns;
    if (!has_gap(end))
        end->gap_since_ns = end->now_ns;

    lf_requester_hear(&end->requester, packet, &end->trip, end->now_ns);
    read_receipts(end, packet);
    if (lf_packet_takes_sequence(packet))
        lf_receiver_take(&end->receiver, packet);
    if (is_confirmed(end, end->stall.sequence))
        end->stall = (stall_t){has_gap(end) ? end->stall.sequence : 0, LF_NEVER};
    if (!has_gap(end))
        end->stamp = packet->time;
    if (end->receiver.assembler.overflowed)
        end->state = LF_CLIENT_FLOODED;
    if (lf_net_error_read(packet, &end->error))
        end->state = LF_CLIENT_DISMISSED;
    return true;
}

static void start_receiver(lf_client_end_t *end, uint32_t seed)
{
    lf_receiver_init(&end->receiver, seed, LF_ANY_FIRST_MESSAGE,
                     (lf_packet_observer_t){observe_in_order, end});
}

static void on_connect_request(lf_client_end_t *end, const lf_connect_request_t *request)
{
    end->state = LF_CLIENT_RESPONDING;
    if (!end->answers++)
        end->handshake_ns = LF_MIN(end->now_ns - end->started_ns, SLOWEST_HANDSHAKE_NS);
    end->requester.announced = 0;
    end->cookie = request->cookie;
    end->transmitter.id = (uint16_t)request->client_id;
    lf_isaac_seed(&end->transmitter.keys, request->client_seed);
    lf_receiver_free(&end->receiver); // Discard earlier packets, whose sender is not known.
    start_receiver(end, request->server_seed);
    end->heard_ns = end->response_due_ns = end->acked_ns = end->nat_refreshed_ns = end->now_ns;
    end->response_interval_ns = FIRST_RESPONSE_INTERVAL_NS;
}

static bool is_answer(const lf_packet_t *packet)
{
    return lf_packet_is_early_refusal(packet) ||
           ((packet->flags == LF_PACKET_CONNECT_REQUEST || packet->flags == LF_PACKET_NET_ERROR) &&
            lf_packet_is_plausible(packet));
}

static void on_answer(lf_client_end_t *end, const lf_packet_t *packet)
{
    if (packet->flags == LF_PACKET_CONNECT_REQUEST)
        on_connect_request(end, &packet->connect_request);
    else if (lf_net_error_read(packet, &end->error))
        end->state = LF_CLIENT_DISMISSED;
    else
        lf_receiver_take(&end->receiver, packet);
}

static void on_still_working(lf_client_end_t *end, const lf_packet_t *packet)
{
    if (end->state != LF_CLIENT_REQUESTING || !lf_packet_is_plausible(packet))
        return;
    end->heard_ns = end->now_ns;
    end->least_wait_ns = LF_MAX(end->least_wait_ns, SLOW_SERVER_WAIT_NS);
}

bool lf_client_end_is_answer(const lf_client_end_t *end, const uint8_t *bytes, size_t size)
{
    lf_packet_t packet;
    return end->state == LF_CLIENT_REQUESTING && lf_packet_read(bytes, size, &packet) &&
           is_answer(&packet);
}

// The answer to a later request, which makes that to the earlier one void.
static bool is_newer_answer(const lf_client_end_t *end, const lf_packet_t *packet)
{
    return end->state == LF_CLIENT_RESPONDING && end->answers < end->requests &&
           packet->flags == LF_PACKET_CONNECT_REQUEST && lf_packet_is_plausible(packet) &&
           packet->connect_request.cookie != end->cookie;
}

bool lf_client_end_receive(lf_client_end_t *end, lf_server_port_t port, const uint8_t *bytes,
                           size_t size, uint64_t now_ns)
{
    lf_packet_t packet;
    if (lf_client_state_is_final(end->state) || !lf_packet_read(bytes, size, &packet))
        return false;
    set_time(end, now_ns);
    if (packet.flags == LF_PACKET_ACK && packet.sequence == STILL_WORKING)
        on_still_working(end, &packet);
    else if (end->answers && !is_newer_answer(end, &packet))
        return on_stream_packet(end, port, &packet);
    else if (is_answer(&packet))
        on_answer(end, &packet);
    return true;
}

bool lf_client_end_next(lf_client_end_t *end, lf_payload_t *payload)
{
    return lf_assembler_next(&end->receiver.assembler, payload);
}

uint16_t lf_client_end_stamp(const lf_client_end_t *end)
{
    return end->stamp;
}

bool lf_client_end_take_time(lf_client_end_t *end, double *seconds)
{
    if (!end->has_time)
        return false;
    end->has_time = false;
    *seconds = end->time;
    return true;
}

// Sending

void lf_client_end_send(lf_client_end_t *end, uint16_t queue, const uint8_t *bytes, size_t size)
{
    if (lf_client_state_is_final(end->state))
        return;
    if (end->packer.bytes + size > LF_CLIENT_MAX_BACKLOG_BYTES)
        end->state = LF_CLIENT_BACKLOGGED;
    else
        lf_packer_push(&end->packer, queue, bytes, size);
}

void lf_client_end_begin_log_off(lf_client_end_t *end, uint64_t now_ns)
{
    set_time(end, now_ns);
    end->log_off_ns = now_ns;
    end->resender.wants_probe = true;
}

bool lf_client_end_is_settled(const lf_client_end_t *end)
{
    return !end->packer.bytes && is_confirmed(end, end->last_with_messages);
}

static void send_connect_response(lf_client_end_t *end)
{
    if (end->now_ns < end->response_due_ns)
        return;
    lf_packet_t packet = {.flags = LF_PACKET_CONNECT_RESPONSE, .connect_response = end->cookie};
    lf_transmit_once(&end->transmitter, LF_PORT_SECOND, &packet);
    end->response_due_ns = end->now_ns + end->response_interval_ns;
    const uint64_t longest_ns = LF_MAX(LAST_RESPONSE_INTERVAL_NS, end->handshake_ns / 8);
    end->response_interval_ns = LF_MIN(2 * end->response_interval_ns, longest_ns);
}

static void send_messages(lf_client_end_t *end)
{
    lf_transmitter_t *transmitter = &end->transmitter;
    if (!transmitter->kept.count)
        end->unacked_since_ns = end->now_ns;
    while (transmitter->kept.count < MAX_IN_FLIGHT &&
           lf_transmit_messages(transmitter, &end->packer, end->now_ns)) {
        end->last_with_messages = transmitter->last_sequence;
        lf_resender_sent(&end->resender, transmitter, end->now_ns);
        end->resender.wants_probe |= end->log_off_ns != LF_NEVER;
    }
}

static void repair(lf_client_end_t *end)
{
    // A request in vain may mean that the round trip has grown, which a probe will show.
    end->resender.doubts |= lf_requester_flush(&end->requester, &end->receiver, &end->transmitter,
                                               &end->trip, end->now_ns);
    lf_resender_flush(&end->resender, &end->transmitter, &end->trip,
                      (float)lf_seconds(end->now_ns - end->started_ns), end->now_ns);
}

static uint64_t ack_due_ns(const lf_client_end_t *end)
{
    const bool has_news = end->receiver.processed != end->acked;
    const uint64_t usual_ns = end->acked_ns + (has_news ? ACK_INTERVAL_NS : KEEP_ALIVE_INTERVAL_NS);
    const uint64_t in_outage_ns =
        LF_MAX(end->heard_ns + OUTAGE_NS, end->acked_ns + OUTAGE_ACK_INTERVAL_NS);
    return LF_MIN(usual_ns, in_outage_ns);
}

static void send_ack(lf_client_end_t *end)
{
    if (end->now_ns < ack_due_ns(end))
        return;
    // Its sequence stays 0. With any other, the server could hold it in a lost packet's place.
    lf_packet_t packet = {.flags = LF_PACKET_ACK, .ack = end->receiver.processed};
    lf_transmit_once(&end->transmitter, LF_PORT_MAIN, &packet);
    end->acked = end->receiver.processed;
    end->acked_ns = end->now_ns;
}

// It needs no timer of its own, since an ack is due every few seconds.
static void refresh_nat(lf_client_end_t *end)
{
    if (end->now_ns < end->nat_refreshed_ns + LF_CLIENT_NAT_REFRESH_SECONDS * LF_SECOND)
        return;
    // ACE logs an error unless the header's id is 0.
    lf_datagram_t datagram;
    lf_packet_write(&(lf_packet_t){.flags = LF_PACKET_COMMAND}, 0, &datagram);
    const lf_outlet_t outlet = end->transmitter.outlet;
    outlet.send(outlet.context, LF_PORT_SECOND, datagram.bytes, datagram.size);
    end->nat_refreshed_ns = end->now_ns;
}

// Time-outs

static uint64_t deadline_ns(const lf_client_end_t *end)
{
    const uint64_t request_ns = end->requests == 1 ? FIRST_REQUEST_TIMEOUT_NS : REQUEST_TIMEOUT_NS;
    if (end->state == LF_CLIENT_REQUESTING)
        return end->heard_ns + LF_MAX(request_ns, end->least_wait_ns);
    if (end->state == LF_CLIENT_RESPONDING)
        return end->heard_ns +
               LF_MAX(RESPONSE_TIMEOUT_NS + end->handshake_ns / 2, end->least_wait_ns);
    const uint64_t parting_ns =
        lf_time_after(LF_MAX(end->heard_ns, end->log_off_ns), PARTING_PATIENCE_NS);
    const uint64_t early_ns = LF_MIN(parting_ns, end->stall.deadline_ns);
    return LF_MIN(end->heard_ns + PATIENCE_NS, early_ns);
}

static bool is_stuck(const lf_client_end_t *end)
{
    return (has_gap(end) && end->now_ns >= end->gap_since_ns + PATIENCE_NS) ||
           (end->transmitter.kept.count && end->now_ns >= end->unacked_since_ns + PATIENCE_NS);
}

static void check_time_outs(lf_client_end_t *end)
{
    if (lf_client_state_is_final(end->state) || end->now_ns < end->look_again_ns)
        return;
    const bool is_over = end->now_ns >= deadline_ns(end);
    const bool server_talks = end->now_ns < end->heard_ns + PATIENCE_NS / 2;
    if (!is_over && !(server_talks && is_stuck(end)))
        return;

    const lf_outlet_t *outlet = &end->transmitter.outlet;
    if (outlet->has_unread && outlet->has_unread(outlet->context)) {
        end->look_again_ns = end->now_ns + LOOK_AGAIN_NS;
        if (!end->stall.sequence && end->now_ns >= end->heard_ns + PATIENCE_NS)
            note_long_stall(end, LF_NEVER);
    } else if (end->state == LF_CLIENT_CONNECTED) {
        give_up(end, is_over ? LF_CLIENT_SILENCE : LF_CLIENT_STUCK);
    } else {
        end->state = end->answers ? LF_CLIENT_UNACCEPTED : LF_CLIENT_UNANSWERED;
    }
}

void lf_client_end_flush(lf_client_end_t *end, uint64_t now_ns)
{
    set_time(end, now_ns);
    check_time_outs(end);
    if (end->state == LF_CLIENT_RESPONDING)
        send_connect_response(end);
    if (end->state == LF_CLIENT_CONNECTED) {
        send_messages(end);
        repair(end);
        send_ack(end);
        refresh_nat(end);
    }
    end->fair_clock_runs = end->state == LF_CLIENT_CONNECTED && !has_gap(end) &&
                           !end->resender.probe_count && now_ns < end->heard_ns + OUTAGE_NS;
}

uint64_t lf_client_end_due_ns(const lf_client_end_t *end)
{
    if (lf_client_state_is_final(end->state))
        return LF_NEVER;
    const uint64_t time_out_ns = LF_MAX(deadline_ns(end), end->look_again_ns);
    if (end->state == LF_CLIENT_REQUESTING)
        return time_out_ns;
    if (end->state == LF_CLIENT_RESPONDING)
        return LF_MIN(time_out_ns, end->response_due_ns);
    const uint64_t request_ns = lf_requester_due_ns(&end->requester);
    const uint64_t resend_ns = lf_resender_due_ns(&end->resender, &end->trip);
    const uint64_t repair_ns = LF_MIN(request_ns, resend_ns);
    const uint64_t upkeep_ns = LF_MIN(ack_due_ns(end), time_out_ns);
    return LF_MIN(repair_ns, upkeep_ns);
}

// The life of a connection

void lf_client_end_ask_again(lf_client_end_t *end, uint64_t now_ns)
{
    end->state = LF_CLIENT_REQUESTING;
    end->now_ns = end->heard_ns = now_ns;
    end->requests++;
    lf_packet_t packet = {
        .flags = LF_PACKET_LOGIN_REQUEST,
        .login_request = {end->request.bytes, end->request.size},
    };
    lf_transmit_once(&end->transmitter, LF_PORT_MAIN, &packet);
}

lf_client_end_t *lf_client_end_new(lf_outlet_t outlet, const lf_login_request_t *request,
                                   uint64_t now_ns)
{
    lf_client_end_t *end = lf_alloc(sizeof *end);
    end->started_ns = now_ns;
    end->log_off_ns = end->stall.deadline_ns = LF_NEVER;
    lf_transmitter_init(&end->transmitter, outlet, LF_FIRST_CLIENT_MESSAGE);
    start_receiver(end, 0);
    lf_login_request_write(request, &end->request);
    lf_client_end_ask_again(end, now_ns);
    return end;
}

uint64_t lf_client_end_handshake_ns(const lf_client_end_t *end)
{
    return end->handshake_ns;
}

void lf_client_end_allow_for(lf_client_end_t *end, uint64_t round_trip_ns)
{
    end->least_wait_ns = round_trip_ns + round_trip_ns / 8;
}

void lf_client_end_free(lf_client_end_t *end)
{
    if (!end)
        return;
    lf_writer_free(&end->request);
    lf_requester_free(&end->requester);
    lf_packer_free(&end->packer);
    lf_transmitter_free(&end->transmitter);
    lf_receiver_free(&end->receiver);
    free(end);
}

void lf_client_end_disconnect(lf_client_end_t *end)
{
    lf_packet_t packet = {.flags = LF_PACKET_DISCONNECT};
    for (int copy = 0; end->answers && copy < DISCONNECT_COPIES; copy++)
        lf_transmit_once(&end->transmitter, LF_PORT_MAIN, &packet);
}

lf_client_state_t lf_client_end_state(const lf_client_end_t *end)
{
    return end->state;
}

const lf_net_error_t *lf_client_end_error(const lf_client_end_t *end)
{
    return &end->error;
}
