#include "wire/transport/server_end.h"

#include <math.h>

#include "base/assert.h"
#include "wire/transport/receiver.h"
#include "wire/transport/transmitter.h"

#define HANDSHAKE_TIMEOUT_NS (15 * LF_SECOND)
#define SILENCE_TIMEOUT_NS (60 * LF_SECOND)
#define LINGER_NS (2 * LF_SECOND)
#define ACK_INTERVAL_NS (2 * LF_SECOND)
#define NAK_INTERVAL_NS LF_SECOND
#define TIME_SYNC_INTERVAL_NS (20 * LF_SECOND)
#define KEEP_NS (120 * LF_SECOND)

#define DRIFT_ALLOWED_SECONDS 2.0
#define DRIFT_STEP_SECONDS 0.01

enum {
    SERVER_ID = 11,
    STRIKES_ALLOWED = 9,
    ORDERED_QUEUE = 9, // of events and chat
};

typedef struct speed_check {
    bool watching, has_base;
    float base_client_time;
    uint64_t base_ns;
    double struck_drift;
    int strikes;
} speed_check_t;

struct lf_server_end {
    lf_server_state_t state;
    const char *reason;
    lf_connect_request_t connect;
    uint64_t opened_ns, password_checked_ns;
    uint64_t now_ns;
    uint64_t deadline_ns; // of the silence or, when closing, of the lingering
    uint64_t ack_due_ns, time_sync_due_ns, nak_allowed_ns;

    bool owes_echo;
    float echo_time;
    speed_check_t speed;

    lf_packer_t queues[LF_SERVER_QUEUES];
    lf_transmitter_t transmitter;
    lf_receiver_t receiver;
};

static double game_time(const lf_server_end_t *end)
{
    return end->connect.server_time + lf_seconds(end->now_ns - end->opened_ns);
}

static void set_time(lf_server_end_t *end, uint64_t now_ns)
{
    end->now_ns = now_ns;
    end->transmitter.time = (uint16_t)(int64_t)game_time(end);
}

static bool is_open(const lf_server_end_t *end)
{
    return end->state == LF_SERVER_HANDSHAKE || end->state == LF_SERVER_CONNECTED;
}

static void drop(lf_server_end_t *end, const char *reason)
{
    end->reason = reason;
    end->state = LF_SERVER_CLOSED;
}

// Receiving

static void check_speed(speed_check_t *speed, float client_time, uint64_t now_ns)
{
    if (!speed->watching || speed->strikes > STRIKES_ALLOWED)
        return;
    if (!speed->has_base) {
        speed->has_base = true;
        speed->base_client_time = client_time;
        speed->base_ns = now_ns;
        return;
    }
    const double client_elapsed = (double)client_time - speed->base_client_time;
    const double drift = fabs(client_elapsed - lf_seconds(now_ns - speed->base_ns));
    const bool strike =
        drift > DRIFT_ALLOWED_SECONDS && drift > speed->struck_drift + DRIFT_STEP_SECONDS;
    speed->strikes = strike ? speed->strikes + 1 : 0;
    speed->struck_drift = strike ? drift : 0;
}

static void observe(void *context, const lf_packet_t *packet)
{
    lf_server_end_t *end = context;
    // The acknowledged packet itself is kept.
    if (packet->flags & LF_PACKET_ACK && packet->ack > 0)
        lf_transmitter_forget(&end->transmitter, packet->ack - 1);
    if (packet->flags & LF_PACKET_ECHO_REQUEST) {
        end->owes_echo = true;
        end->echo_time = packet->echo_request;
        check_speed(&end->speed, packet->echo_request, end->now_ns);
    }
}

static void on_connect_response(lf_server_end_t *end, const lf_packet_t *packet)
{
    if (end->state != LF_SERVER_HANDSHAKE || end->now_ns < end->password_checked_ns ||
        packet->connect_response != end->connect.cookie)
        return;
    end->state = LF_SERVER_CONNECTED;
    end->transmitter.port = LF_PORT_SECOND;
    end->time_sync_due_ns = end->now_ns;
}

static void answer_nak(lf_server_end_t *end, const lf_sequences_t *wanted)
{
    lf_packet_t rejection = {.flags = LF_PACKET_REJECT};
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (!lf_retransmit(&end->transmitter, wanted->items[i], end->now_ns))
            rejection.reject.items[rejection.reject.count++] = wanted->items[i];
    }
    if (rejection.reject.count)
        lf_transmit(&end->transmitter, &rejection, end->now_ns);
}

