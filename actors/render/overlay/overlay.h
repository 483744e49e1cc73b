// All that the window shows over the world, and what the user does with it. It is a part of render,
// which the host reaches through lf_render_overlay(). Each thing that it shows is a module of this
// folder, which reads the context and draws on its canvas; brush.c then paints the canvas. Over
// that lie the panels, which take input.
#pragma once

#include "actor/system.h"
#include "base/error.h"
#include "render/overlay/context.h"

typedef struct lf_overlay lf_overlay_t;

// What it points to must outlast the system.
typedef struct lf_overlay_config {
    uint32_t layers; // those shown at first
    float zoom;
    const struct lf_panel *const *panels; // optional: the host's own, and then NULL
    const char *opened; // optional: the names of panels to open at first, with commas between
    const lf_system_t *system; // whose actors are measured
    lf_error_t *failure;       // is given each failure that the user is told of
} lf_overlay_config_t;

// ---- For render

// `context` must outlast it. `*overlay_out` needs closing even after a failure.
lf_status_t lf_overlay_open(lf_overlay_context_t *context, const lf_overlay_config_t *config,
                            lf_overlay_t **overlay_out, lf_error_t *error);
void lf_overlay_close(lf_overlay_t *overlay);

// False if the overlay has no part in the message.
bool lf_overlay_receive(lf_overlay_t *overlay, const lf_message_t *message);

// One of the server's, which the model has just applied.
void lf_overlay_notice(lf_overlay_t *overlay, const lf_msg_t *message);

// All the LF__KEYS__KEY__* that are down.
void lf_overlay_hold_keys(lf_overlay_t *overlay, uint32_t down);

// Gives the number of draw calls.
uint32_t lf_overlay_draw(lf_overlay_t *overlay);

// ---- For the host

void lf_overlay_toggle(lf_overlay_t *overlay, lf_overlay_layer_t layer);

void lf_overlay_set_zoom(lf_overlay_t *overlay, float zoom);

// Closes the latest panel, or else drops the selection.
void lf_overlay_dismiss(lf_overlay_t *overlay);

// For the panels' own functions.
lf_overlay_context_t *lf_overlay_context(lf_overlay_t *overlay);

// The mouse, in shares of the window's width and height from its top left corner.
void lf_overlay_point(lf_overlay_t *overlay, float x, float y);

// Selects what is under the mouse, or nothing.
void lf_overlay_click(lf_overlay_t *overlay);
