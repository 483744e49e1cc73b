// Finding spells among those that the character knows, and the components that it carries.
#pragma once

#include "model/character.h"
#include "model/inventory.h"
#include "proto_values/tables.h"

typedef struct lf_spell_terms {
    const char *words;      // each is a part of the name, in any order and letter case
    uint32_t school, level; // 0 for any
} lf_spell_terms_t;

typedef struct lf_found_spell {
    uint32_t number;
    const lf_dat_spell_t *rules; // NULL if the DAT files lack it; only empty terms find such a one
} lf_found_spell_t;

typedef LF_ARRAY(lf_found_spell_t) lf_spell_list_t;

// Replaces what `found` has. They are in the order of their names, which puts the levels of one
// spell, I to VIII, in theirs.
void lf_spell_search(const lf_character_t *character, const lf_tables_t *tables,
                     lf_spell_terms_t terms, lf_spell_list_t *found);

typedef struct lf_carried_component {
    const lf_dat_component_t *component;
    uint32_t count;
} lf_carried_component_t;

typedef LF_ARRAY(lf_carried_component_t) lf_component_stock_t;

// Replaces what `stock` has. They are in the order of their kinds, and then of their names.
void lf_components_carried(const lf_inventory_t *inventory, const lf_tables_t *tables,
                           lf_component_stock_t *stock);
