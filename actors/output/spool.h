// A spool is a queue of bytes for one destination, and the thread that writes them. So a reader
// that stalls holds up nothing else.
//
// A live run never waits: it loses what finds the queue full. A simulation waits for room, which
// its clock does not see, and any run waits at its end. Each loss is logged.
#pragma once

#include <stdint.h>

#include "base/destination.h"
#include "base/sink.h"

enum {
    LF_SPOOL_MAX_BYTES = 64 * 1024 * 1024,

    // A reader that has taken nothing for this long is not waited for.
    LF_SPOOL_STALL_SECONDS = 10,
};

// How the run is going, which is the same for all its queues.
typedef struct lf_spool_policy {
    bool simulated;
    bool (*is_stopping)(void);    // optional: whether the user has asked the run to end
    void (*on_closed_pipe)(void); // optional: standard output or error has lost its reader

    // 0 for the limits above.
    size_t max_bytes;
    uint64_t stall_ns;
} lf_spool_policy_t;

typedef enum lf_spool_kind {
    // It is of use only without gaps, so it ends at its first loss.
    LF_SPOOL_FILE,
    // It goes on after a loss of lines.
    LF_SPOOL_LOG,
    // The same, and after a failed write too. Its reader may be a person at a pager, so it is
    // waited for however long that takes, unless the run is stopping.
    LF_SPOOL_STREAM,
} lf_spool_kind_t;

typedef struct lf_spool lf_spool_t;

// Takes the destination over. Nothing is written before lf_spool_release().
lf_spool_t *lf_spool_new(const lf_destination_t *destination, lf_spool_kind_t kind,
                         const lf_spool_policy_t *policy);

// All calls but the last are safe on any thread.

lf_sink_t *lf_spool_sink(lf_spool_t *self);
void lf_spool_release(lf_spool_t *self);

// Has the destination closed once all is written, without waiting for that.
void lf_spool_end(lf_spool_t *self);

// Takes that back. False if it is too late.
bool lf_spool_resume(lf_spool_t *self);

// Whether it has closed its destination, or is doing so.
bool lf_spool_has_ended(lf_spool_t *self);

// Whether it has done so, and lf_spool_close() will not wait.
bool lf_spool_is_closed(lf_spool_t *self);

// Waits until all is written, or the reader has stalled. False if anything was ever lost.
bool lf_spool_drain(lf_spool_t *self);

// The same for a moment at most, as the process dies.
void lf_spool_drain_briefly(lf_spool_t *self);

// Ends, drains and frees it. What a queue that was never released holds is dropped, as no loss.
bool lf_spool_close(lf_spool_t *self);
