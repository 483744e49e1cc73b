// A player's health, stamina and mana, and the enchantments on it. They last until it logs off.
#pragma once

#include "sandbox/core/player.h"

typedef LF_ARRAY(lf_wire_enchantment_t) lf_sb_enchantments_t;

uint32_t lf_sb_vitals_current(const lf_sb_player_t *player, lf_vital_t vital);

// With its enchantments.
uint32_t lf_sb_vitals_max(const lf_sb_player_t *player, lf_vital_t vital);

// By as much of `amount` as there is room for. What is missing comes back with time.
void lf_sb_vitals_change(lf_sb_player_t *player, lf_vital_t vital, int64_t amount);
void lf_sb_vitals_halve(lf_sb_player_t *player, lf_vital_t vital);

// After a maximum has risen: what is now missing comes with time.
void lf_sb_vitals_recover(lf_sb_player_t *player);

// True if it has refreshed one of the same spell.
bool lf_sb_vitals_enchant(lf_sb_player_t *player, const lf_wire_enchantment_t *enchantment);

const lf_sb_enchantments_t *lf_sb_vitals_enchantments(const lf_sb_player_t *player);

// These tell its client. A purge spares vitae.
void lf_sb_vitals_dispel(lf_sb_player_t *player, uint16_t spell);
void lf_sb_vitals_purge(lf_sb_player_t *player);

// For a blow. Health does not come back for some seconds afterwards, nor anything to the dead.
void lf_sb_vitals_hurt(lf_sb_player_t *player, uint32_t damage);

// For a later feature's `on_enter`: an enchantment that has outlasted the log-off. It tells nobody.
void lf_sb_vitals_enter_with(lf_sb_player_t *player, const lf_wire_enchantment_t *enchantment);
