#include "sandbox/content/creatures.h"

static const lf_sb_template_t creatures[] = {
    {LF_SB_CLASS_BOAR, LF_SB_MODEL_BOAR, "Boar"},
    {LF_SB_CLASS_VILLAGER, LF_SB_MODEL_HUMAN, "Villager"},
    {LF_SB_CLASS_WANDERER, LF_SB_MODEL_HUMAN, "Wanderer"},
};

static const lf_sb_townsperson_template_t townsfolk[] = {
    {{LF_SB_CLASS_WARDEN, LF_SB_MODEL_HUMAN, "Warden Maud"},
     .greeting = "Welcome to Landfall. Touch the Life Stone before you stray far.",
     .wanted_class_id = LF_SB_CLASS_COINS,
     .thanks = "Thank you. It will go to mending the well."},
};

const lf_sb_table_t lf_sb_creature_templates = LF_SB_TABLE(creatures);
const lf_sb_table_t lf_sb_townsperson_templates = LF_SB_TABLE(townsfolk);
