// What keys can do, and which keys do it. Keys go by their place, whatever the layout, and have the
// names of a US keyboard.
#pragma once

#include "host-gfx/window.h"
#include "render/overlay/help.h"

typedef enum lf_control {
    LF_CONTROL_FORWARD,
    LF_CONTROL_BACK,
    LF_CONTROL_TURN_LEFT,
    LF_CONTROL_TURN_RIGHT,
    LF_CONTROL_STEP_LEFT,
    LF_CONTROL_STEP_RIGHT,
    LF_CONTROL_SIDESTEP,
    LF_CONTROL_WALK,
    LF_CONTROL_AUTO_RUN,
    LF_CONTROL_STOP,
    LF_CONTROL_JUMP,
    LF_CONTROL_STAND,
    LF_CONTROL_SIT,
    LF_CONTROL_CROUCH,
    LF_CONTROL_LIE,
    LF_CONTROL_USE,
    LF_CONTROL_EXAMINE,
    LF_CONTROL_DISMISS,
    LF_CONTROL_CHAT,
    LF_CONTROL_SCROLL_UP,
    LF_CONTROL_SCROLL_DOWN,
    LF_CONTROL_CAMERA_LEFT,
    LF_CONTROL_CAMERA_RIGHT,
    LF_CONTROL_CAMERA_UP,
    LF_CONTROL_CAMERA_DOWN,
    LF_CONTROL_CAMERA_AWAY,
    LF_CONTROL_CAMERA_NEARER,
    LF_CONTROL_CAMERA_RESET,
    LF_CONTROL_FIRST_PERSON,
    LF_CONTROL_HELP,
    LF_CONTROL_OVERLAY,
    LF_CONTROL_DEBUG_STATS,
    LF_CONTROL_NAMES,
    LF_CONTROL_FULL_SCREEN,
    LF_CONTROL_COUNT,
    LF_CONTROL_NONE = LF_CONTROL_COUNT,
} lf_control_t;

enum {
    LF_CONTROL_MAX_KEYS = 4,
    LF_HELP_ROWS = LF_CONTROL_COUNT + 6, // with those of the mouse
};

typedef struct lf_bindings {
    SDL_Scancode keys[LF_CONTROL_COUNT][LF_CONTROL_MAX_KEYS]; // 0 in an unused place
} lf_bindings_t;

lf_bindings_t lf_bindings_default(void);

// What the key does, or LF_CONTROL_NONE.
lf_control_t lf_bindings_find(const lf_bindings_t *bindings, SDL_Scancode key);

// Takes the key from whatever it did. False if the control has no room for it.
bool lf_bindings_add(lf_bindings_t *bindings, lf_control_t control, SDL_Scancode key);

// A control's keys, as "W, Up", or "none".
lf_help_row_t lf_bindings_describe(const lf_bindings_t *bindings, lf_control_t control);

void lf_bindings_help(const lf_bindings_t *bindings, lf_help_row_t rows[LF_HELP_ROWS]);

// Its name in the settings file.
const char *lf_control_name(lf_control_t control);

// The LF__KEYS__KEY__* that it holds down, or 0.
uint32_t lf_control_motion(lf_control_t control);

// In any letter case. 0 if there is no such key.
SDL_Scancode lf_key_named(const char *name);
