// Turns the keys that are down into the motion that they ask for. A zeroed one has none down.
#pragma once

#include "motion/gait.h"

typedef struct lf_keyboard {
    uint32_t down;       // LF__KEYS__KEY__*
    uint32_t overridden; // of two opposite keys, the one that was pressed first
    bool auto_run;
    uint32_t posture; // a command, or 0 for standing
} lf_keyboard_t;

// Takes note of keys that have just gone down.
void lf_keyboard_press(lf_keyboard_t *keyboard, uint32_t pressed);

// Ends auto-run and the posture, which stay on after their keys are released.
void lf_keyboard_clear_toggles(lf_keyboard_t *keyboard);

lf_keys_t lf_keyboard_keys(const lf_keyboard_t *keyboard);
