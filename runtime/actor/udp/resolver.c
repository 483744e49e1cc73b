#include "actor/resolver.h"

#include <pthread.h>

#include "base/alloc.h"
#include "base/log.h"
#include "base/signal_mask.h"

typedef enum stage {
    IDLE,
    LOOKING,
    ANSWERED, // and no actor has asked since
} stage_t;

struct lf_resolver {
    char *text;
    uint16_t default_port;
    lf_look_up_t *look_up;

    pthread_mutex_t lock; // for the rest
    stage_t stage;
    bool closed;  // while LOOKING, which leaves the freeing to that thread
    bool failing; // the last look-up failed
    uint64_t answered_ns;
    lf_udp_addresses_t addresses;
};

static void destroy(lf_resolver_t *resolver)
{
    pthread_mutex_destroy(&resolver->lock);
    free(resolver->text);
    free(resolver);
}

static void *run_look_up(void *argument)
{
    lf_resolver_t *resolver = argument;
    lf_udp_addresses_t found;
    lf_error_t error;
    const bool failed =
        resolver->look_up(resolver->text, resolver->default_port, &found, &error) != LF_OK;

    pthread_mutex_lock(&resolver->lock);
    const bool closed = resolver->closed;
    if (!failed)
        resolver->addresses = found;
    else if (!resolver->failing && !closed)
        lf_log_warning("%s; trying the address that it had before", error.text);
    resolver->failing = failed;
    resolver->stage = ANSWERED;
    pthread_mutex_unlock(&resolver->lock);
    if (closed)
        destroy(resolver);
    return NULL;
}

// Nothing can interrupt a look-up, so its thread is never waited for. It leaves signals to the
// host.
static bool start_look_up(lf_resolver_t *resolver)
{
    const sigset_t mask = lf_signal_mask_block();
    pthread_t thread;
    const bool started = pthread_create(&thread, NULL, run_look_up, resolver) == 0;
    lf_signal_mask_restore(&mask);
    if (started)
        pthread_detach(thread);
    return started;
}

bool lf_resolver_poll(lf_resolver_t *resolver, uint64_t now_ns, lf_udp_addresses_t *addresses)
{
    pthread_mutex_lock(&resolver->lock);
    if (resolver->stage == IDLE && now_ns >= resolver->answered_ns + LF_RESOLVER_FRESH_NS)
        resolver->stage = start_look_up(resolver) ? LOOKING : ANSWERED;
    if (resolver->stage == ANSWERED) {
        resolver->stage = IDLE;
        resolver->answered_ns = now_ns;
    }
    const bool fresh = resolver->stage == IDLE;
    *addresses = resolver->addresses;
    pthread_mutex_unlock(&resolver->lock);
    return fresh;
}

lf_status_t lf_resolver_open(const char *text, uint16_t default_port, lf_look_up_t *look_up,
                             bool may_be_unknown, lf_resolver_t **resolver_out, lf_error_t *error)
{
    lf_udp_addresses_t addresses = {0};
    const lf_status_t status = look_up(text, default_port, &addresses, error);
    if (status != LF_OK && !(status == LF_NOT_FOUND && may_be_unknown))
        return status;
    if (status != LF_OK)
        lf_log_warning("%s", error->text);
    lf_resolver_t *resolver = lf_alloc(sizeof *resolver);
    *resolver = (lf_resolver_t){lf_strdup(text), default_port, look_up, .failing = status != LF_OK,
                                .addresses = addresses};
    pthread_mutex_init(&resolver->lock, NULL);
    *resolver_out = resolver;
    return LF_OK;
}

void lf_resolver_close(lf_resolver_t *resolver)
{
    if (!resolver)
        return;
    pthread_mutex_lock(&resolver->lock);
    const bool looking = resolver->stage == LOOKING;
    resolver->closed = true;
    pthread_mutex_unlock(&resolver->lock);
    if (!looking)
        destroy(resolver);
}
