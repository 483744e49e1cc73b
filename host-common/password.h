// An account's password. It is never on a command line, where other users could read it.
#pragma once

#include <stdbool.h>

#include "base/error.h"

enum {
    LF_PASSWORD_MAX_FILE_BYTES = 4096,
};

// From the file if one is named, else from LANDFALL_PASSWORD, else asked for at the terminal.
// Release it with free().
lf_status_t lf_password_read(const char *file, const char *account, char **password,
                             lf_error_t *error);

// Whether lf_password_read() has anywhere to get one from.
bool lf_password_is_at_hand(const char *file);

bool lf_password_is_in_environment(void);

// Takes LANDFALL_PASSWORD out of the environment, so that no script or command of one gets it.
void lf_password_hide(void);
