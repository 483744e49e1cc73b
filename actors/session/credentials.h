// What a login says of its user. The protocol's text is Windows-1252, and a name or a password that
// was altered to fit would open, or create, another account than the user meant.
#pragma once

#include "base/error.h"

enum {
    LF_CHARACTER_MAX_CHARACTERS = 255, // what ACE's database holds
};

// Fails, without showing the password, unless each can be sent as it is. `character` may be NULL.
lf_status_t lf_credentials_check(const char *account, const char *character, const char *password,
                                 lf_error_t *error);
