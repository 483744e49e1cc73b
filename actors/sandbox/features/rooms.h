// The chat rooms. A player's options say which it hears; it may speak in any.
#pragma once

#include "sandbox/core/player.h"

// What a player is told when it has sworn, and when a broken oath has cut it off from its monarch.
void lf_sb_rooms_join_allegiance(const lf_sb_player_t *player);
void lf_sb_rooms_change_allegiance(const lf_sb_player_t *player);
