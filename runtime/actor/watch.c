#include "actor/watch.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "actor/internal.h"

enum {
    TURN_WATCHES = 64,
};

bool lf_watch_start(lf_watch_t *watch, lf_timer_t *timer, int descriptor, short events)
{
    lf_watches_t *watches = &timer->actor->watches;
    LF_ASSERT(!watch->timer && !timer->actor->system->simulated);
    if (watches->epoll < 0)
        watches->epoll = epoll_create1(EPOLL_CLOEXEC);
    const int copy = watches->epoll < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    if (copy < 0)
        return false;
    // poll() and epoll number their events alike.
    struct epoll_event event = {.events = (uint32_t)events | EPOLLONESHOT, .data.ptr = timer};
    if (epoll_ctl(watches->epoll, EPOLL_CTL_ADD, copy, &event) != 0) {
        close(copy);
        return false;
    }
    *watch = (lf_watch_t){timer, copy};
    watches->count++;
    return true;
}

void lf_watch_stop(lf_watch_t *watch)
{
    if (!watch->timer)
        return;
    lf_watches_t *watches = &watch->timer->actor->watches;
    epoll_ctl(watches->epoll, EPOLL_CTL_DEL, watch->descriptor, NULL);
    close(watch->descriptor);
    watches->count--;
    *watch = (lf_watch_t){0};
}

void lf_watches_poll(lf_actor_t *actor)
{
    struct epoll_event events[TURN_WATCHES];
    const int count = epoll_wait(actor->watches.epoll, events, TURN_WATCHES, 0);
    for (int i = 0; i < count; i++)
        lf_timer_after(events[i].data.ptr, 0);
}

void lf_watches_free(lf_actor_t *actor)
{
    LF_ASSERT(!actor->watches.count);
    if (actor->watches.epoll >= 0)
        close(actor->watches.epoll);
}

void lf_watch_block(lf_actor_t *actor, int descriptor, short events, uint64_t limit_ns)
{
    lf_worker_block(actor->system->host_worker, descriptor, events, limit_ns);
}

// A terminal sends Ctrl-C to a child too, which may end before our handler has run.
bool lf_actor_is_interrupted(const lf_actor_t *actor)
{
    sigset_t pending;
    return (sigpending(&pending) == 0 && sigismember(&pending, SIGINT)) ||
           atomic_load(&actor->system->ever_woken);
}
