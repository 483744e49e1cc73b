// Accepting a trade, and going back on that.
#pragma once

#include "pilot/feature.h"

// Withdraws the player's acceptance, and keeps back any that has not been sent.
void lf_acceptance_withdraw(lf_bot_t *bot);

extern const lf_feature_t lf_acceptance_feature;
