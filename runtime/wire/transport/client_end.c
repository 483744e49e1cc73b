#include "wire/transport/client_end.h"

#include <math.h>

#include "wire/transport/receiver.h"
#include "wire/transport/transmitter.h"

// While ACE is still looking the account up, its two-second acks carry this sequence. Another
// attempt would then only add to its work, and clash with this one.
#define STILL_WORKING UINT32_MAX
#define REQUEST_TIMEOUT_NS (2500 * LF_MILLISECOND)
#define SLOW_SERVER_ALLOWANCE_NS (6 * LF_SECOND)

#define RESPONSE_TIMEOUT_NS (6 * LF_SECOND)
#define PATIENCE_NS (LF_CLIENT_TIMEOUT_SECONDS * LF_SECOND)
#define PARTING_PATIENCE_NS (LF_CLIENT_LOG_OFF_TIMEOUT_SECONDS * LF_SECOND)

// The server ignores a ConnectResponse until it has checked the password, so it is repeated, at
// intervals that double.
#define FIRST_RESPONSE_INTERVAL_NS (25 * LF_MILLISECOND)
#define LAST_RESPONSE_INTERVAL_NS (200 * LF_MILLISECOND)

#define ACK_INTERVAL_NS (2 * LF_SECOND)
#define KEEP_ALIVE_INTERVAL_NS (6 * LF_SECOND)
#define PARTING_PROBE_INTERVAL_NS (500 * LF_MILLISECOND)
#define NAK_INTERVAL_NS (300 * LF_MILLISECOND)

// The server asks for a lost packet only when it sees two more, so the last ones are ours to
// resend. Its acks are two seconds apart.
#define RESEND_AFTER_NS (2500 * LF_MILLISECOND)

enum {
    // The server ends a connection when a packet is more than a key window past a gap.
    MAX_IN_FLIGHT = LF_KEY_WINDOW - 16,
    // Nothing answers a Disconnect, and a lost one leaves the account busy for a minute.
    DISCONNECT_COPIES = 5,
};

// The server answers an echo request only once it has processed every packet before it, which
// makes the answer an ack that need not be waited for.
typedef struct probe {
    bool wanted;
    uint32_t sequence;
    float time;        // an answer with this time or a later one confirms `sequence`
    float latest_time; // each is later than the one before
    uint64_t sent_ns;
} probe_t;

struct lf_client_end {
    lf_client_state_t state;
    bool has_keys;
    uint64_t cookie;
    uint64_t started_ns, now_ns;
    uint64_t allowance_ns;
    uint64_t heard_ns; // when this stage of the handshake began; after it, the server's last packet
    uint64_t log_off_ns; // when the client began to leave; LF_NEVER before
    uint64_t response_due_ns, response_interval_ns;

    uint32_t announced; // the highest sequence that the server is known to have used
    uint32_t asked;     // the highest in the last NAK
    uint32_t acked;
    uint32_t last_with_messages; // the sequence of that packet of ours
    uint64_t nak_due_ns, acked_ns;
    uint64_t gap_since_ns;     // when the next packet was first missed
    uint64_t unacked_since_ns; // when the server last made progress with ours
    uint64_t resend_due_ns;    // never later than the first kept packet is due
    uint64_t nat_refreshed_ns;
    probe_t probe;
    bool referred;
    lf_net_error_t error;

    bool has_time;
    double time;

    lf_packer_t packer;
    lf_transmitter_t transmitter;
    lf_receiver_t receiver;
};

static void set_time(lf_client_end_t *end, uint64_t now_ns)
{
    end->now_ns = now_ns;
    end->transmitter.time = (uint16_t)((now_ns - end->started_ns) / (LF_SECOND / 2));
}

static bool has_gap(const lf_client_end_t *end)
{
    return end->announced > end->receiver.processed;
}

// Receiving

static void confirm(lf_client_end_t *end, uint32_t sequence)
{
    if (sequence < lf_transmitter_first_kept(&end->transmitter))
        return;
    lf_transmitter_forget(&end->transmitter, sequence);
    end->unacked_since_ns = end->now_ns;
    if (!end->transmitter.kept.count)
        end->resend_due_ns = LF_NEVER;
}

