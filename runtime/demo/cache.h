// The demo world on disk, generated when it is first wanted.
//
// It lies in $XDG_CACHE_HOME/landfall, or else ~/.cache/landfall, in a folder named for a hash of
// the generator's sources. A changed generator so makes it again, and removes the other versions.
// Any number of processes may ask at once, and one that is killed leaves nothing half made.
#pragma once

#include "demo/builder.h"

// The folder that holds the demo world's DAT files. Release it with free().
lf_status_t lf_demo_folder(char **folder, lf_error_t *error);

// The folder that a command reads: a copy of `given`, or the demo world's if that is NULL.
lf_status_t lf_demo_folder_unless(const char *given, char **folder, lf_error_t *error);

// lf_demo_folder() for any generator and version.
typedef void lf_demo_generator_t(lf_builder_t *builder);
lf_status_t lf_demo_cache_get(const char *version, lf_demo_generator_t *generate, char **folder,
                              lf_error_t *error);
