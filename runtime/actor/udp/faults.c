// Loss, duplication, delay, a rate limit and outages, put on a socket's datagrams on purpose.
#include "actor/internal.h"

enum {
    HEADER_BYTES = 28, // of IP and UDP
};

typedef struct lf_delayed {
    TAILQ_ENTRY(lf_delayed) entry;
    lf_udp_t *udp;
    lf_timer_t timer;
    lf_transfer_t transfer;
    uint8_t bytes[];
} delayed_t;

// The owner's callback may close the socket.
static lf_status_t arrive(lf_udp_t *udp, const lf_transfer_t *transfer, lf_error_t *error)
{
    if (!transfer->inbound)
        return lf_network_of(udp->actor)
            ->send(udp, transfer->remote, transfer->bytes, transfer->size, error);
    const lf_udp_datagram_t datagram = {udp, udp->options.client, transfer->remote, transfer->bytes,
                                        transfer->size};
    udp->options.receive(udp->options.context, &datagram);
    return LF_OK;
}

static void end_delay(delayed_t *delayed, bool arrives)
{
    lf_udp_t *udp = delayed->udp;
    TAILQ_REMOVE(&udp->delayed, delayed, entry);
    udp->actor->sockets.delayed_count--;
    lf_timer_cancel(&delayed->timer);
    if (arrives)
        arrive(udp, &delayed->transfer, NULL);
    free(delayed);
}

static void on_delay_over(void *context, LF_UNUSED uint32_t client)
{
    end_delay(context, true);
}

static void delay(lf_udp_t *udp, const lf_transfer_t *transfer, uint64_t queued_ns)
{
    const lf_udp_faults_t *faults = &udp->options.faults;
    lf_actor_t *actor = udp->actor;
    if (actor->sockets.delayed_count >= LF_UDP_MAX_DELAYED)
        return;
    actor->sockets.delayed_count++;

    delayed_t *delayed = lf_alloc(sizeof *delayed + transfer->size);
    delayed->udp = udp;
    delayed->timer = lf_timer(actor, on_delay_over, delayed, udp->options.client);
    delayed->transfer = *transfer;
    delayed->transfer.bytes = delayed->bytes;
    if (transfer->size)
        memcpy(delayed->bytes, transfer->bytes, transfer->size);
    TAILQ_INSERT_TAIL(&udp->delayed, delayed, entry);

    const uint64_t jitter_ns =
        faults->jitter_ns ? lf_random_u64(&actor->random) % faults->jitter_ns : 0;
    lf_timer_after(&delayed->timer, queued_ns + faults->latency_ns + jitter_ns);
}

static bool is_cut_off(lf_udp_t *udp, const lf_transfer_t *transfer)
{
    const lf_udp_outage_t *outage = &udp->options.faults.outage;
    if (!outage->until_ns || (transfer->inbound ? outage->spares_inbound : outage->spares_outbound))
        return false;
    const uint64_t now_ns = lf_actor_now(udp->actor);
    return now_ns >= outage->from_ns && now_ns < outage->until_ns;
}

// How long the datagram takes to pass the rate limit; LF_NEVER if the queue is full.
static uint64_t join_queue(lf_udp_t *udp, const lf_transfer_t *transfer)
{
    const lf_udp_faults_t *faults = &udp->options.faults;
    if (!faults->bytes_a_second)
        return 0;
    const uint64_t now_ns = lf_actor_now(udp->actor);
    uint64_t *ends_ns = &udp->queue_ends_ns[transfer->inbound];
    if (*ends_ns > now_ns + faults->queue_ns)
        return LF_NEVER;
    *ends_ns = LF_MAX(*ends_ns, now_ns) +
               (transfer->size + HEADER_BYTES) * LF_SECOND / faults->bytes_a_second;
    return *ends_ns - now_ns;
}

lf_status_t lf_faults_pass(lf_udp_t *udp, const lf_transfer_t *transfer, lf_error_t *error)
{
    const lf_udp_faults_t *faults = &udp->options.faults;
    lf_random_t *random = &udp->actor->random;
    if (is_cut_off(udp, transfer) || lf_random_chance(random, faults->loss))
        return LF_OK;
    const uint64_t queued_ns = join_queue(udp, transfer);
    if (queued_ns == LF_NEVER)
        return LF_OK;
    // The copy goes by a timer even with no latency, since the original may close the socket.
    if (lf_random_chance(random, faults->duplication))
        delay(udp, transfer, queued_ns);
    if (!queued_ns && !faults->latency_ns && !faults->jitter_ns)
        return arrive(udp, transfer, error);
    delay(udp, transfer, queued_ns);
    return LF_OK;
}

void lf_faults_flush(lf_udp_t *udp)
{
    for (delayed_t *delayed = TAILQ_FIRST(&udp->delayed), *next; delayed; delayed = next) {
        next = TAILQ_NEXT(delayed, entry);
        end_delay(delayed, !delayed->transfer.inbound);
    }
}

void lf_udp_set_faults(lf_udp_t *udp, lf_udp_faults_t faults)
{
    udp->options.faults = faults;
}
