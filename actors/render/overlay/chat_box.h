// The chat window. Shut, it shows the last few lines until they fade; open, it can be scrolled.
#pragma once

#include "render/overlay/canvas.h"
#include "render/overlay/chat_state.h"

lf_rect_t lf_chat_box_rect(const lf_canvas_t *canvas);
void lf_chat_box_draw(lf_canvas_t *canvas, lf_chat_state_t *chat, uint64_t now_ns);
