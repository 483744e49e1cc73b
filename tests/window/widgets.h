// Finds what a window that has --widgets shows, and works it with real events.
//
// A widget is named "PANEL/LABEL", or "PANEL/KIND:LABEL". A label that ends in * is a beginning,
// and one that begins with * too is any part. "PANEL/" is the panel itself.
#pragma once

#include "screen.h"

// Large enough for the panels to have their whole layout, at half size. It fills the screen.
#define LF_PANEL_WINDOW(...)                                                                       \
    lf_process_start(LF_ARGS(LF_GFX, LF_FEW_FRAMES, "--size", "640x360", "--radius", "1",          \
                             "--widgets", __VA_ARGS__))

typedef struct lf_widget {
    int x, y, width, height; // on the screen
    bool chosen;
    char label[256];
} lf_widget_t;

// Whether it is shown and enabled now. `widget` may be NULL.
bool lf_find_widget(lf_process_t *window, const char *name, lf_widget_t *widget);

// These wait until it is, or is not. They fail with a list of what is shown.
lf_widget_t lf_await_widget(lf_process_t *window, const char *name);
void lf_await_no_widget(lf_process_t *window, const char *name);
void lf_await_chosen(lf_process_t *window, const char *name, bool chosen);

// These wait for it first.
void lf_point_at(lf_process_t *window, const char *name);
void lf_click(lf_process_t *window, const char *name);
void lf_double_click(lf_process_t *window, const char *name);
void lf_right_click(lf_process_t *window, const char *name);
void lf_drag(lf_process_t *window, const char *from, const char *to);
void lf_drag_to(lf_process_t *window, const char *from, int x, int y);

void lf_move_mouse(int x, int y);
void lf_type(const char *text);
