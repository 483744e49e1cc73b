// The shortcuts and the spell bars, as the server described them and the player has changed them
// since.
#pragma once

#include "base/array.h"
#include "model/subject.h"

enum {
    LF_SPELL_BAR_MAX_SPELLS = 1024, // further ones are left out
};

// At most one is set. The item need not be the player's any more, nor the spell known.
typedef struct lf_shortcut {
    uint32_t item;
    uint16_t spell;
} lf_shortcut_t;

typedef LF_ARRAY(uint16_t) lf_spell_bar_t;

// Zeroed, all are empty.
typedef struct lf_shortcuts {
    lf_shortcut_t slots[LF_SHORTCUTS];
    lf_spell_bar_t bars[LF_SPELL_BARS];
} lf_shortcuts_t;

extern const lf_subject_t lf_shortcuts_subject;

// ACE keeps only a shortcut's object. So one to a spell has the spell's number there too, which is
// lower than the id of any object.
static inline lf_wire_shortcut_t lf_shortcut_to_wire(uint32_t index, lf_shortcut_t shortcut)
{
    return (lf_wire_shortcut_t){index, shortcut.item ? shortcut.item : shortcut.spell,
                                shortcut.spell};
}

// `bar->count` if the spell is not on it.
size_t lf_spell_bar_find(const lf_spell_bar_t *bar, uint32_t spell);
