// How an item is shown in any panel.
#pragma once

#include "render/panels/panel.h"

#define LF_ITEM_SLOT 34.0f  // the side of one
#define LF_ITEM_PITCH 37.0f // from one slot to the next
#define LF_ITEM_ROW 32.0f   // the height of a row in a list

// An object of the model's, or one of the shop's wares; else NULL.
const lf_game_object_t *lf_item_find(const lf_panel_context_t *context, uint32_t id);

// Whether it is in a pack, a chest, the shop or a trade, and so can be selected though it is not
// seen.
bool lf_item_is_at_hand(const lf_panel_context_t *context, uint32_t id);

// Infinite if the object or the player is not in the landscape.
float lf_item_metres_to(const lf_panel_context_t *context, uint32_t id);

// How far the player may go from what has just opened, before it counts as left.
float lf_item_reach(const lf_panel_context_t *context, uint32_t id);

// The same for what has opened unseen, from wherever the player stood to use it.
float lf_item_least_reach(const lf_panel_context_t *context, uint32_t id);

lf_rgba_t lf_item_colour(const lf_game_object_t *item); // of its name

// Its icon, its count, and a frame if it is selected. NULL draws an empty slot.
void lf_item_draw(lf_panel_context_t *context, lf_rect_t rect, const lf_game_object_t *item);

// Its icon and name across a row. `note` goes at the right, and may be "".
void lf_item_draw_row(lf_panel_context_t *context, lf_rect_t rect, const lf_game_object_t *item,
                      const char *note, lf_rgba_t note_colour);

// For the last widget: its whole name, and what is known of it without an appraisal.
void lf_item_tooltip(const lf_panel_context_t *context, const lf_game_object_t *item);

// What an empty list says.
void lf_item_say_empty(const char *words);
