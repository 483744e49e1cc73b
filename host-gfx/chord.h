// A key, a mouse button or a turn of the wheel, with modifiers. Keys go by their place, whatever
// the layout, and have the names of a US keyboard.
#pragma once

#include "host-gfx/window.h"

enum {
    // After SDL's scancodes.
    LF_KEY_MOUSE = SDL_NUM_SCANCODES, // plus SDL's number of the button
    LF_MOUSE_BUTTONS = 9,
    LF_KEY_WHEEL_UP = LF_KEY_MOUSE + LF_MOUSE_BUTTONS + 1,
    LF_KEY_WHEEL_DOWN,
    LF_KEY_COUNT,
};

enum {
    LF_CHORD_CTRL = 1,
    LF_CHORD_SHIFT = 2,
    LF_CHORD_ALT = 4,
};

typedef struct lf_chord {
    uint16_t key; // 0 for none
    uint16_t modifiers;
} lf_chord_t;

typedef struct lf_chord_name {
    char text[48];
} lf_chord_name_t;

static inline bool lf_chord_equal(lf_chord_t a, lf_chord_t b)
{
    return a.key == b.key && a.modifiers == b.modifiers;
}

// With SDL's KMOD_*. A modifier's own key is given none.
lf_chord_t lf_chord_of(int key, unsigned sdl_modifiers);

// What went down, or which way the wheel turned. Its key is 0 for any other event, and for a key
// that only repeats. The mouse's events have no modifiers, so give those of the last key's event.
lf_chord_t lf_chord_pressed(const SDL_Event *event, unsigned held_modifiers);

bool lf_key_is_modifier(int key);

// As "Ctrl+Page Down", in any letter case. Its key is 0 if there is no such thing.
lf_chord_t lf_chord_named(const char *name);

// Short, and as it is printed on the user's own keyboard. SDL's video must have been started.
lf_chord_name_t lf_chord_cap(lf_chord_t chord);

// What lf_chord_named() reads back; empty for a key that has no name.
lf_chord_name_t lf_chord_name(lf_chord_t chord);
