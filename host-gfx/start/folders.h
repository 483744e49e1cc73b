// What the folder chooser knows: a folder's own folders, and the DAT files in it.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/array.h"
#include "base/error.h"

enum {
    LF_FOLDERS_MAX_LISTED = 5000,
};

typedef struct lf_dat_finding {
    lf_status_t status; // LF_NOT_FOUND if the files are just not there
    lf_error_t words;   // what is there, or what is wrong, as a sentence
} lf_dat_finding_t;

// An empty folder stands for the usual places.
lf_dat_finding_t lf_folders_examine(const char *folder);

typedef struct lf_listed_folder {
    char *name;
    bool has_dats; // by a file's name alone
} lf_listed_folder_t;

// A zeroed one is empty and ready.
typedef struct lf_folder_listing {
    char path[PATH_MAX];                  // absolute, if it exists
    LF_ARRAY(lf_listed_folder_t) folders; // by name, and the hidden ones last
    bool is_cut_short;
    lf_dat_finding_t finding;
} lf_folder_listing_t;

// `path` may begin with "~", and may name a file, which stands for its folder.
void lf_folders_list(lf_folder_listing_t *listing, const char *path);
void lf_folders_clear(lf_folder_listing_t *listing);
