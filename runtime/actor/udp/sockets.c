// What sockets have in common, live and simulated.
#include "actor/internal.h"

lf_status_t lf_udp_open(lf_actor_t *actor, const lf_udp_options_t *options, lf_udp_t **udp,
                        lf_error_t *error)
{
    lf_udp_t *opened = lf_alloc(sizeof *opened);
    *opened = (lf_udp_t){.actor = actor, .options = *options};
    TAILQ_INIT(&opened->delayed);
    const lf_status_t status = lf_network_of(actor)->open(opened, error);
    if (status != LF_OK) {
        lf_error_prefix(error, "cannot open UDP port %s", lf_udp_address_text(options->local).text);
        free(opened);
        return status;
    }
    lf_map_put(&actor->sockets.open, opened->key, opened);
    *udp = opened;
    return LF_OK;
}

static void destroy(lf_udp_t *udp)
{
    lf_faults_flush(udp);
    lf_network_of(udp->actor)->close(udp);
    free(udp);
}

void lf_udp_close(lf_udp_t *udp)
{
    if (!udp)
        return;
    lf_map_remove(&udp->actor->sockets.open, udp->key);
    destroy(udp);
}

void lf_sockets_free(lf_actor_t *actor)
{
    LF_MAP_EACH (lf_udp_t, udp, &actor->sockets.open)
        destroy(udp);
    lf_map_free(&actor->sockets.open);
    lf_network_of(actor)->release(&actor->sockets);
}

lf_udp_address_t lf_udp_local(const lf_udp_t *udp)
{
    return udp->options.local;
}

bool lf_udp_has_unread(const lf_udp_t *udp)
{
    return lf_network_of(udp->actor)->has_unread(udp);
}

lf_status_t lf_udp_send(lf_udp_t *udp, lf_udp_address_t to, const void *bytes, size_t size,
                        lf_error_t *error)
{
    if (size > LF_UDP_MAX_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "a datagram of %zu bytes is over the limit of %d", size,
                       LF_UDP_MAX_BYTES);
    return lf_faults_pass(udp, &(lf_transfer_t){false, to, bytes, size}, error);
}

void lf_udp_receive(lf_udp_t *udp, lf_udp_address_t from, const uint8_t *bytes, size_t size)
{
    lf_actor_forget_time(udp->actor);
    lf_faults_pass(udp, &(lf_transfer_t){true, from, bytes, size}, NULL);
}
