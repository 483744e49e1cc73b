// The swings that a server picks from. A client is told each as a motion, and needs no table.
#pragma once

#include "codec/list.h"

typedef struct lf_dat_maneuver {
    uint32_t style;
    uint32_t height; // 1 high, 2 middle, 3 low
    uint32_t attack_type, min_skill, motion;
} lf_dat_maneuver_t;

typedef struct lf_dat_combat_table {
    LF_CODEC_LIST(lf_dat_maneuver_t) maneuvers;
} lf_dat_combat_table_t;
