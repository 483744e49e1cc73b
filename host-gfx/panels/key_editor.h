// The options panel's page of keys: a list of the controls, and giving one a key by pressing it.
#pragma once

#include "host-gfx/bindings.h"

typedef enum lf_key_editor_step {
    LF_KEY_EDITOR_IDLE,
    LF_KEY_EDITOR_LISTENING,
    LF_KEY_EDITOR_ASKING,    // whether to take the chord from another control
    LF_KEY_EDITOR_RESETTING, // whether to go back to all the usual keys
} lf_key_editor_step_t;

// A zeroed one is idle.
typedef struct lf_key_editor {
    lf_key_editor_step_t step;
    lf_control_t control;
    int place;
    lf_chord_t chord;
    int modifier; // a key that is down, and is meant by itself if it comes up first
    char search[40];
} lf_key_editor_t;

void lf_key_editor_draw(lf_key_editor_t *editor, lf_bindings_t *bindings, float height);

// True if the event was for it. `chord` is what lf_chord_pressed() makes of it.
bool lf_key_editor_take_event(lf_key_editor_t *editor, lf_bindings_t *bindings,
                              const SDL_Event *event, lf_chord_t chord);
