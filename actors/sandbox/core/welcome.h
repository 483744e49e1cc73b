// What a client is told as its character enters the world, in ACE's order. ACE's words of
// greeting are left out, since they would stand in the output of every test of a bot.
#pragma once

#include "sandbox/core/player.h"

void lf_sb_welcome(lf_sb_player_t *player);

// For a feature's `on_describe`. Lists that it adds itself belong in the sandbox's arena.
void lf_sb_welcome_add_int(const lf_sb_player_t *player, lf_msg_player_description_t *description,
                           uint32_t property, int32_t value);
