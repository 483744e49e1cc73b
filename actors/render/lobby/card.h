// What the screens that lead into the game have in common. Each is a card over the backdrop.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "render/ui/ui.h"

#define LF_CARD_PADDING 16.0f
#define LF_CARD_BUTTON 104.0f // wide
#define LF_CARD_ENTRY 42.0f   // high

#define LF_PEN(style, ink) ((lf_pen_t){LF_STYLE_##style, .colour = (ink)})
#define LF_ONE_LINE(style, ink) ((lf_pen_t){LF_STYLE_##style, (ink), .max_width = LF_UI_FILL})

// The window that a screen is drawn in, which takes all input. End it with lf_ui_end_window().
void lf_card_begin_screen(const char *name);

// Draws the game's name, a line under it and an empty card, in the middle. Gives the card's inside.
lf_rect_t lf_card_under_title(const char *line, float width, float height);

// Draws an empty card, and gives its inside.
lf_rect_t lf_card(lf_rect_t rect);

// A region at that place. End it with lf_ui_end_region().
void lf_card_begin_part(const char *id, lf_rect_t rect, bool sunken);

// A row of a list, with a second line, for which Enter and a double click count alike.
typedef struct lf_card_entry {
    bool chosen; // by the mouse or the keyboard's mark
    bool clicked, opened;
} lf_card_entry_t;
lf_card_entry_t lf_card_entry(const char *name, const char *detail, lf_rgba_t ink, bool is_current);

// Whether Enter has been pressed, and was not meant for a widget.
bool lf_card_default_is_taken(void);

// A dialog over the screen. End it with lf_ui_end_window().
void lf_card_begin_dialog(const char *name, const char *title, float width, float height);

// Dots that circle, with words beside them. `seconds` is any steady clock.
void lf_card_busy(double seconds, const char *words);

// A reason that was worded for a terminal, as a sentence for the window.
lf_error_t lf_card_sentence(const char *reason);

typedef enum lf_card_answer {
    LF_CARD_UNANSWERED,
    LF_CARD_KEEP,
    LF_CARD_DESTROY,
} lf_card_answer_t;

// Ends a dialog with Keep, which a new one marks and Escape presses, and a red button.
lf_card_answer_t lf_card_end_keep_dialog(const char *red_label, bool is_new);
