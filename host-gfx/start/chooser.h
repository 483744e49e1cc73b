// The dialog in which the user finds the folder of the DAT files.
#pragma once

#include "host-gfx/start/folders.h"

// A zeroed one is shut.
typedef struct lf_chooser {
    bool is_open, wants_path, wants_mark;
    char typed[PATH_MAX];
    lf_folder_listing_t listing;
} lf_chooser_t;

// An empty folder is the user's home.
void lf_chooser_open(lf_chooser_t *chooser, const char *folder);
void lf_chooser_shut(lf_chooser_t *chooser);

// True when the user has chosen, which shuts it. An empty `folder` is for the usual places.
bool lf_chooser_draw(lf_chooser_t *chooser, char folder[PATH_MAX]);
