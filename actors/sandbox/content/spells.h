// The sandbox's spells, by the retail game's ids.
#pragma once

#include "sandbox/content/table.h"

// What a spell may be cast on.
typedef enum lf_sb_spell_target {
    LF_SB_AT_SELF,
    LF_SB_AT_SELF_OR_NOTHING,
    LF_SB_AT_OTHER_PLAYER,
    LF_SB_AT_FOE,
    LF_SB_AT_PORTAL,
    LF_SB_AT_LIFESTONE,
} lf_sb_spell_target_t;

typedef enum lf_sb_spell_effect {
    LF_SB_ENCHANT,
    LF_SB_BOLT, // of fire, whose damage is `mod.value`
    LF_SB_TIE_PORTAL,
    LF_SB_SUMMON_PORTAL,
    LF_SB_TIE_LIFESTONE,
    LF_SB_RECALL,
} lf_sb_spell_effect_t;

typedef struct lf_sb_spell {
    uint32_t id;
    const char *name, *words;
    lf_sb_spell_target_t target;
    lf_sb_spell_effect_t effect;
    struct {
        uint16_t category;
        uint32_t type, key;
        float value;
    } mod; // of an enchantment
} lf_sb_spell_t;

extern const lf_sb_table_t lf_sb_spells;
