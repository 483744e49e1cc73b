// The toolkit's life, frames and input. There is one toolkit in a process, on the thread whose
// OpenGL context is current. ui.h has what goes in a frame.
#pragma once

#include "base/error.h"
#include "render/ui/look.h"

// It needs closing even after a failure, and may then be opened again.
lf_status_t lf_ui_open(lf_error_t *error);
void lf_ui_close(void);

// `seconds` have passed since the last frame.
void lf_ui_begin_frame(int pixel_width, int pixel_height, float zoom, float seconds);

// Paints over what the bound framebuffer has, and gives the number of draw calls.
uint32_t lf_ui_end_frame(void);

// `lay_out` does all that goes between those two. With it, input that needs a frame gets one that
// is not painted, at once, and is never LF_UI_NOT_YET.
void lf_ui_set_layout(void (*lay_out)(void *context), void *context);

// ---- Input, between frames

typedef enum lf_ui_key {
    LF_UI_KEY_NONE,
    LF_UI_KEY_TAB,
    LF_UI_KEY_LEFT,
    LF_UI_KEY_RIGHT,
    LF_UI_KEY_UP,
    LF_UI_KEY_DOWN,
    LF_UI_KEY_PAGE_UP,
    LF_UI_KEY_PAGE_DOWN,
    LF_UI_KEY_HOME,
    LF_UI_KEY_END,
    LF_UI_KEY_INSERT,
    LF_UI_KEY_DELETE,
    LF_UI_KEY_BACKSPACE,
    LF_UI_KEY_SPACE,
    LF_UI_KEY_ENTER,
    LF_UI_KEY_ESCAPE,
    LF_UI_KEY_A,
    LF_UI_KEY_C,
    LF_UI_KEY_U,
    LF_UI_KEY_V,
    LF_UI_KEY_W,
    LF_UI_KEY_X,
    LF_UI_KEY_Y,
    LF_UI_KEY_Z,
    LF_UI_KEY_COUNT,
} lf_ui_key_t;

typedef enum lf_ui_modifier {
    LF_UI_CTRL = 1,
    LF_UI_SHIFT = 2,
    LF_UI_ALT = 4,
} lf_ui_modifier_t;

typedef enum lf_ui_event_type {
    LF_UI_MOTION,
    LF_UI_BUTTON,
    LF_UI_WHEEL,
    LF_UI_KEY,
    LF_UI_TEXT,
    LF_UI_FOCUS_LOST,
} lf_ui_event_type_t;

typedef struct lf_ui_event {
    lf_ui_event_type_t type;
    lf_point_t at; // of a motion or a button, in shares of the window's size
    int button;    // 0 left, 1 right, 2 middle
    bool down;     // of a button or a key
    bool twice;    // the press follows another soon enough for a double click
    float notches; // upward
    lf_ui_key_t key;
    uint32_t modifiers; // with a key
    const char *text;
} lf_ui_event_t;

typedef enum lf_ui_claim {
    LF_UI_PASSED,  // it is the game's
    LF_UI_TAKEN,   // it was for a panel, and the game should pass it over
    LF_UI_NOT_YET, // offer it again, before any later one, after the next frame
} lf_ui_claim_t;

// A frame sees one change of the buttons or keys, so none is lost however slow frames are. The
// release of a key is always the game's too.
lf_ui_claim_t lf_ui_offer(const lf_ui_event_t *event);

// Whether a text field, a dialog or a screen has the keyboard.
bool lf_ui_has_keys(void);

// ---- From the host

// `get` gives text that lasts until it is next called.
void lf_ui_set_clipboard(const char *(*get)(void), void (*set)(const char *text));

typedef struct lf_ui_widget {
    const char *panel, *kind, *label; // never what was typed in a password's field
    lf_rect_t rect;                   // the part that shows, in pixels
    bool enabled, chosen;
} lf_ui_widget_t;

// The listener hears each widget that a frame shows, and then NULL.
void lf_ui_watch(void (*listener)(const lf_ui_widget_t *widget));
