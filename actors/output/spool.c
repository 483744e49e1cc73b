#include "output/spool.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/queue.h>

#include "base/alloc.h"
#include "base/assert.h"
#include "base/clock.h"
#include "base/log.h"

// A wait looks this often at whether the run is stopping.
#define LOOK_EVERY_NS (50 * LF_MILLISECOND)
#define BRIEFLY_NS LF_SECOND

#define STALLED "its reader, or its disk, has stalled"
#define BEHIND "its reader, or its disk, does not keep up"

// Whole writes. A pipe takes PIPE_BUF bytes at once, so no other writer's land inside a line.
typedef struct block {
    STAILQ_ENTRY(block) link;
    size_t size, capacity;
    uint8_t bytes[];
} block_t;

struct lf_spool {
    lf_sink_t sink;
    lf_spool_kind_t kind;
    lf_spool_policy_t policy;
    char *name;
    lf_destination_t destination; // the thread's
    pthread_t thread;

    pthread_mutex_t lock; // for all below; never held while writing or logging
    pthread_cond_t work, progress;
    STAILQ_HEAD(, block) blocks;
    block_t *last, *spare;
    size_t size;          // with the block that is being written
    uint64_t taken;       // bytes, so far
    uint64_t progress_ns; // when the reader last took something, or had nothing to take
    uint64_t lost_lines;  // that have not been logged
    bool is_released, is_ending, is_closing, is_closed;
    bool has_failed; // it takes no more
    bool has_lost, has_logged_failure;
    bool is_abandoned; // by its owner, so the thread frees it if it ever returns
};

static void free_spool(lf_spool_t *self)
{
    for (block_t *block = STAILQ_FIRST(&self->blocks), *next; block; block = next) {
        next = STAILQ_NEXT(block, link);
        free(block);
    }
    free(self->spare);
    pthread_cond_destroy(&self->work);
    pthread_cond_destroy(&self->progress);
    pthread_mutex_destroy(&self->lock);
    free(self->name);
    free(self);
}

// ---- Losses. Logging may write to this very queue, so these let go of the lock meanwhile.

static void fail(lf_spool_t *self, const char *cause, bool for_good)
{
    const bool is_news = !self->has_logged_failure && !self->is_abandoned;
    self->has_lost = self->has_logged_failure = true;
    self->has_failed |= for_good;
    pthread_cond_broadcast(&self->progress);
    if (!is_news || !cause)
        return;
    pthread_mutex_unlock(&self->lock);
    lf_log_error("cannot write %s: %s%s", self->name, cause, for_good ? "; the rest is lost" : "");
    pthread_mutex_lock(&self->lock);
}

static void log_lost_lines(lf_spool_t *self)
{
    const uint64_t count = self->lost_lines;
    self->lost_lines = 0;
    if (self->is_abandoned)
        return;
    pthread_mutex_unlock(&self->lock);
    lf_log_error("lines are missing from %s, %" PRIu64 " of them: " BEHIND, self->name, count);
    pthread_mutex_lock(&self->lock);
}

// ---- The thread

// The first write is what replaces an earlier file, so a file gets a block whole. A pipe gets it in
// parts, by which a slow reader shows that it is alive.
static int write_block(lf_spool_t *self, const block_t *block)
{
    const mode_t mode = self->destination.facts.st_mode;
    const size_t part = mode && !S_ISREG(mode) ? PIPE_BUF : block->size;
    int cause = 0;
    for (size_t at = 0; at < block->size && !cause && !self->is_abandoned; at += part) {
        pthread_mutex_unlock(&self->lock);
        if (!lf_destination_write(&self->destination, block->bytes + at,
                                  LF_MIN(part, block->size - at)))
            cause = errno;
        pthread_mutex_lock(&self->lock);
        self->progress_ns = lf_clock_ns(CLOCK_MONOTONIC);
    }
    return cause;
}

// False if the destination is of no more use.
static bool write_first_block(lf_spool_t *self)
{
    block_t *block = STAILQ_FIRST(&self->blocks);
    STAILQ_REMOVE_HEAD(&self->blocks, link);
    if (block == self->last)
        self->last = NULL;
    const int cause = write_block(self, block);

    // A reader such as `head` has all that it wants, which ends the run and is no error to log.
    const bool is_stream = self->kind == LF_SPOOL_STREAM;
    const bool reader_left = is_stream && cause == EPIPE;
    const bool is_over = cause && (reader_left || !is_stream);
    if (cause)
        fail(self, reader_left ? NULL : strerrordesc_np(cause), is_over);
    if (reader_left && self->policy.on_closed_pipe)
        self->policy.on_closed_pipe();
    while (self->lost_lines && self->size - block->size <= self->policy.max_bytes / 2)
        log_lost_lines(self);

    self->size -= block->size;
    if (!self->spare && block->capacity == PIPE_BUF)
        self->spare = block;
    else
        free(block);
    pthread_cond_broadcast(&self->progress);
    return !is_over;
}

