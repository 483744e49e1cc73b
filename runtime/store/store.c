#include "store/store.h"

#include <errno.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <sys/queue.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/duration.h"
#include "base/signal_mask.h"
#include "store/database.h"

typedef struct ticket {
    lf_store_request_t request; // first, so that each is the other
    _Atomic int holders;        // its maker, and the thread
    _Atomic bool is_answered;   // orders what the thread wrote before what the caller reads
    int bell;                   // or -1
    STAILQ_ENTRY(ticket) in_queue;
} ticket_t;

struct lf_store {
    pthread_mutex_t database_lock;
    lf_database_t database;

    pthread_mutex_t lock; // of the rest; never held over a wait for the disk
    pthread_cond_t has_news;
    STAILQ_HEAD(, ticket) queue;
    pthread_t thread;
    bool has_thread, is_closing;
};

lf_store_t *lf_store_new(const char *path)
{
    lf_store_t *store = lf_alloc(sizeof *store);
    store->database.path = path ? lf_strdup(path) : NULL;
    pthread_mutex_init(&store->database_lock, NULL);
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->has_news, NULL);
    STAILQ_INIT(&store->queue);
    return store;
}

void lf_store_free(lf_store_t *store)
{
    if (!store)
        return;
    // One wait for a lock, and not one for each request.
    store->database.patience_ns = lf_clock_ns(CLOCK_MONOTONIC) + LF_STORE_LOCK_SECONDS * LF_SECOND;
    pthread_mutex_lock(&store->lock);
    store->is_closing = true;
    pthread_cond_signal(&store->has_news);
    pthread_mutex_unlock(&store->lock);
    if (store->has_thread)
        pthread_join(store->thread, NULL);
    lf_database_close(&store->database);
    pthread_cond_destroy(&store->has_news);
    pthread_mutex_destroy(&store->lock);
    pthread_mutex_destroy(&store->database_lock);
    free(store->database.path);
    free(store);
}

lf_store_request_t *lf_store_request_new(const char *server, const char *owner, const char *key)
{
    ticket_t *ticket = lf_alloc(sizeof *ticket);
    ticket->request = (lf_store_request_t){
        .server = lf_strdup(server), .owner = lf_strdup(owner), .key = lf_strdup(key)};
    ticket->holders = 1;
    ticket->bell = -1;
    return &ticket->request;
}

void lf_store_request_free(lf_store_request_t *request)
{
    ticket_t *ticket = (ticket_t *)request;
    if (!ticket || --ticket->holders)
        return;
    if (ticket->bell >= 0)
        close(ticket->bell);
    lf_writer_free(&request->value);
    lf_writer_free(&request->found);
    free(request->server);
    free(request->owner);
    free(request->key);
    free(ticket);
}

void lf_store_answer(lf_store_t *store, lf_store_request_t *request)
{
    pthread_mutex_lock(&store->database_lock);
    lf_database_answer(&store->database, request);
    pthread_mutex_unlock(&store->database_lock);
}

lf_status_t lf_store_check(lf_store_t *store, lf_error_t *error)
{
    lf_store_request_t *request = lf_store_request_new("", "", "");
    lf_store_answer(store, request);
    const lf_status_t status = request->status;
    if (status != LF_OK)
        *error = request->error;
    lf_store_request_free(request);
    return status;
}

// NULL once the store is closing, and none is left.
static ticket_t *take_next(lf_store_t *store)
{
    pthread_mutex_lock(&store->lock);
    while (STAILQ_EMPTY(&store->queue) && !store->is_closing)
        pthread_cond_wait(&store->has_news, &store->lock);
    ticket_t *ticket = STAILQ_FIRST(&store->queue);
    if (ticket)
        STAILQ_REMOVE_HEAD(&store->queue, in_queue);
    pthread_mutex_unlock(&store->lock);
    return ticket;
}

static void *serve(void *store)
{
    pthread_setname_np(pthread_self(), "store");
    for (ticket_t *ticket; (ticket = take_next(store));) {
        lf_store_answer(store, &ticket->request);
        ticket->is_answered = true;
        eventfd_write(ticket->bell, 1);
        lf_store_request_free(&ticket->request);
    }
    return NULL;
}

int lf_store_submit(lf_store_t *store, lf_store_request_t *request)
{
    ticket_t *ticket = (ticket_t *)request;
    if (ticket->bell < 0)
        ticket->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (ticket->bell < 0)
        return -1;
    pthread_mutex_lock(&store->lock);
    int failure = 0;
    if (!store->has_thread) {
        const sigset_t mask = lf_signal_mask_block();
        failure = pthread_create(&store->thread, NULL, serve, store);
        lf_signal_mask_restore(&mask);
        store->has_thread = !failure;
    }
    if (!failure) {
        ticket->holders++;
        ticket->is_answered = false;
        STAILQ_INSERT_TAIL(&store->queue, ticket, in_queue);
        pthread_cond_signal(&store->has_news);
    }
    pthread_mutex_unlock(&store->lock);
    errno = failure;
    return failure ? -1 : ticket->bell;
}

bool lf_store_take_answer(lf_store_request_t *request)
{
    ticket_t *ticket = (ticket_t *)request;
    return eventfd_read(ticket->bell, &(eventfd_t){0}) == 0 && ticket->is_answered;
}
