// A player's health, stamina and mana, and the enchantments on it. These last for one visit.
#pragma once

#include "sandbox/avatar.h"

// With its enchantments.
uint32_t lf_vitals_max(const lf_avatar_t *avatar, lf_vital_t vital);

// By as much of `amount` as there is room for. What is missing comes back with time.
void lf_vitals_change(lf_avatar_t *avatar, lf_vital_t vital, int64_t amount);
void lf_vitals_halve(lf_avatar_t *avatar, lf_vital_t vital);

// True if it has refreshed one of the same spell.
bool lf_vitals_enchant(lf_avatar_t *avatar, const lf_wire_enchantment_t *enchantment);

// For the avatar's `heartbeat_timer`.
lf_timer_fire_t lf_vitals_on_heartbeat;
