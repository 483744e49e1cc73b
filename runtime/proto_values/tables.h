// The game's rule tables, as one actor has them. Streaming reads each when it is first wanted, and
// all actors then share the one copy:
//
//     if (!lf_tables_want(&self->tables, LF_TABLE_SPELLS))
//         return; // and go on when lf_tables_take() has had streaming's answer
//     const lf_dat_spell_t *spell = lf_tables_spell(&self->tables, number);
#pragma once

#include "actor/actor.h"
#include "dat/tables/rulebook.h"
#include "proto/messages.h"

// Set the first two, and zero the rest. Without `streaming`, it is a world that has no tables.
// There is nothing to free.
typedef struct lf_tables {
    lf_actor_t *actor;
    lf_address_t streaming;
    bool asked[LF_TABLE_COUNT], answered[LF_TABLE_COUNT];
    const lf_dat_record_t
        *records[LF_TABLE_COUNT]; // NULL until it comes, and for one that is absent
} lf_tables_t;

// Whether the table has come, or is known to be absent. If not, it is on its way.
bool lf_tables_want(lf_tables_t *tables, lf_rule_table_t table);

// False unless the message is streaming's answer to that. It names no client.
bool lf_tables_take(lf_tables_t *tables, const lf_message_t *message);

// The retail game's stand in for these two.
const lf_dat_skill_table_t *lf_tables_skills(const lf_tables_t *tables);
const lf_dat_vital_table_t *lf_tables_vitals(const lf_tables_t *tables);

// Each gives NULL if there is none.
const lf_dat_skill_t *lf_tables_skill(const lf_tables_t *tables, uint32_t number);
const lf_dat_spell_t *lf_tables_spell(const lf_tables_t *tables, uint32_t number);
const lf_dat_component_t *lf_tables_component(const lf_tables_t *tables, uint32_t key);
const lf_dat_xp_table_t *lf_tables_xp(const lf_tables_t *tables);
const lf_dat_chargen_t *lf_tables_chargen(const lf_tables_t *tables);

// The class of the item that is that component, or 0.
uint32_t lf_tables_component_class(const lf_tables_t *tables, uint32_t key);
