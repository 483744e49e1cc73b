// Batching: an actor fills a frame for each receiver, and posts them all at the end of its turn.
#include "actor/internal.h"

enum {
    // With libzmq's header, this fills the largest of jemalloc's small size classes.
    FRAME_BYTES = 14272,
};

static void post(lf_actor_t *receiver, lf_outbox_t *outbox)
{
    const size_t size = outbox->at - outbox->bytes;
    lf_mailbox_post(receiver, outbox->bytes, size, outbox->messages);
    if (size > FRAME_BYTES) {
        free(outbox->bytes);
        outbox->bytes = NULL;
    }
    *outbox = (lf_outbox_t){.bytes = outbox->bytes};
}

// One hold of the lock gives causal order: whatever a receiver does about one of these frames, it
// cannot post within the shard until all the others are in their mailboxes.
static void post_to_shard(lf_actor_t *actor, lf_shard_mail_t *shard)
{
    pthread_mutex_lock(&shard->lock);
    for (size_t i = 0; i < actor->begun_count; i++) {
        lf_actor_t *receiver = actor->system->actors[actor->begun[i]];
        if (receiver->shard == shard)
            post(receiver, &actor->outboxes[actor->begun[i]]);
    }
    pthread_mutex_unlock(&shard->lock);
}

void lf_outbox_flush(lf_actor_t *actor)
{
    if (!actor->begun_count)
        return;

    // Its own shard first, so that no reply from another shard overtakes what was sent at home.
    lf_actor_t *const *actors = actor->system->actors;
    post_to_shard(actor, actor->shard);
    for (size_t i = 0; i < actor->begun_count; i++) {
        if (actor->outboxes[actor->begun[i]].messages)
            post_to_shard(actor, actors[actor->begun[i]]->shard);
    }
    for (size_t i = 0; i < actor->begun_count; i++)
        lf_worker_wake(actors[actor->begun[i]]->worker);
    actor->begun_count = 0;
}

static void begin_frame(lf_actor_t *actor, lf_address_t to)
{
    lf_outbox_t *outbox = &actor->outboxes[to.id];
    if (!outbox->bytes)
        outbox->bytes = lf_realloc_array(NULL, FRAME_BYTES, 1);
    outbox->bytes[0] = LF_TAG_SENDER;
    memcpy(outbox->bytes + 1, &(uint32_t){actor->address.id}, sizeof(uint32_t));
    outbox->at = outbox->bytes + LF_FIXED32_FIELD_BYTES;
    outbox->room = FRAME_BYTES - LF_FIXED32_FIELD_BYTES;
    actor->begun[actor->begun_count++] = to.id;
}

static void grow(lf_outbox_t *outbox, size_t size)
{
    const size_t used = outbox->at - outbox->bytes;
    outbox->room = used + size;
    outbox->bytes = lf_realloc_array(outbox->bytes, used + outbox->room, 1);
    outbox->at = outbox->bytes + used;
}

void lf_outbox_make_room(lf_actor_t *actor, lf_address_t to, size_t size)
{
    LF_ASSERT(to.id && to.id <= actor->system->actor_count);
    lf_outbox_t *outbox = &actor->outboxes[to.id];

    // Without threads a full frame grows, so what goes to an observer never cuts another's frame.
    // So does a recorded actor's, since nothing of a step may leave before the step is on record.
    if (outbox->messages && actor->system->threaded && !actor->interceptor)
        lf_outbox_flush(actor);
    if (!outbox->messages)
        begin_frame(actor, to);
    if (outbox->room < size)
        grow(outbox, size);
}