// Only a packet at least two past the missing one brings a NAK; no timer does.
static void nak_if_far_ahead(lf_server_end_t *end, uint32_t sequence)
{
    const uint64_t missing = (uint64_t)end->receiver.processed + 1;
    if (sequence < missing + 2 || end->now_ns < end->nak_allowed_ns)
        return;
    if (sequence - missing - 1 > LF_KEY_WINDOW) {
        lf_server_end_close(end, "too many of its packets are missing", end->now_ns);
        return;
    }
    lf_packet_t packet = {.flags = LF_PACKET_NAK, .sequence = end->transmitter.last_sequence};
    lf_receiver_list_missing(&end->receiver, sequence, &packet.nak);
    lf_transmit_once(&end->transmitter, end->transmitter.port, &packet);
    end->nak_allowed_ns = end->now_ns + NAK_INTERVAL_NS;
}

static void on_stream_packet(lf_server_end_t *end, const lf_packet_t *packet)
{
    end->deadline_ns = end->now_ns + SILENCE_TIMEOUT_NS;
    // A bare ack that is ahead of a gap is held like any packet, in the place of the real one.
    if (packet->flags == LF_PACKET_ACK && packet->sequence == end->receiver.processed)
        observe(end, packet);
    else
        lf_receiver_take(&end->receiver, packet);

    if (end->receiver.assembler.overflowed)
        lf_server_end_close(end, "it sent too much that cannot be delivered", end->now_ns);
    else
        nak_if_far_ahead(end, packet->sequence);
}

// One that comes while the end is closing starts the two seconds again.
static void on_disconnect(lf_server_end_t *end)
{
    lf_server_end_close(end, "it disconnected", end->now_ns);
    end->deadline_ns = end->now_ns + LINGER_NS;
}

static void on_main_port(lf_server_end_t *end, const lf_packet_t *packet)
{
    if (packet->flags & LF_PACKET_LOGIN_REQUEST) {
        if (end->state == LF_SERVER_HANDSHAKE && lf_packet_is_plausible(packet))
            drop(end, "it repeated its login request");
        return;
    }
    if (packet->id != end->connect.client_id || !lf_receiver_verify(&end->receiver, packet))
        return;

    if ((packet->flags & (LF_PACKET_NAK | LF_PACKET_KEYED)) == LF_PACKET_NAK)
        answer_nak(end, &packet->nak);
    else if (packet->flags & (LF_PACKET_DISCONNECT | LF_PACKET_NET_ERROR_DISCONNECT))
        on_disconnect(end);
    else if (end->state == LF_SERVER_CONNECTED)
        on_stream_packet(end, packet);
}

void lf_server_end_receive(lf_server_end_t *end, lf_server_port_t port, const lf_packet_t *packet,
                           uint64_t now_ns)
{
    if (end->state == LF_SERVER_CLOSED)
        return;
    set_time(end, now_ns);
    if (port == LF_PORT_MAIN)
        on_main_port(end, packet);
    else if (packet->flags & LF_PACKET_CONNECT_RESPONSE)
        on_connect_response(end, packet);
}

bool lf_server_end_next(lf_server_end_t *end, lf_payload_t *payload)
{
    return end->state == LF_SERVER_CONNECTED &&
           lf_assembler_next(&end->receiver.assembler, payload);
}

// Sending

void lf_server_end_send(lf_server_end_t *end, uint16_t queue, const uint8_t *bytes, size_t size)
{
    LF_ASSERT(queue < LF_SERVER_QUEUES);
    if (is_open(end))
        lf_packer_push(&end->queues[queue], queue, bytes, size);
}

// What is due goes in one packet, which takes a sequence and a key unless it is a bare ack.
static void send_optional_headers(lf_server_end_t *end)
{
    const uint32_t flags = (end->now_ns >= end->ack_due_ns ? LF_PACKET_ACK : 0) |
                           (end->now_ns >= end->time_sync_due_ns ? LF_PACKET_TIME_SYNC : 0) |
                           (end->owes_echo ? LF_PACKET_ECHO_RESPONSE : 0);
    if (!flags)
        return;
    if (flags & LF_PACKET_ACK)
        end->ack_due_ns = end->now_ns + ACK_INTERVAL_NS;
    if (flags & LF_PACKET_TIME_SYNC)
        end->time_sync_due_ns = end->now_ns + TIME_SYNC_INTERVAL_NS;
    end->owes_echo = false;

    const uint32_t last = end->transmitter.last_sequence;
    lf_packet_t packet = {
        .sequence = last < LF_FIRST_PACKET ? 0 : last,
        .flags = flags == LF_PACKET_ACK ? flags : flags | LF_PACKET_KEYED,
        .ack = end->receiver.processed,
        .time_sync = game_time(end),
        .echo_response = {end->echo_time, (float)game_time(end) - end->echo_time},
    };
    if (flags == LF_PACKET_ACK)
        lf_transmit_once(&end->transmitter, end->transmitter.port, &packet);
    else
        lf_transmit(&end->transmitter, &packet, end->now_ns);
}

