// Loss, duplication and delay, put on a socket's datagrams on purpose.
#include "actor/internal.h"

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

static void delay(lf_udp_t *udp, const lf_transfer_t *transfer)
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
    lf_timer_after(&delayed->timer, faults->latency_ns + jitter_ns);
}

lf_status_t lf_faults_pass(lf_udp_t *udp, const lf_transfer_t *transfer, lf_error_t *error)
{
    const lf_udp_faults_t *faults = &udp->options.faults;
    lf_random_t *random = &udp->actor->random;
    if (lf_random_chance(random, faults->loss))
        return LF_OK;
    // The copy goes by a timer even with no latency, since the original may close the socket.
    if (lf_random_chance(random, faults->duplication))
        delay(udp, transfer);
    if (!faults->latency_ns && !faults->jitter_ns)
        return arrive(udp, transfer, error);
    delay(udp, transfer);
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
