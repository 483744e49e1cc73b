// A value as bytes, for another actor or for bot.store. Users' stores hold them, so the layout of a
// script's own values, with the numbers of their types, changes only with LF_STORE_VERSION.
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "pilot/value.h"

// False, having stopped early, once the writer holds more than `max_bytes`.
bool lf_value_write(lf_writer_t *writer, lf_value_t value, size_t max_bytes);

// The result points into both the reader's bytes and the arena. Other bytes fail the reader.
lf_value_t lf_value_read(lf_reader_t *reader, lf_arena_t *arena);
