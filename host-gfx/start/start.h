// The start screen: which world to play in, and why the last try failed. It has the window to
// itself, between runs.
#pragma once

#include "host-gfx/start/view.h"
#include "host-gfx/window.h"

// Fill in the first two and open the form, and leave the rest zero.
typedef struct lf_start {
    const lf_gfx_window_t *window;
    const double *zoom;
    lf_form_t form;

    lf_start_view_t view;
    bool is_heeded; // somebody has pressed a key or a button in it
    bool is_broken; // it could not be drawn, as has been logged
} lf_start_t;

// True once the form is ready to be played; false if the user closes the window or presses Ctrl-C.
// With a `failure`, it also gives up if nobody has ever heeded it, ten seconds later, so that a
// program that starts the window does get its exit code.
bool lf_start_choose(lf_start_t *start, const char *failure);

// Shows a failure after which there is no other try, for as long.
void lf_start_report(lf_start_t *start, const char *failure);
