// Which keys and buttons work which control. Among the controls of one mode a chord has one job.
#pragma once

#include "host-gfx/chord.h"
#include "host-gfx/controls.h"

enum {
    LF_CONTROL_MAX_KEYS = 4,
};

// Unused places are zero, and come last.
typedef struct lf_chords {
    lf_chord_t chords[LF_CONTROL_MAX_KEYS];
} lf_chords_t;

typedef struct lf_chords_text {
    char text[LF_CONTROL_MAX_KEYS * (sizeof(lf_chord_name_t) + 2)];
} lf_chords_text_t;

int lf_chords_count(const lf_chords_t *keys);
bool lf_chords_have(const lf_chords_t *keys, lf_chord_t chord);
bool lf_chords_equal(const lf_chords_t *a, const lf_chords_t *b);
bool lf_chords_add(lf_chords_t *keys, lf_chord_t chord); // false if there is no room
void lf_chords_remove(lf_chords_t *keys, lf_chord_t chord);

// As "W, Up", or "none".
lf_chords_text_t lf_chords_text(const lf_chords_t *keys);

typedef struct lf_bindings {
    lf_chords_t of[LF_CONTROL_COUNT];
} lf_bindings_t;

const lf_bindings_t *lf_bindings_usual(void);

// What a press does in that mode, or LF_CONTROL_NONE. Modifiers that no binding asks for are passed
// over, since Shift and Alt are held to walk and to step.
lf_control_t lf_bindings_find(const lf_bindings_t *bindings, lf_chord_t pressed,
                              lf_control_mode_t mode);

// The control of that very mode that has that very chord, or LF_CONTROL_NONE.
lf_control_t lf_bindings_owner(const lf_bindings_t *bindings, lf_chord_t chord,
                               lf_control_mode_t mode);

// Puts the chord in that place, or after the last if the place is unused. It is taken from any
// other control of the same mode.
void lf_bindings_set(lf_bindings_t *bindings, lf_control_t control, int place, lf_chord_t chord);

// For when some controls have been given keys, as by a file. Those prevail in every mode: the
// others give them up. One that is left with none gets its former key, or else its own with Ctrl or
// Shift.
void lf_bindings_make_way(lf_bindings_t *bindings, const bool given[LF_CONTROL_COUNT]);
