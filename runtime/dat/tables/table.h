// The game's rule tables. Each has one layout (codec/codec.h), which reads it, writes it and shows
// it as JSON. A keyed table is a list in the file's order, whose items begin with their `key`.
#pragma once

#include "base/json.h"
#include "base/reader.h"
#include "dat/record.h"

// LF_DAT_OTHER for an id that is no table's.
lf_dat_kind_t lf_dat_table_kind(uint32_t id);

// Such as "spell_table". NULL for a kind that is no table.
const char *lf_dat_table_name(lf_dat_kind_t kind);

// These cover all that follows the record's id, and go by `record->kind`.

// Fills a zeroed record. If the reader fails, gives why, or NULL if the bytes ran out.
const char *lf_dat_table_read(lf_reader_t *reader, lf_arena_t *arena, lf_dat_record_t *record);

// `writer` holds the id, and nothing else.
void lf_dat_table_write(const lf_dat_record_t *record, lf_writer_t *writer);

// Adds the fields to an object.
void lf_dat_table_describe(const lf_dat_record_t *record, json_t *object);
