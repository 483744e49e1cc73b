// The demo world's rule tables. They are small, and enough for ACE to create a character and let it
// play. Numbers that ACE or its world database fixes, such as a spell's, are the retail game's.
#pragma once

#include "demo/builder.h"

enum {
    LF_HUMAN_COMBAT_TABLE = 0x30000000,
    LF_DEMO_GENDERS = 2,
};

void lf_spell_tables_build(lf_builder_t *builder);
void lf_character_tables_build(lf_builder_t *builder); // skills, vitals, experience and combat
void lf_chargen_build(lf_builder_t *builder);

// Adds the palette sets and clothing tables, and gives the LF_DEMO_GENDERS that refer to them.
const lf_dat_gender_t *lf_wardrobe_build(lf_builder_t *builder, lf_arena_t *arena);

// Tables that ACE reads as it starts and Landfall never does, with nothing in them.
void lf_empty_tables_build(lf_builder_t *builder);

// The items of a table's list, from a constant array.
#define LF_ALL(array) .items = lf_unconst(array), .count = LF_COUNT(array)
