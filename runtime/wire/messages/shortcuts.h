// Requests that change the shortcuts and the spell bars. The server keeps those for the next login,
// and answers none of these.
#pragma once

#include "wire/messages/character.h"

enum {
    LF_SHORTCUTS = 18, // two rows of nine
};

typedef lf_wire_shortcut_t lf_msg_shortcut_t; // only `index` in RemoveShortcut

// A spell that is on the bar already, or is not known, is not added.
typedef struct lf_msg_spell_favorite {
    uint32_t spell;
    uint32_t position; // from 0, and only in AddSpellFavorite; past the end is at the end
    uint32_t bar;      // from 0
} lf_msg_spell_favorite_t;
