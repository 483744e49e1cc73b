// Seeds for vendors and trade.
#pragma once

#include "messages.h"

// One seed of what that side sends. `self` and `other` are two players' ids.
void lf_seed_market(lf_seeds_t *seeds, lf_sender_t sender, uint32_t self, uint32_t other);
