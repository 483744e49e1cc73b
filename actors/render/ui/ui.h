// Immediate-mode widgets, on Dear ImGui. Each frame says again all that is shown, and a widget's
// call gives what the user did with it. Widgets follow each other down a window.
//
// Measures are in points. A width of 0 is the widget's own, and LF_UI_FILL is all that is left;
// less than that leaves so many points free. Labels are only ever text. A widget is known by its
// label, so give those that share one an id with lf_ui_push_id().
#pragma once

#include <stddef.h>

#include "base/macros.h"
#include "render/ui/frame.h"
#include "render/ui/icon.h"

#define LF_UI_FILL (-1.0f)
#define LF_UI_CONTROL_HEIGHT 23.0f // of a button or a field
#define LF_UI_TAB_PADDING 14.0f    // a tab is so much wider than its label
#define LF_UI_GAP 6.0f             // between widgets

// ---- Windows

// Where a window is, so that it keeps to its side of a screen of any size. It never leaves it.
typedef struct lf_ui_place {
    lf_point_t anchor;   // 0 is the left or top of both the screen and the window, 1 the other side
    lf_point_t offset;   // from there
    float width, height; // 0 fits the content
} lf_ui_place_t;

typedef enum lf_ui_window_flag {
    LF_UI_RESIZABLE = 1,
    LF_UI_PINNED = 2,         // it cannot be moved
    LF_UI_BARE = 4,           // no ground, border or padding
    LF_UI_NO_INPUT = 8,       // the mouse goes through it
    LF_UI_BEHIND = 16,        // a click does not raise it
    LF_UI_TAKES_KEYS = 32,    // the game gets none; Tab and the arrows move among the widgets
    LF_UI_MODAL = 64,         // as that, and it shades and bars all else
    LF_UI_NO_SCROLLING = 128, // the wheel is left to its widgets
    LF_UI_SHEER = 256,        // the world shows through it while it is not in use
    LF_UI_IN_FRONT = 1024,    // no other covers it
} lf_ui_window_flag_t;

typedef struct lf_ui_window {
    const char *name;     // which identifies it
    const char *title;    // NULL for no title bar
    lf_ui_place_t *place; // changes as the user moves or resizes it
    lf_point_t least;     // size
    uint32_t flags;
    bool *open; // if not NULL, a button in the title bar clears it
} lf_ui_window_t;

// Each must be ended. A window begins in front of the others, and not again until it has been shut.
void lf_ui_begin_window(const lf_ui_window_t *window);
void lf_ui_end_window(void);

// A part of a window that scrolls by itself. A height of 0 or less leaves so many points below it.
void lf_ui_begin_region(const char *id, float width, float height, bool sunken);
void lf_ui_end_region(void);

// For a long list of rows of one height, gaps included: draw only those from `first` to before
// `end`, and then call the second.
typedef struct lf_ui_rows {
    size_t first, end, count;
    float top, height;
} lf_ui_rows_t;
lf_ui_rows_t lf_ui_begin_rows(size_t count, float height);
void lf_ui_end_rows(const lf_ui_rows_t *rows);

// ---- Layout

lf_point_t lf_ui_screen(void); // its size
lf_rect_t lf_ui_room(void);    // from where the next widget goes to the window's far corner
lf_rect_t lf_ui_last_rect(void);
void lf_ui_move_to(lf_point_t point); // a widget must follow
void lf_ui_beside(void);              // the next widget goes on the same line
void lf_ui_beside_by(float gap);
void lf_ui_beside_right(float width); // as that, at the right edge
void lf_ui_space(float width, float height);
void lf_ui_rule(void);

// What is between counts as one widget.
void lf_ui_begin_group(void);
void lf_ui_end_group(void);

void lf_ui_push_id(uint32_t id);
void lf_ui_pop_id(void);

// What is between is dimmed and inert, unless `enabled`.
void lf_ui_begin_enabled(bool enabled);
void lf_ui_end_enabled(void);

