// One DAT file: a header, chains of blocks, and a B-tree of entries. Private to this folder.
#pragma once

#include "base/file.h"
#include "dat/dat.h"

typedef struct lf_container {
    lf_dat_file_t file;
    char *path; // NULL while closed
    lf_mapping_t mapping;
    bool on_heap; // and not mapped after all
    uint32_t block_size;
    uint32_t stated_size;
    uint32_t root;
    uint32_t master_map;
} lf_container_t;

lf_status_t lf_container_open(const char *path, lf_dat_file_t file, lf_container_t *container,
                              lf_error_t *error);

// The same for a file in memory. It takes the bytes, and leaves `bytes` empty.
lf_status_t lf_container_adopt(lf_writer_t *bytes, const char *path, lf_dat_file_t file,
                               lf_container_t *container, lf_error_t *error);

void lf_container_close(lf_container_t *container);

// These are lf_dat_find(), lf_dat_each() and lf_dat_read() for one file.
lf_status_t lf_container_find(const lf_container_t *container, uint32_t id, lf_dat_entry_t *entry,
                              lf_error_t *error);
lf_status_t lf_container_each(const lf_container_t *container, uint32_t first, uint32_t last,
                              lf_dat_visit_t *visit, void *context, lf_error_t *error);
lf_status_t lf_container_read(const lf_container_t *container, const lf_dat_entry_t *entry,
                              uint8_t **bytes_out, lf_error_t *error);

// A CRC-32 of the header and the root's entries, which hold the times of their last changes.
uint32_t lf_container_checksum(const lf_container_t *container);
