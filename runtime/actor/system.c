// The life of a system: wiring, starting, running and stopping.
#include <errno.h>
#include <sys/eventfd.h>
#include <sys/random.h>
#include <unistd.h>

#include "actor/internal.h"
#include "base/clock.h"

// It runs on while the machine is suspended, as a server's does.
#define LIVE_CLOCK CLOCK_BOOTTIME

enum {
    CONTEXT_DESCRIPTORS = 8, // libzmq's own
    MAILBOX_DESCRIPTORS = 2,
    WORKER_DESCRIPTORS = 3, // an eventfd, and the two ends of a zactor's pipe
};

uint64_t lf_system_now(const lf_system_t *system)
{
    return system->simulated ? system->virtual_ns : lf_clock_ns(LIVE_CLOCK) - system->origin_ns;
}

static lf_shard_mail_t *find_or_add_shard(lf_system_t *system, int number)
{
    LF_ARRAY_EACH (lf_shard_mail_t *, shard, &system->shards) {
        if ((*shard)->number == number)
            return *shard;
    }
    lf_shard_mail_t *shard = lf_alloc(sizeof *shard);
    shard->number = number;
    pthread_mutex_init(&shard->lock, NULL);
    LF_ARRAY_PUSH(&system->shards, shard);
    return shard;
}

static lf_worker_t *find_or_add_worker(lf_system_t *system, int number)
{
    LF_ARRAY_EACH (lf_worker_t *, worker, &system->workers) {
        if (number != LF_WORKER_OWN && (*worker)->number == number)
            return *worker;
    }
    lf_worker_t *worker = lf_worker_new(system, number);
    LF_ARRAY_PUSH(&system->workers, worker);
    return worker;
}

static lf_system_t *new_system(const lf_schema_t *schema, uint64_t seed)
{
    lf_system_t *system = lf_alloc(sizeof *system);
    system->schema = schema;
    system->scheduler.state = seed;
    system->seed = lf_random_u64(&system->scheduler);
    pthread_mutex_init(&system->handle_lock, NULL);
    system->host_worker = find_or_add_worker(system, LF_WORKER_HOST);

    lf_actor_t *host = system->actors[0] = lf_actor_new(system, "the host", 0);
    host->shard = find_or_add_shard(system, 0);
    host->worker = system->host_worker;
    return system;
}

lf_system_t *lf_system_new_live(const lf_schema_t *schema)
{
    uint64_t seed;
    while (getrandom(&seed, sizeof seed, 0) < 0)
        LF_ASSERT(errno == EINTR);
    lf_system_t *system = new_system(schema, seed);
    system->origin_ns = lf_clock_ns(LIVE_CLOCK);
    return system;
}

lf_system_t *lf_system_new_simulated(const lf_schema_t *schema, uint64_t seed)
{
    lf_system_t *system = new_system(schema, seed);
    system->simulated = true;
    return system;
}

// The number that makes an actor's random numbers and handles differ from another's. Observers are
// numbered separately, so that adding one changes no other actor's.
static uint64_t next_ordinal(const lf_system_t *system, bool observer)
{
    uint64_t ordinal = observer ? LF_ADDRESS_COUNT : 1;
    for (size_t id = 1; id <= system->actor_count; id++)
        ordinal += system->actors[id]->observer == observer;
    return ordinal;
}

lf_actor_t *lf_system_add(lf_system_t *system, const lf_actor_options_t *options)
{
    LF_ASSERT(!system->started && system->actor_count < LF_ACTORS_MAX);
    lf_actor_t *actor =
        lf_actor_new(system, options->name, next_ordinal(system, options->observer));
    actor->observer = options->observer;
    actor->shard = find_or_add_shard(system, options->shard);
    actor->worker =
        find_or_add_worker(system, system->simulated ? LF_WORKER_HOST : options->worker);
    LF_ARRAY_PUSH(&actor->worker->actors, actor);
    actor->address.id = (uint8_t)++system->actor_count;
    system->actors[actor->address.id] = actor;
    return actor;
}

// czmq aborts when it cannot open a socket, so this tries for as many descriptors beforehand.
static lf_status_t check_descriptors(const lf_system_t *system, lf_error_t *error)
{
    const size_t needed = CONTEXT_DESCRIPTORS + MAILBOX_DESCRIPTORS * system->actor_count +
                          WORKER_DESCRIPTORS * system->workers.count;
    int *descriptors = lf_alloc_array(needed, sizeof *descriptors);
    size_t opened = 0;
    while (opened < needed && (descriptors[opened] = eventfd(0, EFD_CLOEXEC)) >= 0)
        opened++;
    lf_status_t status = LF_OK;
    if (opened < needed)
        status = lf_fail(error, LF_SYSTEM, "cannot start the actors: %s; see 'ulimit -n'",
                         strerror(errno));
    while (opened)
        close(descriptors[--opened]);
    free(descriptors);
    return status;
}

