// Maps from small numbers to ids, and to the names of those numbers.
#pragma once

#include "codec/list.h"

enum {
    LF_DAT_COMPONENT_CLASSES_ID = 0x27000002, // from a spell component's key to its item's class
};

typedef struct lf_dat_mapped_id {
    uint32_t key, id;
} lf_dat_mapped_id_t;

typedef struct lf_dat_mapped_name {
    uint32_t key;
    const char *name;
} lf_dat_mapped_name_t;

typedef struct lf_dat_id_map {
    LF_CODEC_LIST(lf_dat_mapped_id_t) ids, server_ids;
    LF_CODEC_LIST(lf_dat_mapped_name_t) names, server_names;
} lf_dat_id_map_t;