static void send_queues(lf_server_end_t *end)
{
    for (size_t queue = 0; queue < LF_SERVER_QUEUES; queue++) {
        while (lf_transmit_messages(&end->transmitter, &end->queues[queue], end->now_ns))
            continue;
    }
}

static void forget_old_packets(lf_server_end_t *end)
{
    lf_transmitter_t *transmitter = &end->transmitter;
    const size_t count = transmitter->kept.count;
    size_t old = count > LF_SERVER_MAX_KEPT ? count - LF_SERVER_MAX_KEPT / 2 : 0;
    while (old < count && transmitter->kept.items[old].made_ns + KEEP_NS < end->now_ns)
        old++;
    lf_transmitter_forget(transmitter, lf_transmitter_first_kept(transmitter) + (uint32_t)old - 1);
}

void lf_server_end_flush(lf_server_end_t *end, uint64_t now_ns)
{
    if (now_ns >= end->deadline_ns && is_open(end))
        lf_server_end_close(end, "it fell silent", now_ns);
    else if (now_ns >= end->deadline_ns)
        end->state = LF_SERVER_CLOSED;
    if (end->state == LF_SERVER_CLOSED)
        return;
    set_time(end, now_ns);
    forget_old_packets(end);
    send_optional_headers(end);
    send_queues(end);
}

uint64_t lf_server_end_due_ns(const lf_server_end_t *end)
{
    if (end->state == LF_SERVER_CLOSED)
        return LF_NEVER;
    return LF_MIN(end->deadline_ns, LF_MIN(end->ack_due_ns, end->time_sync_due_ns));
}

// The life of a connection

lf_server_end_t *lf_server_end_new(const lf_server_options_t *options, uint64_t now_ns)
{
    lf_server_end_t *end = lf_alloc(sizeof *end);
    end->connect = options->connect;
    end->opened_ns = now_ns;
    end->password_checked_ns = now_ns + options->password_check_ns;
    end->deadline_ns = now_ns + HANDSHAKE_TIMEOUT_NS;
    end->ack_due_ns = now_ns + ACK_INTERVAL_NS;
    end->time_sync_due_ns = LF_NEVER;
    end->queues[ORDERED_QUEUE].keeps_order = true;

    lf_receiver_init(&end->receiver, end->connect.client_seed, LF_FIRST_CLIENT_MESSAGE,
                     (lf_packet_observer_t){observe, end});
    end->receiver.is_short_sighted = true;
    lf_transmitter_init(&end->transmitter, options->outlet, LF_FIRST_SERVER_MESSAGE);
    lf_isaac_seed(&end->transmitter.keys, end->connect.server_seed);
    end->transmitter.id = SERVER_ID;
    set_time(end, now_ns);

    lf_packet_t packet = {.flags = LF_PACKET_CONNECT_REQUEST, .connect_request = end->connect};
    lf_transmit_once(&end->transmitter, LF_PORT_MAIN, &packet);
    return end;
}

void lf_server_end_free(lf_server_end_t *end)
{
    if (!end)
        return;
    for (size_t queue = 0; queue < LF_SERVER_QUEUES; queue++)
        lf_packer_free(&end->queues[queue]);
    lf_transmitter_free(&end->transmitter);
    lf_receiver_free(&end->receiver);
    free(end);
}

void lf_server_refuse_version(lf_outlet_t outlet, const lf_payload_t *boot, uint32_t random_key)
{
    LF_ASSERT(boot->size <= LF_FRAGMENT_DATA_BYTES);
    const lf_packet_t packet = {
        .flags = LF_PACKET_KEYED | LF_PACKET_FRAGMENTS,
        .id = SERVER_ID,
        .iteration = 1,
        .fragment_count = 1,
        .fragments = {{
            .id = LF_FRAGMENT_ID,
            .count = 1,
            .queue = boot->queue,
            .size = (uint16_t)boot->size,
            .data = boot->bytes,
        }},
    };
    lf_datagram_t datagram;
    lf_packet_write(&packet, random_key, &datagram);
    outlet.send(outlet.context, LF_PORT_MAIN, datagram.bytes, datagram.size);
}

void lf_server_end_close(lf_server_end_t *end, const char *reason, uint64_t now_ns)
{
    if (!is_open(end))
        return;
    set_time(end, now_ns);
    send_queues(end);
    end->state = LF_SERVER_CLOSING;
    end->reason = reason;
    end->deadline_ns = now_ns + LINGER_NS;
}

lf_server_state_t lf_server_end_state(const lf_server_end_t *end)
{
    return end->state;
}

const char *lf_server_end_reason(const lf_server_end_t *end)
{
    return end->reason;
}

void lf_server_end_watch_speed(lf_server_end_t *end, bool watching)
{
    end->speed = (speed_check_t){.watching = watching};
}

bool lf_server_end_is_speeding(const lf_server_end_t *end)
{
    return end->speed.strikes > STRIKES_ALLOWED;
}