static void observe_in_order(void *context, const lf_packet_t *packet)
{
    lf_client_end_t *end = context;
    end->gap_since_ns = end->now_ns;
    end->referred |= (packet->flags & LF_PACKET_REFERRAL) != 0;
    if (packet->flags & LF_PACKET_TIME_SYNC && isfinite(packet->time_sync)) {
        end->has_time = true;
        end->time = packet->time_sync;
    }
}

// These headers are acted on as they arrive, even ahead of a gap.
static void read_receipts(lf_client_end_t *end, const lf_packet_t *packet)
{
    if (packet->flags & LF_PACKET_ACK)
        confirm(end, packet->ack);
    if (packet->flags & LF_PACKET_ECHO_RESPONSE &&
        packet->echo_response.client_time >= end->probe.time)
        confirm(end, end->probe.sequence);
    for (uint32_t i = 0; packet->flags & LF_PACKET_NAK && i < packet->nak.count; i++)
        lf_retransmit(&end->transmitter, packet->nak.items[i], end->now_ns);
    for (uint32_t i = 0; packet->flags & LF_PACKET_REJECT && i < packet->reject.count; i++) {
        if (lf_receiver_lacks(&end->receiver, packet->reject.items[i]))
            end->state = LF_CLIENT_REJECTED;
    }
}

static void on_stream_packet(lf_client_end_t *end, lf_server_port_t port, const lf_packet_t *packet)
{
    if (!lf_receiver_verify(&end->receiver, packet))
        return;
    if (port == LF_PORT_SECOND)
        end->state = LF_CLIENT_CONNECTED;
    if (end->state == LF_CLIENT_CONNECTED)
        end->heard_ns = end->now_ns;

    // A bare ack repeats the last sequence used, which is the only sign of a lost last packet.
    if (!has_gap(end))
        end->gap_since_ns = end->now_ns;
    end->announced = LF_MAX(end->announced, packet->sequence);

    read_receipts(end, packet);
    if (lf_packet_takes_sequence(packet))
        lf_receiver_take(&end->receiver, packet);
    if (end->receiver.assembler.overflowed)
        end->state = LF_CLIENT_FLOODED;
    if (lf_net_error_read(packet, &end->error))
        end->state = LF_CLIENT_DISMISSED;
}

static void start_receiver(lf_client_end_t *end, uint32_t seed)
{
    lf_receiver_init(&end->receiver, seed, LF_ANY_FIRST_MESSAGE,
                     (lf_packet_observer_t){observe_in_order, end});
}

static void on_connect_request(lf_client_end_t *end, const lf_connect_request_t *request)
{
    end->state = LF_CLIENT_RESPONDING;
    end->has_keys = true;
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
    end->allowance_ns = LF_MAX(end->allowance_ns, SLOW_SERVER_ALLOWANCE_NS);
}

bool lf_client_end_is_answer(const lf_client_end_t *end, const uint8_t *bytes, size_t size)
{
    lf_packet_t packet;
    return end->state == LF_CLIENT_REQUESTING && lf_packet_read(bytes, size, &packet) &&
           is_answer(&packet);
}

void lf_client_end_receive(lf_client_end_t *end, lf_server_port_t port, const uint8_t *bytes,
                           size_t size, uint64_t now_ns)
{
    lf_packet_t packet;
    if (lf_client_state_is_final(end->state) || !lf_packet_read(bytes, size, &packet))
        return;
    set_time(end, now_ns);
    if (packet.flags == LF_PACKET_ACK && packet.sequence == STILL_WORKING)
        on_still_working(end, &packet);
    else if (end->has_keys)
        on_stream_packet(end, port, &packet);
    else if (is_answer(&packet))
        on_answer(end, &packet);
}

bool lf_client_end_next(lf_client_end_t *end, lf_payload_t *payload)
{
    return lf_assembler_next(&end->receiver.assembler, payload);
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
    end->log_off_ns = now_ns;
    end->probe.wanted = true;
}

bool lf_client_end_is_settled(const lf_client_end_t *end)
{
    return !end->packer.bytes &&
           end->last_with_messages < lf_transmitter_first_kept(&end->transmitter);
}

static void send_connect_response(lf_client_end_t *end)
{
    if (end->now_ns < end->response_due_ns)
        return;
    lf_packet_t packet = {.flags = LF_PACKET_CONNECT_RESPONSE, .connect_response = end->cookie};
    lf_transmit_once(&end->transmitter, LF_PORT_SECOND, &packet);
    end->response_due_ns = end->now_ns + end->response_interval_ns;
    end->response_interval_ns = LF_MIN(2 * end->response_interval_ns, LAST_RESPONSE_INTERVAL_NS);
}

