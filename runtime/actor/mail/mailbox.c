// Mailboxes. czmq opens and closes the sockets; frames go through libzmq directly.
#include <czmq.h>

#include "actor/internal.h"
#include "base/signal_mask.h"

static zsock_t *new_end(void)
{
    zsock_t *end = zsock_new(ZMQ_PAIR);
    // With a high-water mark, two actors that send to each other can deadlock.
    zsock_set_sndhwm(end, 0);
    zsock_set_rcvhwm(end, 0);
    return end;
}

void lf_mailbox_open(lf_actor_t *actor)
{
    zsys_handler_set(NULL); // Signals are the host's.
    lf_mailbox_t *mailbox = &actor->mailbox;
    mailbox->receiving_end = new_end();
    mailbox->sending_end = new_end();

    // The name is needed only to connect. Unbinding frees it at once, where closing does so later.
    char name[64];
    snprintf(name, sizeof name, "inproc://landfall-%p", (void *)mailbox);
    const sigset_t mask = lf_signal_mask_block();
    const bool connected = zsock_bind(mailbox->receiving_end, "%s", name) == 0 &&
                           zsock_connect(mailbox->sending_end, "%s", name) == 0 &&
                           zsock_unbind(mailbox->receiving_end, "%s", name) == 0;
    lf_signal_mask_restore(&mask);
    LF_ASSERT(connected);

    mailbox->receiving_socket = zsock_resolve(mailbox->receiving_end);
    mailbox->sending_socket = zsock_resolve(mailbox->sending_end);
}

void lf_mailbox_close(lf_actor_t *actor)
{
    zsock_destroy(&actor->mailbox.sending_end);
    zsock_destroy(&actor->mailbox.receiving_end);
}

// For a count that has one writer at a time, which spares a locked instruction.
static void raise_count(_Atomic uint64_t *count, uint64_t amount)
{
    atomic_store_explicit(count, atomic_load_explicit(count, memory_order_relaxed) + amount,
                          memory_order_release);
}

void lf_mailbox_post(lf_actor_t *receiver, const uint8_t *frame, size_t size, size_t messages)
{
    lf_mailbox_t *mailbox = &receiver->mailbox;
    zmq_msg_t copy;
    const int failure = zmq_msg_init_size(&copy, size);
    LF_ASSERT(!failure);
    memcpy(zmq_msg_data(&copy), frame, size);
    while (zmq_msg_send(&copy, mailbox->sending_socket, ZMQ_DONTWAIT) < 0)
        LF_ASSERT(zmq_errno() == EINTR);
    if (!receiver->observer)
        atomic_fetch_add(&receiver->shard->backlog_bytes, size);
    raise_count(&mailbox->messages_posted, messages);
    raise_count(&mailbox->frames_posted, 1);
}

static void lower_backlog(lf_actor_t *actor, size_t bytes)
{
    const size_t before = atomic_fetch_sub(&actor->shard->backlog_bytes, bytes);
    if (before <= LF_SHARD_BACKLOG_BYTES || before - bytes > LF_SHARD_BACKLOG_BYTES)
        return;

    // Workers may have gone to sleep without their sockets.
    const lf_system_t *system = actor->system;
    for (size_t id = 1; id <= system->actor_count; id++) {
        if (system->actors[id]->shard == actor->shard)
            lf_worker_wake(system->actors[id]->worker);
    }
}

void lf_mailbox_deliver(lf_actor_t *actor, size_t max_frames)
{
    lf_mailbox_t *mailbox = &actor->mailbox;
    const size_t waiting = lf_mailbox_frames(actor);
    size_t bytes = 0;
    zmq_msg_t frame;
    zmq_msg_init(&frame);
    for (size_t left = LF_MIN(waiting, max_frames); left; left--) {
        int size;
        while ((size = zmq_msg_recv(&frame, mailbox->receiving_socket, ZMQ_DONTWAIT)) < 0)
            LF_ASSERT(zmq_errno() == EINTR);
        mailbox->frames_taken++;
        bytes += size;
        lf_frame_deliver(actor, zmq_msg_data(&frame), size);
        atomic_store_explicit(&mailbox->messages_handled, actor->cursor.taken,
                              memory_order_release);
    }
    zmq_msg_close(&frame);
    if (!actor->observer)
        lower_backlog(actor, bytes);
}

#ifdef __SANITIZE_THREAD__
// libzmq hands a closed socket to its reaper thread through a lock-free queue that the sanitizer
// cannot see into. This hides no race on our memory: no handler runs inside libzmq, and a frame is
// copied here, not by zmq_send().
const char *__tsan_default_suppressions(void);
const char *__tsan_default_suppressions(void)
{
    return "race:libzmq.so\n";
}
#endif
