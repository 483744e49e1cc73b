// The models of what the sandbox puts in the world.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum lf_sb_model_id {
    LF_SB_MODEL_HUMAN,
    LF_SB_MODEL_DOOR,
    LF_SB_MODEL_PORTAL,
    LF_SB_MODEL_BOAR,
    LF_SB_MODEL_PALE_BOAR,
    LF_SB_MODEL_SWORD,
    LF_SB_MODEL_SHIELD,
    LF_SB_MODEL_BOW,
    LF_SB_MODEL_ARROW,
    LF_SB_MODEL_BOLT,
    LF_SB_MODEL_LIFESTONE,
    LF_SB_MODEL_WAND,
    LF_SB_MODEL_COINS,
    LF_SB_MODEL_RING,
    LF_SB_MODEL_APPLE,
    LF_SB_MODEL_PACK,
    LF_SB_MODEL_CHEST,
    LF_SB_MODEL_POST,
    LF_SB_MODELS,
} lf_sb_model_id_t;

// Its records in the DAT files.
typedef struct lf_sb_model_source {
    uint32_t setup, motion_table;
    bool in_any_world;       // otherwise only the demo world has it, and it is loaded only there
    bool moves_only_in_demo; // elsewhere it has no motion table
    uint32_t fallback_setup; // for files that lack `setup`; or 0
    uint32_t effect_table;   // or 0
} lf_sb_model_source_t;

extern const lf_sb_model_source_t lf_sb_model_sources[LF_SB_MODELS];