static void send_echo_request(lf_client_end_t *end)
{
    const float clock = (float)lf_seconds(end->now_ns - end->started_ns);
    lf_packet_t packet = {
        .flags = LF_PACKET_KEYED | LF_PACKET_ECHO_REQUEST,
        .echo_request = fmaxf(clock, nextafterf(end->probe.latest_time, INFINITY)),
    };
    lf_transmit(&end->transmitter, &packet, end->now_ns);
    end->probe.latest_time = packet.echo_request;
    end->probe.sent_ns = end->now_ns;
}

static void send_probe(lf_client_end_t *end)
{
    send_echo_request(end);
    end->probe.sequence = end->transmitter.last_sequence;
    end->probe.time = end->probe.latest_time;
}

// A client that is logging off has a short timeout, so it repeats its probe. That also shows the
// server any gap.
static uint64_t reminder_due_ns(const lf_client_end_t *end)
{
    const bool awaits_answer = end->log_off_ns != LF_NEVER && !end->probe.wanted &&
                               end->transmitter.kept.count < MAX_IN_FLIGHT &&
                               !lf_client_end_is_settled(end);
    return awaits_answer ? end->probe.sent_ns + PARTING_PROBE_INTERVAL_NS : LF_NEVER;
}

static void send_messages(lf_client_end_t *end)
{
    lf_transmitter_t *transmitter = &end->transmitter;
    const bool was_idle = !transmitter->kept.count;
    while (transmitter->kept.count < MAX_IN_FLIGHT &&
           lf_transmit_messages(transmitter, &end->packer, end->now_ns))
        end->last_with_messages = transmitter->last_sequence;

    // A probe halfway through the window reopens it before a busy client has to wait.
    const bool filling = transmitter->kept.count >= MAX_IN_FLIGHT / 2 &&
                         end->probe.sequence < lf_transmitter_first_kept(transmitter);
    const bool asking = end->probe.wanted && !end->packer.bytes;
    if (filling || asking)
        send_probe(end);
    if (asking)
        end->probe.wanted = false;
    if (end->now_ns >= reminder_due_ns(end))
        send_echo_request(end);

    if (was_idle && transmitter->kept.count) {
        end->unacked_since_ns = end->now_ns;
        end->resend_due_ns = end->now_ns + RESEND_AFTER_NS;
    }
}

static void resend_unacked(lf_client_end_t *end)
{
    if (end->now_ns < end->resend_due_ns)
        return;
    end->resend_due_ns = LF_NEVER;
    uint32_t sequence = lf_transmitter_first_kept(&end->transmitter);
    LF_ARRAY_EACH (const lf_kept_packet_t, kept, &end->transmitter.kept) {
        if (end->now_ns >= kept->sent_ns + RESEND_AFTER_NS)
            lf_retransmit(&end->transmitter, sequence, end->now_ns);
        end->resend_due_ns = LF_MIN(end->resend_due_ns, kept->sent_ns + RESEND_AFTER_NS);
        sequence++;
    }
}

static void send_nak(lf_client_end_t *end)
{
    const bool last_was_answered = end->receiver.processed >= end->asked;
    if (!has_gap(end) || (!last_was_answered && end->now_ns < end->nak_due_ns))
        return;
    lf_packet_t packet = {.flags = LF_PACKET_NAK, .sequence = end->transmitter.last_sequence};
    lf_receiver_list_missing(&end->receiver, end->announced, &packet.nak);
    lf_transmit_once(&end->transmitter, LF_PORT_MAIN, &packet);
    end->asked = packet.nak.items[packet.nak.count - 1];
    end->nak_due_ns = end->now_ns + NAK_INTERVAL_NS;
}

