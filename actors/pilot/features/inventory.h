// What the player carries, as scripts see it, and the events of its coming and going.
#pragma once

#include "pilot/feature.h"

// All that is known of an item without an appraisal. Its name lasts until the model's next message.
lf_value_t lf_item_record(const lf_game_object_t *item, lf_arena_t *arena);

// Prints a line for each of a list of those.
void lf_item_records_show(lf_bot_t *bot, lf_value_t list, const char *if_empty);
