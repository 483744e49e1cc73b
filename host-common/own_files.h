// The files that Landfall keeps for its user, in the folders that the XDG rules give.
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef enum lf_home {
    LF_HOME_CONFIG,
    LF_HOME_STATE,
    LF_HOME_DATA,
} lf_home_t;

// Of `name` in Landfall's folder there; NULL if the user has no home. Release it with free().
char *lf_own_path(lf_home_t home, const char *name);

// Makes any missing folder. A crash or a full disk leaves the earlier file whole.
lf_status_t lf_own_file_save(const char *path, const void *bytes, size_t size, lf_error_t *error);
