// What a press of each control does.
#pragma once

#include "host-gfx/preferences.h"
#include "host-gfx/snapshots.h"

typedef struct lf_reactions {
    lf_preferences_t preferences;
    lf_snapshots_t snapshots;
    uint32_t latest, before; // the last two objects that have been selected, or 0
} lf_reactions_t;

// For a control that is not LF_KIND_HELD.
void lf_react(lf_reactions_t *reactions, lf_control_t control);

// Panels select too, so call this in each frame.
void lf_reactions_note_selection(lf_reactions_t *reactions);
