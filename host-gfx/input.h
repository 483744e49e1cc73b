// The keyboard and the mouse, as the game has them: which control each event is for, and what is
// held down. reactions.h has what a press does.
#pragma once

#include "host-gfx/reactions.h"

// It must not move once it has been opened.
typedef struct lf_input {
    lf_reactions_t reactions;

    // Private.
    uint8_t held[LF_KEY_COUNT]; // 1 + the control that each key holds down, or 0
    unsigned modifiers;         // SDL's, as of the last key's event
    bool is_dragging;           // the left button went down on a panel
    int dragged;                // pixels, since the look began
} lf_input_t;

// `preferences` has its first five members filled in. Render's overlay must have the panels of
// panels/host_panels.h.
void lf_input_open(lf_input_t *input, const lf_preferences_t *preferences);

// Acts on all that the user has done since the last frame. False if they closed the window.
bool lf_input_poll(lf_input_t *input, float seconds);

// After a frame has been drawn, and before the buffers are swapped.
void lf_input_end_frame(lf_input_t *input);

// Waits for what is being saved. Render must still be there.
void lf_input_close(lf_input_t *input);
