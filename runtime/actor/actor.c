#include "actor/internal.h"

enum {
    HANDLE_SERIAL_BITS = 48,
};

lf_actor_t *lf_actor_new(lf_system_t *system, const char *name, uint64_t ordinal)
{
    lf_actor_t *actor = lf_alloc(sizeof *actor);
    actor->system = system;
    actor->name = lf_strdup(name);
    actor->random.state = lf_random_u64(&(lf_random_t){system->seed + ordinal});
    actor->last_handle = ordinal << HANDLE_SERIAL_BITS;
    actor->flat_memory = lf_alloc(system->schema->flat_memory_bytes);
    actor->sockets.epoll = actor->watches.epoll = -1;
    return actor;
}

void lf_actor_become(lf_actor_t *actor, const lf_behaviour_t *behaviour, void *state)
{
    LF_ASSERT(!actor->behaviour && behaviour->receive);
    actor->behaviour = behaviour;
    actor->state = state;
}

void lf_actor_stop(lf_actor_t *actor)
{
    lf_timers_clear(&actor->timers);
    if (actor->behaviour && actor->behaviour->stop)
        actor->behaviour->stop(actor->state);
    lf_sockets_free(actor);
    lf_watches_free(actor);
}

void lf_actor_free(lf_actor_t *actor)
{
    lf_mailbox_close(actor);
    for (size_t i = 0; i < LF_COUNT(actor->outboxes); i++)
        free(actor->outboxes[i].bytes);
    LF_ARRAY_FREE(&actor->timers.heap);
    lf_arena_free(&actor->unpacking);
    lf_arena_free(&actor->packing);
    free(actor->flat_memory);
    free(actor->name);
    free(actor);
}

void lf_actor_turn(lf_actor_t *actor, lf_source_t source, size_t limit)
{
    actor->in_turn = true;
    if (source == LF_SOURCE_MAIL)
        lf_mailbox_deliver(actor, limit);
    else if (source == LF_SOURCE_TIMERS)
        lf_timers_fire(actor, limit);
    else
        lf_network_of(actor)->deliver(actor, limit);
    actor->in_turn = false;
    lf_outbox_flush(actor);
}

bool lf_actor_reads_sockets(const lf_actor_t *actor)
{
    return actor->sockets.open.count && !lf_shard_is_overloaded(actor->shard);
}

lf_address_t lf_actor_address(const lf_actor_t *actor)
{
    return actor->address;
}

lf_address_t lf_actor_sender(const lf_actor_t *actor)
{
    return actor->sender;
}

uint64_t lf_actor_now(lf_actor_t *actor)
{
    if (actor->cursor.now_ns == LF_NEVER || !actor->in_turn)
        actor->cursor.now_ns = lf_system_now(actor->system);
    return actor->cursor.now_ns;
}

lf_random_t *lf_actor_random(lf_actor_t *actor)
{
    return &actor->random;
}

void lf_actor_end_run(lf_actor_t *actor)
{
    atomic_fetch_add(&actor->system->runs_ended, 1);
    lf_worker_wake(actor->system->host_worker);
}

void lf_actor_pause(lf_actor_t *actor)
{
    atomic_store(&actor->paused, true);
}

void lf_actor_resume(lf_actor_t *actor)
{
    atomic_store(&actor->paused, false);
    lf_worker_wake(actor->worker);
}

void lf_actor_tap(lf_actor_t *actor, lf_tap_t *tap, void *context)
{
    LF_ASSERT(!actor->system->threaded);
    actor->tap = tap;
    actor->tap_context = context;
}