// A width of 0 shares what the others leave. End it only if this gives true.
bool lf_ui_begin_table(const char *id, const float *widths, int count);
void lf_ui_next_cell(void);
void lf_ui_end_table(void);

// ---- Text

// It wraps at the window's or the cell's edge, unless the pen has a max_width, which may be
// LF_UI_FILL: it is then one line, and a tooltip has all that was cut.
void lf_ui_text(lf_pen_t pen, const char *text);
void lf_ui_print(lf_pen_t pen, const char *format, ...) LF_PRINTF(2, 3);

// Gold, with a rule after it.
void lf_ui_heading(const char *text);

// A faint name at the left, and its value at the right.
void lf_ui_fact(const char *name, lf_rgba_t colour, const char *format, ...) LF_PRINTF(3, 4);

// Lowers the text that comes next on this line to that of a button.
void lf_ui_align_text(void);

float lf_ui_text_width(lf_style_t style, const char *text, size_t length);

// How many bytes of whole characters fit in a width.
size_t lf_ui_text_fit(lf_style_t style, const char *text, size_t length, float width);

// ---- Widgets

typedef enum lf_ui_look {
    LF_UI_PLAIN,
    LF_UI_PRIMARY, // gold: what the user most likely wants
    LF_UI_DANGER,
    LF_UI_CHOSEN, // a switch that is on, or the current tab
} lf_ui_look_t;

bool lf_ui_button(const char *label, float width, lf_ui_look_t look);

// These give true when they have changed the value.
bool lf_ui_check_box(const char *label, bool *value);
bool lf_ui_tabs(const char *const *labels, int count, int *current); // they wrap
// The labels of these are not drawn.
bool lf_ui_choice(const char *label, float width, const char *const *names, int count,
                  int *current);
bool lf_ui_slider(const char *label, float width, float *value, float least, float most,
                  const char *format);
bool lf_ui_count_slider(const char *label, float width, int *value, int least, int most);
bool lf_ui_count_field(const char *label, float width, int *value, int least, int most);

// `text` may be NULL.
void lf_ui_bar(float width, float height, float share, lf_rgba_t colour, const char *text);

typedef struct lf_ui_field_form {
    const char *label; // not drawn
    const char *hint;  // shown while it is empty, or NULL
    char *text;
    size_t capacity; // with the terminator
    float width;
    float height; // more than 0 for several lines
    bool secret;
    bool selects; // all of its text at `focus`, so that typing replaces it
    bool focus;   // takes the keyboard now, with the caret at the end
    // Up gives 1 and Down -1. It gives the text to show, or NULL.
    const char *(*recall)(void *context, int back, const char *text);
    void *context;
} lf_ui_field_t;

typedef enum lf_ui_edit {
    LF_UI_IDLE,
    LF_UI_TYPING,
    LF_UI_CHANGED,
    LF_UI_ENTERED,
} lf_ui_edit_t;

lf_ui_edit_t lf_ui_field(const lf_ui_field_t *field);

typedef struct lf_ui_touch {
    lf_rect_t rect;
    bool hovered, held;
    bool pressed; // the left button went down
    bool clicked; // and came up again with no drag; or a key chose it
    bool double_clicked, right_clicked;
    bool reached;     // the keyboard's mark has just come to it, and not in passing by Tab
    float notches;    // of the wheel
    lf_point_t moved; // while held
} lf_ui_touch_t;

// A widget that the caller draws. The label only names it. Later widgets may lie over it.
lf_ui_touch_t lf_ui_area(const char *label, float width, float height);

// The same, as a row of a list that lights up.
lf_ui_touch_t lf_ui_row(const char *label, float height, bool chosen);

// For the last widget. End one only if it gives true.
void lf_ui_tooltip(const char *text);
bool lf_ui_begin_tooltip(void);
void lf_ui_end_tooltip(void);

