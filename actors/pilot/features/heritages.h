// What the DAT files offer a new character, as a value and in words.
#pragma once

#include "pilot/bot.h"

lf_value_t lf_heritages_value(const lf_tables_t *tables, lf_arena_t *arena);
void lf_heritages_show(lf_bot_t *bot, lf_value_t heritages);
