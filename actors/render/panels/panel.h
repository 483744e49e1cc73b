// A panel is a window over the world: a file that ends in an lf_panel_t, with a line in registry.c.
// It reads the model through the context, draws with ui/ui.h, and acts by request.h, so it also
// works in a replay. Panels are drawn only while the player is in the world.
#pragma once

#include "render/overlay/context.h"
#include "render/ui/ui.h"

typedef lf_overlay_context_t lf_panel_context_t;

typedef struct lf_panel {
    const char *name;    // lower case; it is stored with the layout
    const char *title;   // NULL for no title bar
    const char *button;  // its label in the row of panels, or NULL
    lf_ui_place_t place; // until the user moves it
    lf_point_t least;    // size
    uint32_t flags;      // lf_ui_window_flag_t
    size_t state_size;   // its state begins as so many zeros

    void (*draw)(lf_panel_context_t *context, void *state); // what is in the window

    // The rest are optional. With this the game opens and shuts it; without, the user does.
    bool (*is_due)(lf_panel_context_t *context, void *state);
    // The user has shut it, by its button or Escape. One that has `is_due` can be shut only if it
    // has this too, and is then not shown until it has ceased to be due, or lf_panel_show() is
    // called.
    void (*on_shut)(lf_panel_context_t *context, void *state);
    const char *(*title_of)(lf_panel_context_t *context, void *state); // in place of `title`
    // In each frame, open or not, outside any window and after all panels have been drawn.
    void (*on_frame)(lf_panel_context_t *context, void *state);
    // Each of the server's messages, once the model has it.
    void (*on_notice)(lf_panel_context_t *context, void *state, const lf_msg_t *message);
    // Each of render's own but Pose. True if the panel has a part in it.
    bool (*on_message)(lf_panel_context_t *context, void *state, const lf_message_t *message);
    void (*clear)(void *state); // frees what the state holds, at the end
} lf_panel_t;

// What there is of a panel in one window.
typedef struct lf_panel_slot {
    const lf_panel_t *panel;
    void *state;
    lf_ui_place_t place;
    bool open;     // by the user's wish; of one that has `is_due`, that the user has not shut it
    bool shown;    // in the last frame
    uint64_t turn; // the higher, the later it appeared
} lf_panel_slot_t;

typedef struct lf_panels {
    LF_ARRAY(lf_panel_slot_t) slots;
    uint64_t turns;
} lf_panels_t;

// NULL if there is none of that name.
lf_panel_slot_t *lf_panel_named(const lf_panel_context_t *context, const char *name);

// For a panel's own file, whose functions others call with the context alone.
void *lf_panel_state(const lf_panel_context_t *context, const lf_panel_t *panel);

// These do nothing if there is none of that name.
void lf_panel_show(lf_panel_context_t *context, const char *name);
void lf_panel_shut(lf_panel_context_t *context, const char *name);
void lf_panel_toggle(lf_panel_context_t *context, const char *name);

static inline bool lf_panel_can_be_shut(const lf_panel_t *panel)
{
    return !panel->is_due || panel->on_shut;
}
