// Maps from small numbers to ids, and to the names of those numbers.
#pragma once

#include "codec/list.h"

enum {
    LF_DAT_COMPONENT_CLASSES_ID = 0x27000002, // from a spell component's key to its item's class
    LF_DAT_MASTER_MAP_ID = 0x25000000,        // retail's; a reader goes by lf_dat_master_map()
};

// The master map's keys for the maps of icons' layers.
enum {
    LF_DAT_MAP_BACKGROUNDS = 0x10000004, // by the lf_dat_icon_key() of an item's type
    LF_DAT_MAP_OUTLINES,                 // by that of its effects
    LF_DAT_MAP_SPELL_BACKGROUNDS,        // by the scarab's power
    LF_DAT_MAP_SPELL_MARKS,              // by LF_DAT_MARK_*
    // The demo world's alone: by type, the icon of an item whose own it lacks, as on ACE.
    LF_DAT_MAP_STAND_INS = 0x1F000001,
};

enum {
    LF_DAT_MARK_REVERSED = 1, // an outline, as the next is
    LF_DAT_MARK_OUTLINE,
    LF_DAT_MARK_SELF, // a badge, as the next is
    LF_DAT_MARK_FELLOWSHIP,

    LF_DAT_ICON_DEFAULT_KEY = 33, // serves for one that a map lacks
};

// 1 for the lowest bit.
static inline uint8_t lf_dat_icon_key(uint32_t bits)
{
    return bits ? (uint8_t)(1 + __builtin_ctz(bits)) : LF_DAT_ICON_DEFAULT_KEY;
}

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

// Among its `ids`; 0 if the key is not there.
uint32_t lf_dat_id_map_find(const lf_dat_id_map_t *map, uint32_t key);
