#include "sandbox/content/models.h"

#include "demo/creatures/creatures.h"
#include "demo/effects/effects.h"
#include "demo/layout.h"
#include "demo/props/props.h"
#include "game/object.h"

enum {
    FLAME_BOLT_SETUP = 0x0200040D,
    TEST_WORLD_DOOR_SETUP = 0x02000102,
};

const lf_sb_model_source_t lf_sb_model_sources[LF_SB_MODELS] = {
    [LF_SB_MODEL_HUMAN] = {LF_HUMAN_SETUP, LF_HUMAN_MOTION_TABLE,
                           .effect_table = LF_EFFECTS_OF_BODIES, .in_any_world = true},
    [LF_SB_MODEL_DOOR] = {LF_DOOR_SETUP, LF_DOOR_MOTION_TABLE, .in_any_world = true,
                          .moves_only_in_demo = true, .fallback_setup = TEST_WORLD_DOOR_SETUP},
    [LF_SB_MODEL_PORTAL] = {.setup = LF_PORTAL_SETUP},
    [LF_SB_MODEL_BOAR] = {.setup = LF_BOAR_SETUP,
                          .motion_table = LF_BOAR_MOTION_TABLE,
                          .effect_table = LF_EFFECTS_OF_BODIES},
    [LF_SB_MODEL_PALE_BOAR] = {.setup = LF_BOAR_SETUP,
                               .motion_table = LF_BOAR_MOTION_TABLE,
                               .effect_table = LF_EFFECTS_OF_BODIES},
    [LF_SB_MODEL_SWORD] = {.setup = LF_PROP_SWORD},
    [LF_SB_MODEL_SHIELD] = {.setup = LF_PROP_SHIELD},
    [LF_SB_MODEL_BOW] = {.setup = LF_PROP_BOW},
    [LF_SB_MODEL_ARROW] = {.setup = LF_PROP_ARROW},
    [LF_SB_MODEL_BOLT] = {.setup = FLAME_BOLT_SETUP, .effect_table = LF_EFFECTS_OF_FIRE_BOLTS},
    [LF_SB_MODEL_LIFESTONE] = {.setup = LF_PROP_LIFESTONE},
    [LF_SB_MODEL_WAND] = {.setup = LF_PROP_WAND},
    [LF_SB_MODEL_COINS] = {.setup = LF_PROP_COINS},
    [LF_SB_MODEL_RING] = {.setup = LF_PROP_RING},
    [LF_SB_MODEL_APPLE] = {.setup = LF_PROP_APPLE},
    [LF_SB_MODEL_PACK] = {.setup = LF_PROP_PACK},
    [LF_SB_MODEL_POST] = {.setup = LF_PROP_LAMP_POST},
    [LF_SB_MODEL_CHEST] = {.setup = LF_CHEST_SETUP, .motion_table = LF_CHEST_MOTION_TABLE},
};
