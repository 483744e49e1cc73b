// A DAT file's header and directory, byte for byte, for its reader and the demo world's writer.
#pragma once

#include <stdint.h>

enum {
    LF_CONTAINER_MAGIC = 0x5442,
    LF_CONTAINER_HEADER_OFFSET = 0x140,
    LF_CONTAINER_FIRST_BLOCK_OFFSET = 0x400,
    LF_CONTAINER_NODE_ENTRIES = 61,
};

typedef struct lf_container_header {
    uint32_t magic, block_size, file_size, data_set, subset;
    uint32_t first_free, last_free, free_count;
    uint32_t root;
    uint32_t unused[3];
    uint32_t master_map, engine_version, game_version;
    char guid[16];
    uint32_t minor_version;
} lf_container_header_t;

typedef struct lf_container_entry {
    uint16_t flags, version;
    uint32_t id, offset, size, unix_time, iteration;
} lf_container_entry_t;

typedef struct lf_container_node {
    // The first is 0 in a leaf; unused slots hold rubbish.
    uint32_t children[LF_CONTAINER_NODE_ENTRIES + 1];
    uint32_t count;
    lf_container_entry_t entries[LF_CONTAINER_NODE_ENTRIES];
} lf_container_node_t;

_Static_assert(sizeof(lf_container_header_t) == 80 && sizeof(lf_container_node_t) == 1716,
               "no padding");