static uint64_t ack_due_ns(const lf_client_end_t *end)
{
    const bool has_news = end->receiver.processed != end->acked;
    return end->acked_ns + (has_news ? ACK_INTERVAL_NS : KEEP_ALIVE_INTERVAL_NS);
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

static uint64_t deadline_ns(const lf_client_end_t *end)
{
    if (end->state == LF_CLIENT_REQUESTING)
        return end->heard_ns + REQUEST_TIMEOUT_NS + end->allowance_ns;
    if (end->state == LF_CLIENT_RESPONDING)
        return end->heard_ns + RESPONSE_TIMEOUT_NS + end->allowance_ns;
    const uint64_t parting_deadline_ns =
        lf_time_after(LF_MAX(end->heard_ns, end->log_off_ns), PARTING_PATIENCE_NS);
    return LF_MIN(end->heard_ns + PATIENCE_NS, parting_deadline_ns);
}

static bool is_stuck(const lf_client_end_t *end)
{
    return (has_gap(end) && end->now_ns >= end->gap_since_ns + PATIENCE_NS) ||
           (end->transmitter.kept.count && end->now_ns >= end->unacked_since_ns + PATIENCE_NS);
}

static void check_time_outs(lf_client_end_t *end)
{
    static const lf_client_state_t after_deadline[] = {
        [LF_CLIENT_REQUESTING] = LF_CLIENT_UNANSWERED,
        [LF_CLIENT_RESPONDING] = LF_CLIENT_UNACCEPTED,
        [LF_CLIENT_CONNECTED] = LF_CLIENT_SILENCE,
    };
    if (lf_client_state_is_final(end->state))
        return;
    const bool server_talks = end->now_ns < end->heard_ns + PATIENCE_NS / 2;
    if (end->now_ns >= deadline_ns(end))
        end->state = after_deadline[end->state];
    else if (server_talks && is_stuck(end))
        end->state = LF_CLIENT_STUCK;
}

void lf_client_end_flush(lf_client_end_t *end, uint64_t now_ns)
{
    set_time(end, now_ns);
    check_time_outs(end);
    if (end->state == LF_CLIENT_RESPONDING)
        send_connect_response(end);
    if (end->state != LF_CLIENT_CONNECTED)
        return;
    resend_unacked(end);
    send_messages(end);
    send_nak(end);
    send_ack(end);
    refresh_nat(end);
}

uint64_t lf_client_end_due_ns(const lf_client_end_t *end)
{
    switch (end->state) {
    case LF_CLIENT_REQUESTING:
        return deadline_ns(end);
    case LF_CLIENT_RESPONDING:
        return LF_MIN(deadline_ns(end), end->response_due_ns);
    case LF_CLIENT_CONNECTED: {
        const uint64_t nak_due_ns = has_gap(end) ? end->nak_due_ns : LF_NEVER;
        const uint64_t repair_due_ns = LF_MIN(nak_due_ns, end->resend_due_ns);
        const uint64_t upkeep_due_ns = LF_MIN(ack_due_ns(end), deadline_ns(end));
        const uint64_t due_ns = LF_MIN(repair_due_ns, upkeep_due_ns);
        return LF_MIN(due_ns, reminder_due_ns(end));
    }
    default:
        return LF_NEVER;
    }
}

// The life of a connection

lf_client_end_t *lf_client_end_new(lf_outlet_t outlet, const lf_login_request_t *request,
                                   uint64_t now_ns)
{
    lf_client_end_t *end = lf_alloc(sizeof *end);
    end->started_ns = end->heard_ns = now_ns;
    end->resend_due_ns = end->log_off_ns = LF_NEVER;
    lf_transmitter_init(&end->transmitter, outlet, LF_FIRST_CLIENT_MESSAGE);
    start_receiver(end, 0);

    lf_writer_t body = {0};
    lf_login_request_write(request, &body);
    lf_packet_t packet = {
        .flags = LF_PACKET_LOGIN_REQUEST,
        .login_request = {body.bytes, body.size},
    };
    lf_transmit_once(&end->transmitter, LF_PORT_MAIN, &packet);
    lf_writer_free(&body);
    return end;
}

void lf_client_end_allow_for(lf_client_end_t *end, uint64_t round_trip_ns)
{
    end->allowance_ns = round_trip_ns;
}

void lf_client_end_free(lf_client_end_t *end)
{
    if (!end)
        return;
    lf_packer_free(&end->packer);
    lf_transmitter_free(&end->transmitter);
    lf_receiver_free(&end->receiver);
    free(end);
}

void lf_client_end_disconnect(lf_client_end_t *end)
{
    lf_packet_t packet = {.flags = LF_PACKET_DISCONNECT};
    for (int copy = 0; end->has_keys && copy < DISCONNECT_COPIES; copy++)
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

bool lf_client_end_is_referred(const lf_client_end_t *end)
{
    return end->referred;
}
