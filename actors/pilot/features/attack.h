// Attacking a creature with a weapon or bare hands, until it is dead.
#pragma once

#include "pilot/feature.h"

enum {
    LF_ATTACK_PATIENCE_SECONDS = 20, // without a blow; ACE gives a walk to the target 15
};

#define LF_WHY_ATTACK_STOPPED "the attack was stopped"

// Ends the attack, if there is one. `why` must be a string literal.
void lf_bot_end_attack(lf_bot_t *bot, const char *why);

extern const lf_feature_t lf_attack_feature;
