// Wielding and unwielding by ACE's rules. The server puts nothing away to make room: it refuses,
// often without a word.
#pragma once

#include "sandbox/articles.h"

// Ends in ItemWielded or in ItemRefused. Being busy does not prevent it.
void lf_wielding_equip(lf_avatar_t *avatar, lf_article_t *article, uint32_t location);

// Takes the item off, if it is wielded. The caller says where it goes.
void lf_wielding_remove(lf_avatar_t *avatar, lf_article_t *article);

// The one combat mode that suits what the player holds.
lf_combat_mode_t lf_wielding_combat_mode(const lf_avatar_t *avatar);
