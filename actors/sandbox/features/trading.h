// Trade between two players, with ACE's messages, silences and delays.
#pragma once

#include "sandbox/features/items.h"

// 0 unless a trade is open.
uint32_t lf_sb_trading_partner(const lf_sb_player_t *player);

// Whether the player offers the item, or it is a pack with such an item in it.
bool lf_sb_trading_offers(const lf_sb_player_t *player, uint32_t id);

// What is on its way to the player during an exchange.
const lf_sb_items_t *lf_sb_trading_escrow(const lf_sb_player_t *player);
