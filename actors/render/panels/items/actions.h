// What the user can do with an object, wherever it is: in the world, a pack, a chest or a shop.
// Keys pass `context->selected`. Each says why if it can do nothing.
#pragma once

#include "render/panels/panel.h"

// What a double click does: it uses, wields, takes off, takes, opens, reads, buys or trades.
void lf_items_use(lf_panel_context_t *context, uint32_t id);

// What that would be, in a word or two.
const char *lf_items_use_word(const lf_panel_context_t *context, const lf_game_object_t *object);

void lf_items_examine(lf_panel_context_t *context, uint32_t id);
void lf_items_pick_up(lf_panel_context_t *context, uint32_t id); // or takes it off
void lf_items_split(lf_panel_context_t *context, uint32_t id);   // asks how many
