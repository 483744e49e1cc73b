// Packs records as a DAT file: a header, block chains, a B-tree directory and an iteration record.
#pragma once

#include "base/map.h"
#include "base/writer.h"

typedef struct lf_container_kind {
    const char *file_name;
    uint32_t block_size;
    uint32_t data_set, subset;
    uint32_t engine_version;
    int32_t iteration; // which a server compares with its own
} lf_container_kind_t;

extern const lf_container_kind_t lf_container_portal, lf_container_cell, lf_container_language;

// The whole file, from a map of ids to lf_writer_t. Release it with lf_writer_free().
lf_writer_t lf_container_pack(const lf_container_kind_t *kind, const lf_map_t *records);
