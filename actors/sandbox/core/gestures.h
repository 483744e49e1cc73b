// Motions that the server has a player play. Everyone is told, its own client too.
#pragma once

#include "sandbox/core/player.h"

// In its stance. It holds the pose until its next motion.
void lf_sb_gesture(lf_sb_player_t *player, uint32_t command, float speed);

// One that plays once, in its stance too.
void lf_sb_gesture_once(lf_sb_player_t *player, uint32_t command);
