// The files that one run writes, each behind a queue of its own.
#pragma once

#include "base/saver.h"
#include "output/spool.h"

enum {
    // Beside LF_DESTINATION_PRIVATE: it is no text, so nothing may be printed into it.
    LF_FILE_BINARY = 0x80,
};

typedef struct lf_files lf_files_t;

lf_files_t *lf_files_new(const lf_spool_policy_t *policy);

// Reserves a file, before the run starts, and fails as lf_destination_open() does. What is written
// to the sink waits for one of the next two calls. A NULL path gives a NULL sink.
lf_status_t lf_files_open(lf_files_t *self, const char *path, unsigned flags, lf_sink_t **sink,
                          lf_error_t *error);

// The run starts: those that replace nothing are written from now on.
void lf_files_start(lf_files_t *self);

// A client has entered the world: so are the rest. Safe on any thread.
void lf_files_replace_earlier(lf_files_t *self);

// For logs that are opened during the run. Only their owner may read those that it makes.
lf_log_files_t *lf_files_logs(lf_files_t *self);

// For whole files that are written during the run.
lf_saver_t *lf_files_saver(lf_files_t *self);

// Once nothing writes to its sinks. False if anything was lost, which has been logged. Safe on
// NULL.
bool lf_files_close(lf_files_t *self);
