// Seeds for blows and deaths.
#pragma once

#include "messages.h"

// What a server says while the player `self` kills `foe`, whose name is Ann, and then dies.
void lf_seed_fight(lf_writer_t *seed, uint32_t self, uint32_t foe);
