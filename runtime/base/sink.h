// Where an actor puts what is to be printed or stored. During a run each sink is a queue of
// actors/output, so that a write waits for no disk and no reader.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

struct json_t;

// Bytes, since a sink was made.
typedef struct lf_sink_counts {
    uint64_t taken, passed_on;
} lf_sink_counts_t;

typedef struct lf_sink {
    // Safe on any thread, and one call's bytes stay together. False once the sink has failed,
    // which it has logged.
    bool (*write)(struct lf_sink *sink, const void *bytes, size_t size);
    lf_sink_counts_t (*count)(struct lf_sink *sink); // NULL if it holds nothing back
} lf_sink_t;

// Lends out files to append lines to. Safe on any thread.
typedef struct lf_log_files {
    // Those who name one file share its sink.
    lf_status_t (*open)(struct lf_log_files *files, const char *path, lf_sink_t **sink,
                        lf_error_t *error);
    void (*close)(struct lf_log_files *files, lf_sink_t *sink);
} lf_log_files_t;

// They write through stdio until they are redirected, which must be before other threads use them.
extern lf_sink_t *const lf_stdout, *const lf_stderr;
void lf_redirect_streams(lf_sink_t *output, lf_sink_t *errors);

static inline bool lf_sink_write(lf_sink_t *sink, const void *bytes, size_t size)
{
    return sink->write(sink, bytes, size);
}

static inline lf_sink_counts_t lf_sink_count(lf_sink_t *sink)
{
    return sink && sink->count ? sink->count(sink) : (lf_sink_counts_t){0};
}

// One line: the prefix, and then the text as lf_text_print() shows it.
bool lf_sink_write_text(lf_sink_t *sink, const char *prefix, const char *text);

// As lf_json_print_line().
bool lf_sink_write_json(lf_sink_t *sink, struct json_t *value, int digits);
