// The chat panel, for keys.
#pragma once

#include "render/panels/panel.h"

// Gives the keyboard to the line, which begins with `text`.
void lf_chat_panel_type(lf_panel_context_t *context, const char *text);

// Up is positive.
void lf_chat_panel_scroll(lf_panel_context_t *context, int pages);

// Copies the selection. False if there is none.
bool lf_chat_panel_copy(lf_panel_context_t *context);
