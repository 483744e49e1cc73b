// The settings and the panels' layout while the window is open: it makes each change take effect,
// and saves it. No frame waits for the disk.
#pragma once

#include <jansson.h>

#include "host-gfx/chore.h"
#include "host-gfx/settings.h"
#include "render/render.h"

// Fill in the first five, and leave the rest zero. It must not move once it has been opened.
typedef struct lf_preferences {
    lf_render_t *render;
    const lf_gfx_window_t *window;
    lf_settings_t *settings;   // which anyone may change between updates
    const char *settings_path; // NULL for the user's own
    bool keeps_layout;         // not in a run that must look the same each time

    // Private.
    lf_settings_t applied;
    char *settings_file, *layout_file; // NULL for none
    lf_settings_t stored, offered;     // what the file has; and what it was last asked to have
    json_t *layout;                    // as last read, or offered
    uint64_t layout_print;
    lf_chore_t settings_chore, layout_chore;
    bool layout_has_failed;
} lf_preferences_t;

// Puts the panels where they were.
void lf_preferences_open(lf_preferences_t *preferences);

// Once a frame. What is slow to apply or to save waits while `is_dragging`.
void lf_preferences_update(lf_preferences_t *preferences, bool is_dragging);

// For a key that turns a switch of `settings` for this run alone.
void lf_preferences_flip(lf_preferences_t *preferences, bool *setting);

// Waits until all has been saved. Render must still be there.
void lf_preferences_close(lf_preferences_t *preferences);
