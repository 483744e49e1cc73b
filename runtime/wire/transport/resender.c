#include "wire/transport/resender.h"

#include <math.h>
#include <string.h>

// For this long after a loss, messages are followed by probes, at most so often.
#define WARY_NS (10 * LF_SECOND)
#define PROBE_INTERVAL_NS (500 * LF_MILLISECOND)

// How much is resent at once: when an ack shows a loss, and when a probe is merely unanswered.
enum {
    AFTER_ACK_BYTES = 32 * 1024,
    AFTER_PROBE_BYTES = 2 * 1024,
};

static void resend(lf_resender_t *resender, lf_transmitter_t *transmitter, uint32_t sequence,
                   uint64_t now_ns)
{
    lf_retransmit(transmitter, sequence, now_ns);
    resender->resent_ns = now_ns;
    resender->doubts = true;
}

// Of the earliest `bytes` of kept packets, resends those that have had `age_ns` to be confirmed.
static void resend_earliest(lf_resender_t *resender, lf_transmitter_t *transmitter, size_t bytes,
                            uint64_t age_ns, uint64_t now_ns)
{
    uint32_t sequence = lf_transmitter_first_kept(transmitter);
    LF_ARRAY_EACH (const lf_kept_packet_t, kept, &transmitter->kept) {
        if (kept->size > bytes)
            break;
        bytes -= kept->size;
        if (now_ns >= kept->sent_ns + age_ns)
            resend(resender, transmitter, sequence, now_ns);
        sequence++;
    }
}

static void confirm(lf_resender_t *resender, lf_transmitter_t *transmitter, uint32_t sequence)
{
    if (sequence < lf_transmitter_first_kept(transmitter))
        return;
    lf_transmitter_forget(transmitter, sequence);
    resender->vain_tries = 0;
    lf_probe_t *probes = resender->probes;
    while (resender->probe_count && probes[0].sequence <= sequence)
        memmove(probes, probes + 1, --resender->probe_count * sizeof *probes);
}

static void on_echo(lf_resender_t *resender, lf_transmitter_t *transmitter,
                    const lf_packet_t *packet, lf_round_trip_t *trip, uint64_t now_ns)
{
    for (uint32_t i = resender->probe_count; i-- > 0;) {
        const lf_probe_t probe = resender->probes[i];
        if (packet->echo_response.client_time < probe.clock)
            continue;
        if (packet->flags & LF_PACKET_RETRANSMISSION || resender->resent_ns > probe.sent_ns)
            lf_round_trip_bound(trip, now_ns - probe.sent_ns);
        else
            lf_round_trip_measure(trip, now_ns - probe.sent_ns);
        confirm(resender, transmitter, probe.sequence);
        return;
    }
}

// The server repeats its request each second, even if our answer has had no time to reach it.
static void on_nak(lf_resender_t *resender, lf_transmitter_t *transmitter,
                   const lf_sequences_t *wanted, const lf_round_trip_t *trip, uint64_t now_ns)
{
    for (uint32_t i = 0; i < wanted->count; i++) {
        const lf_kept_packet_t *kept = lf_transmitter_kept(transmitter, wanted->items[i]);
        if (kept && (kept->sent_ns == kept->made_ns || now_ns >= kept->sent_ns + trip->mean_ns))
            resend(resender, transmitter, wanted->items[i], now_ns);
    }
}

void lf_resender_hear(lf_resender_t *resender, lf_transmitter_t *transmitter,
                      const lf_packet_t *packet, lf_round_trip_t *trip, uint64_t now_ns)
{
    if (packet->flags & LF_PACKET_ECHO_RESPONSE)
        on_echo(resender, transmitter, packet, trip, now_ns);
    if (packet->flags & LF_PACKET_NAK)
        on_nak(resender, transmitter, &packet->nak, trip, now_ns);
    if (!(packet->flags & LF_PACKET_ACK))
        return;
    confirm(resender, transmitter, packet->ack);
    const bool is_current = !(packet->flags & LF_PACKET_RETRANSMISSION) &&
                            packet->ack + 1 == lf_transmitter_first_kept(transmitter);
    if (is_current)
        resend_earliest(resender, transmitter, AFTER_ACK_BYTES, lf_round_trip_timeout_ns(trip, 0),
                        now_ns);
}

void lf_resender_sent(lf_resender_t *resender, const lf_transmitter_t *transmitter, uint64_t now_ns)
{
    resender->doubts |= resender->resent_ns && now_ns < resender->resent_ns + WARY_NS;
    // A probe halfway through the key window reopens it before a busy client has to wait.
    resender->wants_probe |= transmitter->kept.count >= LF_KEY_WINDOW / 2 && !resender->probe_count;
}

uint64_t lf_resender_due_ns(const lf_resender_t *resender, const lf_round_trip_t *trip)
{
    if (resender->probe_count)
        return resender->probed_ns + lf_round_trip_timeout_ns(trip, resender->vain_tries);
    return resender->doubts ? resender->probed_ns + PROBE_INTERVAL_NS : LF_NEVER;
}

static void send_probe(lf_resender_t *resender, lf_transmitter_t *transmitter, float clock,
                       uint64_t now_ns)
{
    resender->last_clock = fmaxf(clock, nextafterf(resender->last_clock, INFINITY));
    lf_packet_t packet = {.flags = LF_PACKET_KEYED | LF_PACKET_ECHO_REQUEST,
                          .echo_request = resender->last_clock};
    lf_transmit(transmitter, &packet, now_ns);
    resender->probes[resender->probe_count++] =
        (lf_probe_t){packet.sequence, packet.echo_request, now_ns};
    resender->wants_probe = resender->doubts = false;
}

void lf_resender_flush(lf_resender_t *resender, lf_transmitter_t *transmitter,
                       const lf_round_trip_t *trip, float clock, uint64_t now_ns)
{
    const bool is_due = now_ns >= lf_resender_due_ns(resender, trip);
    const bool has_room = resender->probe_count < LF_RESENDER_MAX_PROBES;
    if (!is_due && !(resender->wants_probe && has_room))
        return;
    if (is_due && resender->probe_count) {
        resend_earliest(resender, transmitter, AFTER_PROBE_BYTES, trip->mean_ns, now_ns);
        resender->vain_tries++;
    }
    // The server ignores a packet that it has, so only a new probe makes up for a lost answer.
    if (has_room)
        send_probe(resender, transmitter, clock, now_ns);
    resender->probed_ns = now_ns;
}
