// Which run comes next: the command line's, or one that the user chooses on the start screen.
//
//     for (bool plays = lf_entry_begin(&entry); plays; plays = lf_entry_go_on(&entry, failure))
//         ... run `entry.run`, with lf_entry_lobby() and lf_entry_poll() ...
#pragma once

#include "host-common/run_options.h"
#include "host-gfx/start/start.h"
#include "render/lobby/lobby.h"

typedef struct lf_entry {
    lf_run_options_t run;

    // Private.
    const lf_run_options_t *given;
    lf_start_t start;
    bool has_start_screen; // after this run
    bool is_chosen;        // this run was, there
    bool is_accepted, is_leaving;
    lf_lobby_news_t news;
    char place[2 * LF_SERVER_TEXT_BYTES + 8];
} lf_entry_t;

// It must not move, and what it is given must outlast it.
void lf_entry_open(lf_entry_t *entry, const lf_run_options_t *given, const lf_gfx_window_t *window,
                   const double *zoom);
void lf_entry_close(lf_entry_t *entry);

// These give false if there is to be no run. `failure` is NULL after a run that ended well.
bool lf_entry_begin(lf_entry_t *entry);
bool lf_entry_go_on(lf_entry_t *entry, const char *failure);

// The terminal has the reason too, but a window that just vanished would tell nobody to look there.
void lf_entry_report(lf_entry_t *entry, const char *failure);

lf_lobby_config_t lf_entry_lobby(lf_entry_t *entry);

// In each frame of a run. True, once, when the user has asked to leave it.
bool lf_entry_poll(lf_entry_t *entry);