static void *run_thread(void *argument)
{
    lf_spool_t *self = argument;
    pthread_setname_np(pthread_self(), "output");
    pthread_mutex_lock(&self->lock);
    for (bool is_usable = true; is_usable && !self->is_abandoned;) {
        if (self->is_released && self->size)
            is_usable = write_first_block(self);
        else if (self->is_ending)
            break;
        else
            pthread_cond_wait(&self->work, &self->lock);
    }
    self->is_closing = true;
    pthread_mutex_unlock(&self->lock);
    const int cause = lf_destination_close(&self->destination) ? 0 : errno;

    pthread_mutex_lock(&self->lock);
    if (cause)
        fail(self, strerrordesc_np(cause), true);
    self->is_closed = true;
    pthread_cond_broadcast(&self->progress);
    const bool is_abandoned = self->is_abandoned;
    pthread_mutex_unlock(&self->lock);
    if (is_abandoned)
        free_spool(self);
    return NULL;
}

// ---- Waiting for the reader

static void wait_until(lf_spool_t *self, uint64_t time_ns)
{
    const struct timespec until = lf_timespec(time_ns);
    pthread_cond_clockwait(&self->progress, &self->lock, CLOCK_MONOTONIC, &until);
}

// Waits a little. False, at once, if the reader has stalled.
static bool wait_for_reader(lf_spool_t *self)
{
    const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC);
    const bool is_patient =
        self->kind == LF_SPOOL_STREAM && !(self->policy.is_stopping && self->policy.is_stopping());
    if (!is_patient && now_ns - self->progress_ns > self->policy.stall_ns)
        return false;
    wait_until(self, now_ns + LOOK_EVERY_NS);

    // If this process was suspended, as by Ctrl-Z, the silence was not the reader's.
    const uint64_t woken_ns = lf_clock_ns(CLOCK_MONOTONIC);
    if (woken_ns - now_ns > BRIEFLY_NS)
        self->progress_ns = woken_ns;
    return true;
}

// ---- Filling

static bool is_full(const lf_spool_t *self)
{
    return self->size >= self->policy.max_bytes;
}

static void add(lf_spool_t *self, const void *bytes, size_t size)
{
    block_t *block = self->last;
    if (!block || block->size + size > block->capacity) {
        const size_t capacity = LF_MAX(size, PIPE_BUF);
        const bool reuses = self->spare && capacity == PIPE_BUF;
        block = self->last = reuses ? self->spare : lf_alloc(sizeof *block + capacity);
        self->spare = reuses ? NULL : self->spare;
        *block = (block_t){.capacity = capacity};
        STAILQ_INSERT_TAIL(&self->blocks, block, link);
    }
    memcpy(block->bytes + block->size, bytes, size);
    block->size += size;
    if (!self->size)
        self->progress_ns = lf_clock_ns(CLOCK_MONOTONIC);
    self->size += size;
    self->taken += size;
}

static bool write_to_spool(lf_sink_t *sink, const void *bytes, size_t size)
{
    lf_spool_t *self = LF_CONTAINER_OF(sink, lf_spool_t, sink);
    const bool is_own_report = pthread_equal(pthread_self(), self->thread);
    pthread_mutex_lock(&self->lock);
    const bool waits = self->policy.simulated && self->is_released && !is_own_report;
    while (waits && is_full(self) && !self->has_failed && wait_for_reader(self))
        continue;

    // Lines are lost until half the queue is free again, which makes one gap of many.
    if (self->has_failed || !size) {
    } else if (is_own_report || (!is_full(self) && !self->lost_lines)) {
        add(self, bytes, size);
    } else if (self->kind == LF_SPOOL_FILE) {
        fail(self, waits ? STALLED : BEHIND, true);
    } else {
        self->lost_lines++;
        self->has_lost = true;
    }
    const bool is_usable = !self->has_failed;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_signal(&self->work);
    return is_usable;
}

static lf_sink_counts_t count_spool(lf_sink_t *sink)
{
    lf_spool_t *self = LF_CONTAINER_OF(sink, lf_spool_t, sink);
    pthread_mutex_lock(&self->lock);
    const lf_sink_counts_t counts = {self->taken, self->taken - self->size};
    pthread_mutex_unlock(&self->lock);
    return counts;
}

