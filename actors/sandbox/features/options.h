// A character's options, which outlast a log-off.
#pragma once

#include "game/option.h"
#include "sandbox/core/player.h"

bool lf_sb_options_have(const lf_sb_player_t *player, lf_character_option_t option);