lf_status_t lf_system_start(lf_system_t *system, lf_error_t *error)
{
    LF_ASSERT(!system->started);
    const lf_status_t status = check_descriptors(system, error);
    if (status != LF_OK)
        return status;
    for (size_t id = 1; id <= system->actor_count; id++)
        lf_mailbox_open(system->actors[id]);
    LF_ARRAY_EACH (lf_worker_t *, worker, &system->workers)
        lf_worker_open(*worker);

    system->started = true;
    lf_outbox_flush(lf_system_host(system));
    for (size_t id = 1; id <= system->actor_count; id++) {
        lf_actor_t *actor = system->actors[id];
        LF_ASSERT(actor->behaviour);
        if (actor->behaviour->start)
            actor->behaviour->start(actor->state);
        lf_outbox_flush(actor);
    }

    system->threaded = !system->simulated;
    LF_ARRAY_EACH (lf_worker_t *, worker, &system->workers) {
        if (*worker != system->host_worker)
            lf_worker_start(*worker);
    }
    return LF_OK;
}

uint64_t lf_system_origin(const lf_system_t *system)
{
    return system->origin_ns;
}

void lf_system_set_origin(lf_system_t *system, uint64_t origin_ns)
{
    LF_ASSERT(!system->started && !system->simulated);
    system->origin_ns = origin_ns;
}

lf_actor_t *lf_system_host(lf_system_t *system)
{
    return system->actors[0];
}

void lf_system_flush_hosted(lf_system_t *system, bool observers)
{
    LF_ARRAY_EACH (lf_actor_t *, actor, &system->host_worker->actors) {
        if ((*actor)->observer == observers)
            lf_outbox_flush(*actor);
    }
}

void lf_system_flush(lf_system_t *system)
{
    LF_ASSERT(system->started);
    lf_outbox_flush(lf_system_host(system));
    lf_system_flush_hosted(system, false);
    // A simulation posts the observers' messages only when it is idle, or a seeded step would
    // handle them.
    if (!system->simulated)
        lf_system_flush_hosted(system, true);
}

lf_run_result_t lf_system_run(lf_system_t *system, uint64_t duration_ns)
{
    lf_system_flush(system);
    const uint64_t until_ns = lf_time_after(lf_system_now(system), duration_ns);
    return system->simulated ? lf_simulation_run(system, until_ns)
                             : lf_worker_run_hosted(system->host_worker, until_ns);
}

void lf_system_wake(lf_system_t *system)
{
    atomic_store(&system->ever_woken, true);
    atomic_store(&system->woken, true);
    lf_worker_wake(system->host_worker);
}

bool lf_system_take_result(lf_system_t *system, lf_run_result_t *result)
{
    if (atomic_exchange(&system->woken, false)) {
        *result = LF_RUN_WOKEN;
        return true;
    }
    if (!atomic_load(&system->runs_ended))
        return false;
    atomic_fetch_sub(&system->runs_ended, 1);
    *result = LF_RUN_OVER;
    return true;
}

// A closed socket discards its frames unseen, and with them their references to handles.
static void drain(lf_system_t *system)
{
    lf_system_flush(system);
    lf_system_flush_hosted(system, true);
    for (bool delivered = true; delivered;) {
        delivered = false;
        for (size_t id = 1; id <= system->actor_count; id++) {
            if (lf_mailbox_frames(system->actors[id])) {
                lf_actor_turn(system->actors[id], LF_SOURCE_MAIL, LF_TURN_FRAMES);
                delivered = true;
            }
        }
    }
}

static void stop(lf_system_t *system)
{
    LF_ARRAY_EACH (lf_worker_t *, worker, &system->workers)
        lf_worker_stop(*worker);
    system->threaded = false;
    if (system->started)
        drain(system);
    for (size_t id = system->actor_count + 1; id-- > 0;)
        lf_actor_stop(system->actors[id]);
}

size_t lf_system_destroy(lf_system_t *system)
{
    if (!system)
        return 0;
    stop(system);
    const size_t leaked = lf_handles_free(system);

    for (size_t id = 0; id <= system->actor_count; id++)
        lf_actor_free(system->actors[id]);
    LF_ARRAY_EACH (lf_worker_t *, worker, &system->workers)
        lf_worker_free(*worker);
    LF_ARRAY_EACH (lf_shard_mail_t *, shard, &system->shards) {
        pthread_mutex_destroy(&(*shard)->lock);
        free(*shard);
    }
    LF_ARRAY_FREE(&system->workers);
    LF_ARRAY_FREE(&system->shards);
    lf_map_free(&system->ports);
    pthread_mutex_destroy(&system->handle_lock);
    free(system);
    return leaked;
}

size_t lf_system_actor_count(const lf_system_t *system)
{
    return system->actor_count;
}

lf_actor_stats_t lf_system_actor_stats(const lf_system_t *system, size_t index)
{
    LF_ASSERT(index < system->actor_count);
    const lf_actor_t *actor = system->actors[index + 1];
    const uint64_t handled = atomic_load(&actor->mailbox.messages_handled);
    const uint64_t posted = atomic_load(&actor->mailbox.messages_posted);
    return (lf_actor_stats_t){.name = actor->name, .handled = handled, .queued = posted - handled};
}
