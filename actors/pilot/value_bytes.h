// A value as bytes, for another actor. They never leave the process, so they have no version.
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "pilot/value.h"

// False, having stopped early, once the writer holds more than `max_bytes`.
bool lf_value_write(lf_writer_t *writer, lf_value_t value, size_t max_bytes);

// The result points into both the reader's bytes and the arena.
lf_value_t lf_value_read(lf_reader_t *reader, lf_arena_t *arena);
