// Sinks for tests that write what a run would.
#pragma once

#include "base/sink.h"
#include "base/writer.h"

// Collects what is written to `sink`.
typedef struct lf_memory_sink {
    lf_sink_t sink;
    lf_writer_t bytes;
} lf_memory_sink_t;

lf_memory_sink_t lf_memory_sink(void);

// Writes what it has collected to the file, and empties it.
void lf_memory_sink_save(lf_memory_sink_t *memory, const char *path);
