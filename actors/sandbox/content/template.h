// A template is what all objects of one class share. Each kind of object has a table of them.
#pragma once

#include "sandbox/content/models.h"
#include "sandbox/content/table.h"

// The class ids that code or another table names. Most rows need no name here.
enum {
    // The retail game's.
    LF_SB_CLASS_CORPSE = 21,
    LF_SB_CLASS_PACK = 136,
    LF_SB_CLASS_APPLE = 258,
    LF_SB_CLASS_COINS = 273,
    LF_SB_CLASS_DOOR = 278,
    LF_SB_CLASS_LIFESTONE = 509,
    LF_SB_CLASS_WAND = 12748,

    // The sandbox's own.
    LF_SB_CLASS_IRON_RING = 1000000,
    LF_SB_CLASS_STRAW_MAN,
    LF_SB_CLASS_GNAWER,
    LF_SB_CLASS_ROBBER,
    LF_SB_CLASS_CHIEF,
    LF_SB_CLASS_AMETHYST = 1000100,
    LF_SB_CLASS_TREASURE_CHEST,
    LF_SB_CLASS_TRADER = 1000200,
    LF_SB_CLASS_OUTFITTER,
    LF_SB_CLASS_BRONZE_SWORD,
    LF_SB_CLASS_HUNTING_BOW,
    LF_SB_CLASS_PADDED_VEST,

    // From here on, @create does not offer them.
    LF_SB_FIRST_UNLISTED_CLASS = 2000000,
    LF_SB_CLASS_BARRED_DOOR = LF_SB_FIRST_UNLISTED_CLASS,
    LF_SB_CLASS_GATEWAY,
    LF_SB_CLASS_BOAR,
    LF_SB_CLASS_VILLAGER,
    LF_SB_CLASS_WANDERER,
    LF_SB_CLASS_WARDEN,
    LF_SB_CLASS_NOTICE,
};

// The first member of each kind's template.
typedef struct lf_sb_template {
    uint32_t class_id;
    lf_sb_model_id_t model;
    const char *name;
} lf_sb_template_t;