// ---- Its life

// Signals are the host's. With them blocked, a closed pipe or a limit on size is a plain error.
static void start_thread(lf_spool_t *self)
{
    sigset_t all, earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &earlier);
    const int failure = pthread_create(&self->thread, NULL, run_thread, self);
    LF_ASSERT(!failure);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
}

lf_spool_t *lf_spool_new(const lf_destination_t *destination, lf_spool_kind_t kind,
                         const lf_spool_policy_t *policy)
{
    lf_spool_t *self = lf_alloc(sizeof *self);
    *self = (lf_spool_t){.sink = {write_to_spool, count_spool},
                         .kind = kind,
                         .policy = *policy,
                         .name = lf_strdup(destination->name),
                         .destination = *destination};
    if (!policy->max_bytes)
        self->policy.max_bytes = LF_SPOOL_MAX_BYTES;
    if (!policy->stall_ns)
        self->policy.stall_ns = LF_SPOOL_STALL_SECONDS * LF_SECOND;
    STAILQ_INIT(&self->blocks);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->work, NULL);
    pthread_cond_init(&self->progress, NULL);
    pthread_mutex_lock(&self->lock); // The thread reads its own id.
    start_thread(self);
    pthread_mutex_unlock(&self->lock);
    return self;
}

lf_sink_t *lf_spool_sink(lf_spool_t *self)
{
    return &self->sink;
}

void lf_spool_release(lf_spool_t *self)
{
    pthread_mutex_lock(&self->lock);
    if (!self->is_released)
        self->progress_ns = lf_clock_ns(CLOCK_MONOTONIC);
    self->is_released = true;
    pthread_cond_signal(&self->work);
    pthread_mutex_unlock(&self->lock);
}

void lf_spool_end(lf_spool_t *self)
{
    pthread_mutex_lock(&self->lock);
    if (!self->is_ending && !self->has_failed) // Its reader gets the whole time afresh.
        self->progress_ns = lf_clock_ns(CLOCK_MONOTONIC);
    self->is_ending = true;
    pthread_cond_signal(&self->work);
    pthread_mutex_unlock(&self->lock);
}

bool lf_spool_resume(lf_spool_t *self)
{
    pthread_mutex_lock(&self->lock);
    const bool resumes = !self->is_closing && !self->has_failed;
    self->is_ending &= !resumes;
    pthread_mutex_unlock(&self->lock);
    return resumes;
}

bool lf_spool_has_ended(lf_spool_t *self)
{
    pthread_mutex_lock(&self->lock);
    const bool has_ended = self->is_closing;
    pthread_mutex_unlock(&self->lock);
    return has_ended;
}

bool lf_spool_is_closed(lf_spool_t *self)
{
    pthread_mutex_lock(&self->lock);
    const bool is_closed = self->is_closed;
    pthread_mutex_unlock(&self->lock);
    return is_closed;
}

static bool is_busy(const lf_spool_t *self)
{
    return !self->is_closed && (self->size || self->is_ending);
}

bool lf_spool_drain(lf_spool_t *self)
{
    pthread_mutex_lock(&self->lock);
    while (is_busy(self) && wait_for_reader(self))
        continue;
    if (is_busy(self))
        fail(self, STALLED, true);
    const bool is_whole = !self->has_lost;
    pthread_mutex_unlock(&self->lock);
    return is_whole;
}

void lf_spool_drain_briefly(lf_spool_t *self)
{
    const uint64_t until_ns = lf_clock_ns(CLOCK_MONOTONIC) + BRIEFLY_NS;
    const struct timespec until = lf_timespec(lf_clock_ns(CLOCK_REALTIME) + BRIEFLY_NS);
    if (pthread_mutex_timedlock(&self->lock, &until) != 0)
        return; // The dying thread may hold it.
    while (is_busy(self) && lf_clock_ns(CLOCK_MONOTONIC) < until_ns)
        wait_until(self, until_ns);
    pthread_mutex_unlock(&self->lock);
}

bool lf_spool_close(lf_spool_t *self)
{
    lf_spool_end(self);
    const bool is_whole = lf_spool_drain(self);
    const pthread_t thread = self->thread;
    pthread_mutex_lock(&self->lock);
    const bool is_stuck = self->is_abandoned = !self->is_closed;
    pthread_mutex_unlock(&self->lock);
    if (is_stuck) {
        pthread_detach(thread);
    } else {
        pthread_join(thread, NULL);
        free_spool(self);
    }
    return is_whole;
}