// A menu that a right click on the last widget opens. End it only if this gives true.
bool lf_ui_begin_menu(void);
bool lf_ui_menu_item(const char *label);
void lf_ui_end_menu(void);

// ---- Drawing, cut to the window or region. Outside any, it lies under them all.

void lf_ui_set_icon_atlas(uint32_t texture);

void lf_ui_fill(lf_rect_t rect, float corner, lf_rgba_t top, lf_rgba_t bottom);
void lf_ui_frame(lf_rect_t rect, float corner, float thickness, lf_rgba_t colour);
void lf_ui_line(lf_point_t from, lf_point_t to, float thickness, lf_rgba_t colour);
void lf_ui_circle(lf_point_t centre, float radius, float stroke, lf_rgba_t colour); // 0 fills it
void lf_ui_triangle(lf_point_t a, lf_point_t b, lf_point_t c, lf_rgba_t colour);
void lf_ui_tile(lf_point_t a, lf_point_t b, lf_point_t c,
                lf_rgba_t colour); // hard-edged, so seamless
void lf_ui_draw_bar(lf_rect_t rect, float share, lf_rgba_t colour);
void lf_ui_draw_icon(lf_rect_t rect, lf_ui_icon_t icon, float opacity);
void lf_ui_draw_picture(lf_rect_t rect, uint32_t texture, lf_ui_icon_t part); // a draw call more
void lf_ui_push_clip(lf_rect_t rect);
void lf_ui_pop_clip(void);

// One line, with a shadow. `y` is its middle. False if it was cut.
bool lf_ui_draw_text(float x, float y, lf_pen_t pen, const char *text);
bool lf_ui_draw_span(float x, float y, lf_pen_t pen, const char *text, size_t length);

// The game's name in large letters, with its middle at that point.
void lf_ui_draw_banner(float x, float y);

// ---- Dragging

typedef enum lf_ui_cargo_kind {
    LF_UI_CARGO_NONE,
    LF_UI_CARGO_ITEM,
    LF_UI_CARGO_SPELL,
    LF_UI_CARGO_SHORTCUT,
} lf_ui_cargo_kind_t;

typedef struct lf_ui_cargo {
    lf_ui_cargo_kind_t kind;
    uint32_t id;
    uint32_t origin; // the source's own note, such as a slot of a bar; 0 for none
    lf_ui_icon_t icon;
} lf_ui_cargo_t;

// The last widget can be dragged.
void lf_ui_drag_source(lf_ui_cargo_t cargo);

// What is being dragged, or was let go in this frame and not yet taken; else of the kind NONE.
lf_ui_cargo_t lf_ui_dragged(void);

// Lights up while cargo of that kind is over it, and takes it when it is let go. The first that
// asks gets it.
bool lf_ui_drop_target(lf_rect_t rect, lf_ui_cargo_kind_t kind, lf_ui_cargo_t *cargo);

// Takes cargo of that kind that is let go outside every window.
bool lf_ui_dropped_outside(lf_ui_cargo_kind_t kind, lf_ui_cargo_t *cargo);

// ---- The mouse and keys

lf_point_t lf_ui_mouse(void);
bool lf_ui_mouse_is_over_a_window(void);
uint32_t lf_ui_modifiers(void);

// Only while the toolkit has the keyboard.
bool lf_ui_key_pressed(lf_ui_key_t key);

// The keyboard's mark goes to the widget that comes next. Ask once, not in every frame.
void lf_ui_focus_next(void);

// Whether that mark shows, so that Enter is for the widget that has it.
bool lf_ui_shows_mark(void);

// Whether a field had the keyboard as this frame began.
bool lf_ui_was_typing(void);

// No field has the keyboard any longer.
void lf_ui_drop_keys(void);

// Later events wait for a frame, since what was just done changes who they are for.
void lf_ui_hold_input(void);

void lf_ui_copy(const char *text);
