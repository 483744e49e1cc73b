// What a spell asks of the character, and which spell of a family suits it best.
#pragma once

#include "dat/tables/formula.h"
#include "model/inventory.h"
#include "model/stats.h"

typedef struct lf_caster {
    const lf_character_t *character;
    const lf_inventory_t *inventory;
    const lf_tables_t *tables;
    uint32_t account_hash; // see lf_formula_for_account()
} lf_caster_t;

typedef struct lf_component_need {
    uint32_t key, count, carried;
} lf_component_need_t;

// The level of the spell's school.
uint32_t lf_casting_skill(const lf_caster_t *caster, const lf_dat_spell_t *spell);

// Metres, on the level.
float lf_casting_range(const lf_caster_t *caster, const lf_dat_spell_t *spell);

// From 0 to 1, that it does not fizzle.
double lf_casting_chance(const lf_caster_t *caster, const lf_dat_spell_t *spell);

// Fills `needs` with each different component, and gives their number.
size_t lf_casting_needs(const lf_caster_t *caster, const lf_dat_spell_t *spell,
                        lf_component_need_t needs[LF_FORMULA_MAX_COMPONENTS]);

// `family` is a name without its level, such as "Strength Other", or with any level.
// Of the known spells in it, this is the strongest whose difficulty the skill passes by `margin`,
// and for which the components are carried. NULL if there is none that the character can cast.
//
// Failing that it is the easiest, and then one without the components, which not every server asks
// for.
const lf_dat_spell_t *lf_casting_best(const lf_caster_t *caster, const char *family, int margin);
