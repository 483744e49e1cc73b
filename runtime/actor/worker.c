// A worker gives its actors turns on one thread, and sleeps when none has work.
#include <czmq.h>
#include <poll.h>
#include <sys/eventfd.h>

#include "actor/internal.h"
#include "base/clock.h"
#include "base/signal_mask.h"

enum {
    THREAD_NAME_BYTES = 16, // the kernel's limit
};

// A waker sets WOKEN after it has made work, and the worker falls asleep only from AWAKE, which
// it sets before it looks for work. So no wake is lost, and only a sleeper costs a system call.
enum state {
    AWAKE,
    WOKEN,
    ASLEEP,
};

lf_worker_t *lf_worker_new(lf_system_t *system, int number)
{
    lf_worker_t *worker = lf_alloc(sizeof *worker);
    *worker = (lf_worker_t){.system = system, .number = number, .eventfd = -1};
    return worker;
}

void lf_worker_open(lf_worker_t *worker)
{
    worker->eventfd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    LF_ASSERT(worker->eventfd >= 0);
}

void lf_worker_free(lf_worker_t *worker)
{
    if (worker->eventfd >= 0)
        close(worker->eventfd);
    LF_ARRAY_FREE(&worker->actors);
    free(worker);
}

void lf_worker_wake(lf_worker_t *worker)
{
    if (atomic_exchange(&worker->state, WOKEN) == ASLEEP)
        eventfd_write(worker->eventfd, 1);
}

static bool has_timer_due(const lf_actor_t *actor)
{
    const uint64_t due_ns = lf_timers_next_ns(&actor->timers);
    return due_ns != LF_NEVER && due_ns <= lf_system_now(actor->system);
}

// All of it, before any actor of this worker takes new input. Otherwise timers could make mail
// faster than it is read, and the backlog would keep the sockets unread for good.
static void handle_waiting_mail(lf_actor_t *actor)
{
    for (size_t left = lf_mailbox_frames(actor); left && !lf_actor_is_paused(actor);) {
        const size_t frames = LF_MIN(left, LF_TURN_FRAMES);
        lf_actor_turn(actor, LF_SOURCE_MAIL, frames);
        left -= frames;
    }
}

// Gives each actor its turns. True if messages still wait.
static bool work(lf_worker_t *worker)
{
    LF_ARRAY_EACH (lf_actor_t *, item, &worker->actors) {
        lf_actor_t *actor = *item;
        if (lf_actor_is_paused(actor))
            continue;
        if (lf_actor_reads_sockets(actor))
            lf_actor_turn(actor, LF_SOURCE_DATAGRAMS, SIZE_MAX);
        handle_waiting_mail(actor);
        if (actor->watches.count)
            lf_watches_poll(actor);
        if (has_timer_due(actor))
            lf_actor_turn(actor, LF_SOURCE_TIMERS, LF_TURN_TIMERS);
    }
    LF_ARRAY_EACH (lf_actor_t *, actor, &worker->actors) {
        if (lf_mailbox_frames(*actor) && !lf_actor_is_paused(*actor))
            return true;
    }
    return false;
}

// Waits for a wake, a datagram, a watch, the first timer or `until_ns`. ppoll() counts in
// nanoseconds, where zmq_poll()'s milliseconds would make a tick late.
static void wait_for_work(lf_worker_t *worker, uint64_t until_ns)
{
    struct pollfd waits[1 + 2 * LF_ACTORS_MAX];
    nfds_t count = 0;
    waits[count++] = (struct pollfd){.fd = worker->eventfd, .events = POLLIN};
    LF_ARRAY_EACH (lf_actor_t *, item, &worker->actors) {
        const lf_actor_t *actor = *item;
        if (lf_actor_is_paused(actor))
            continue;
        until_ns = LF_MIN(until_ns, lf_timers_next_ns(&actor->timers));
        if (lf_actor_reads_sockets(actor))
            waits[count++] = (struct pollfd){.fd = actor->sockets.epoll, .events = POLLIN};
        if (actor->watches.count)
            waits[count++] = (struct pollfd){.fd = actor->watches.epoll, .events = POLLIN};
    }

    const uint64_t now_ns = lf_system_now(worker->system);
    if (until_ns <= now_ns)
        return;
    const struct timespec timeout = lf_timespec(until_ns - now_ns);
    if (ppoll(waits, count, until_ns == LF_NEVER ? NULL : &timeout, NULL) > 0 && waits[0].revents)
        eventfd_read(worker->eventfd, &(eventfd_t){0});
}

static void sleep_until(lf_worker_t *worker, uint64_t until_ns)
{
    if (atomic_compare_exchange_strong(&worker->state, &(int){AWAKE}, ASLEEP))
        wait_for_work(worker, until_ns);
    atomic_exchange(&worker->state, AWAKE);
}

void lf_worker_block(lf_worker_t *worker, int descriptor, short events, uint64_t limit_ns)
{
    struct pollfd waits[] = {{worker->eventfd, POLLIN, 0}, {descriptor, events, 0}};
    const struct timespec timeout = lf_timespec(limit_ns);
    atomic_store(&worker->state, ASLEEP);
    if (!atomic_load(&worker->system->woken))
        ppoll(waits, LF_COUNT(waits), limit_ns == LF_NEVER ? NULL : &timeout, NULL);
    atomic_store(&worker->state, AWAKE);
    if (waits[0].revents)
        eventfd_read(worker->eventfd, &(eventfd_t){0});
}

lf_run_result_t lf_worker_run_hosted(lf_worker_t *worker, uint64_t until_ns)
{
    for (;;) {
        const bool busy = work(worker);
        lf_run_result_t result;
        if (lf_system_take_result(worker->system, &result))
            return result;
        if (lf_system_now(worker->system) >= until_ns)
            return LF_RUN_ELAPSED;
        if (!busy)
            sleep_until(worker, until_ns);
    }
}

static void announce_exit(void *exited)
{
    sem_post(exited);
}

static void run_thread(zsock_t *pipe, void *argument)
{
    lf_worker_t *worker = argument;
    char name[THREAD_NAME_BYTES];
    snprintf(name, sizeof name, "%s", worker->actors.items[0]->name);
    pthread_setname_np(pthread_self(), name);

    // A zactor's thread is detached, and closes its pipe after zactor_destroy() returns. A key's
    // destructor runs later still, so it can stand in for a join.
    pthread_setspecific(worker->exit_key, &worker->exited);
    zsock_signal(pipe, 0);

    while (!atomic_load(&worker->quitting)) {
        if (!work(worker))
            sleep_until(worker, LF_NEVER);
    }
    free(zstr_recv(pipe)); // "$TERM"
}

// The worker inherits the mask, which leaves every signal to the host's thread.
void lf_worker_start(lf_worker_t *worker)
{
    const sigset_t mask = lf_signal_mask_block();
    sem_init(&worker->exited, 0, 0);
    const int failure = pthread_key_create(&worker->exit_key, announce_exit);
    LF_ASSERT(!failure);
    worker->thread = zactor_new(run_thread, worker);
    LF_ASSERT(worker->thread);
    lf_signal_mask_restore(&mask);
}

void lf_worker_stop(lf_worker_t *worker)
{
    if (!worker->thread)
        return;
    const sigset_t mask = lf_signal_mask_block();
    atomic_store(&worker->quitting, true);
    lf_worker_wake(worker);
    zactor_destroy(&worker->thread);
    while (sem_wait(&worker->exited) != 0)
        LF_ASSERT(errno == EINTR);
    sem_destroy(&worker->exited);
    pthread_key_delete(worker->exit_key);
    lf_signal_mask_restore(&mask);
}
