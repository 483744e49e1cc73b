// Collects the records of a world and saves them as DAT files. A zeroed builder is empty and ready:
//
//     lf_builder_t builder = {0};
//     lf_writer_t *record = lf_builder_portal(&builder, 0x12000001);
//     lf_write_u32(record, 0);
//     status = lf_builder_save(&builder, folder, &error);
//     lf_builder_free(&builder);
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "base/map.h"
#include "base/writer.h"
#include "dat/record.h"

typedef struct lf_builder {
    lf_map_t portal, cell; // from id to lf_writer_t
} lf_builder_t;

// Each starts a record of that file, under an id that must be new. The record already holds its
// id, unless it is a Surface, which has none. The writer lasts as long as the builder.
lf_writer_t *lf_builder_portal(lf_builder_t *builder, uint32_t id);
lf_writer_t *lf_builder_cell(lf_builder_t *builder, uint32_t id);

// Adds a rule table, from the member of `record` that its id calls for.
void lf_builder_table(lf_builder_t *builder, uint32_t id, lf_dat_record_t record);

bool lf_builder_has_portal(const lf_builder_t *builder, uint32_t id);
bool lf_builder_has_cell(const lf_builder_t *builder, uint32_t id);

// Writes client_portal.dat and client_cell_1.dat into a folder that exists. The same records give
// the same bytes, in whatever order they were added.
lf_status_t lf_builder_save(const lf_builder_t *builder, const char *folder, lf_error_t *error);

// The same files in memory. Release each with lf_writer_free().
void lf_builder_pack(const lf_builder_t *builder, lf_writer_t files[LF_DAT_REQUIRED_FILES]);

void lf_builder_free(lf_builder_t *builder);
