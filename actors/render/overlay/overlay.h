// All that the window shows over the world, and what the user does with it. It is a part of render,
// which the host reaches through lf_render_overlay().
//
//     talk.c, chat_box.c   what is said and typed, and its picture
//     labels.c             names over objects, and which object is under the mouse
//     gauges.c, radar.c    vitals, the jump's charge, the selection; the radar and the position
//     screens.c            help, portal space, the choice of a character, a failure
//     workings.c, wires.c  the pipeline at work: its figures, and its lines in the world
//     canvas.c, font.c     the marks that these make
//     brush.c              and the one draw call that paints them
#pragma once

#include "actor/system.h"
#include "base/error.h"
#include "render/overlay/talk.h"

typedef struct lf_overlay lf_overlay_t;

typedef struct lf_help_row {
    char keys[96];
    const char *effect;
} lf_help_row_t;

typedef enum lf_overlay_layer {
    LF_LAYER_GAUGES = 1, // with the radar and chat
    LF_LAYER_NAMES = 2,
    LF_LAYER_HELP = 4,
    LF_LAYER_WORKINGS = 8,
} lf_overlay_layer_t;

// What it points to must outlast the system.
typedef struct lf_overlay_config {
    uint32_t layers; // those shown at first
    float zoom;
    const lf_help_row_t *help;
    size_t help_count;
    const char *help_keys;     // which the chat window begins by naming
    const lf_system_t *system; // whose actors are measured
    lf_error_t *failure;       // is given each failure that the user is told of
} lf_overlay_config_t;

void lf_overlay_toggle(lf_overlay_t *overlay, lf_overlay_layer_t layer);

// Closes the help, or else drops the selection.
void lf_overlay_dismiss(lf_overlay_t *overlay);

lf_talk_t *lf_overlay_talk(lf_overlay_t *overlay);

// Ends the typing, and hands the line to the pilot.
void lf_overlay_send_line(lf_overlay_t *overlay);

// The mouse, in shares of the window's width and height from its top left corner.
void lf_overlay_point(lf_overlay_t *overlay, float x, float y);

// Selects what is under the mouse, or nothing. On the list of characters it chooses one.
void lf_overlay_click(lf_overlay_t *overlay);

// These act on the selection.
void lf_overlay_use(lf_overlay_t *overlay);
void lf_overlay_examine(lf_overlay_t *overlay);

// False unless the mouse is over an open chat window, which then scrolls.
bool lf_overlay_wheel(lf_overlay_t *overlay, int notches);

// While there is a list of characters: moving down it, and playing the one reached.
bool lf_overlay_is_choosing(const lf_overlay_t *overlay);
void lf_overlay_move_choice(lf_overlay_t *overlay, int rows);
void lf_overlay_choose(lf_overlay_t *overlay);
