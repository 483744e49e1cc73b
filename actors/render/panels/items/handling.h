// Items under the mouse. A click selects one, a double click uses it, a right click examines it,
// and it can be dragged. With Shift, letting go of a stack asks how many.
#pragma once

#include "render/panels/items/count.h"
#include "render/panels/items/look.h"

// A slot where the next widget goes. `item` may be NULL.
lf_ui_touch_t lf_item_slot(lf_panel_context_t *context, const char *label,
                           const lf_game_object_t *item);

// A row of a list, with a note at its right.
lf_ui_touch_t lf_item_row(lf_panel_context_t *context, const lf_game_object_t *item,
                          const char *note, lf_rgba_t note_colour);

// What is being dragged from a panel of items, or NULL.
const lf_game_object_t *lf_item_dragged(const lf_panel_context_t *context);

// That item, in the frame in which it is let go there.
const lf_game_object_t *lf_item_let_go(const lf_panel_context_t *context, lf_rect_t rect);

// Sends the request for the whole stack, or with Shift for as many as the user then says.
void lf_item_hand_over(lf_panel_context_t *context, lf_item_request_t request);

// Brings it into a pack of the player's, or the open container, from wherever it is. `place` counts
// from 1, and 0 leaves it to the server.
void lf_item_move(lf_panel_context_t *context, const lf_game_object_t *item, uint32_t container,
                  size_t place);

// Merges it with the other, puts it in that, or uses it on that. False if none of those applies.
bool lf_item_combine(lf_panel_context_t *context, const lf_game_object_t *item,
                     const lf_game_object_t *other);

// In each frame, outside any window: drops or gives what is let go over the world.
void lf_item_watch_world(lf_panel_context_t *context);
