// A player's way from the character list into the world, and back.
#pragma once

#include "sandbox/core/player.h"

void lf_sb_character_list_send(lf_sb_connection_t *connection);

// For a client that comes to the list: purges and sends that, and names the server.
void lf_sb_character_list_open(lf_sb_connection_t *connection);

void lf_sb_enter_world(lf_sb_connection_t *connection, lf_sb_character_t *character,
                       const lf_position_t *position);

// Starts its log-off, unless that has begun.
void lf_sb_log_off(lf_sb_player_t *player);
