#include "sandbox/content/chests.h"

// clang-format off
static const lf_sb_chest_template_t chests[] = {
    // class id                   model              name               key   contents
    {{143,                        LF_SB_MODEL_CHEST, "Chest"},          0,    {{0}}},
    {{4790,                       LF_SB_MODEL_CHEST, "Chest"},          0,    {{LF_SB_CLASS_COINS, 75}, {4793, 1}}},
    {{1271,                       LF_SB_MODEL_CHEST, "Large Chest"},    1277, {{22885, 1}}},
    {{LF_SB_CLASS_TREASURE_CHEST, LF_SB_MODEL_CHEST, "Treasure Chest"}, 0,
     {{LF_SB_CLASS_COINS, 2500}, {53323, 1}, {71, 1}, {LF_SB_CLASS_AMETHYST, 1}, {LF_SB_CLASS_PACK, 1}, {628, 1}}},
};
// clang-format on

const lf_sb_table_t lf_sb_chest_templates = LF_SB_TABLE(chests);
