// The components that a caster must carry for a spell. Each function fills `keys` with components'
// keys, repeated as often as they are needed, and gives their number.
#pragma once

#include "dat/tables/spells.h"

enum {
    LF_FORMULA_MAX_COMPONENTS = LF_DAT_FORMULA_SLOTS + 4,
};

// Each account has tapers of its own. `account_hash` is the lf_dat_hash() of its name.
size_t lf_formula_for_account(const lf_dat_spell_t *spell, uint32_t account_hash,
                              uint32_t keys[LF_FORMULA_MAX_COMPONENTS]);

// With the school's focus, prismatic tapers replace all but the scarabs.
size_t lf_formula_with_focus(const lf_dat_spell_t *spell, uint32_t keys[LF_FORMULA_MAX_COMPONENTS]);

// Whether two spells have the same herb, powder, potion and talisman, as the levels of one do.
bool lf_formulas_are_akin(const lf_dat_spell_t *one, const lf_dat_spell_t *other);
