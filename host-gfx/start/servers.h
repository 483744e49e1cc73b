// The servers and accounts that the user has saved. docs/window/getting-in.md has the file's
// format. It never holds a password.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/array.h"
#include "base/error.h"

enum {
    LF_SERVERS_VERSION = 1,
    LF_SERVERS_MAX_COUNT = 100,
    LF_SERVERS_MAX_BYTES = 1024 * 1024,
    LF_SERVER_TEXT_BYTES = 512, // of an address or an account, with the terminator
};

typedef struct lf_saved_server {
    char address[LF_SERVER_TEXT_BYTES], account[LF_SERVER_TEXT_BYTES];
    char dat[PATH_MAX]; // empty for those that are found in the usual places
    bool remembers_password;
} lf_saved_server_t;

typedef LF_ARRAY(lf_saved_server_t) lf_saved_servers_t; // the one used last comes first

// Whether they are one account of one server, in any letter case.
bool lf_saved_server_is(const lf_saved_server_t *one, const lf_saved_server_t *other);

// No file is no servers. A failure leaves `servers` as it was.
lf_status_t lf_servers_load(const char *path, lf_saved_servers_t *servers, lf_error_t *error);

// Takes `dropped` off the list and puts `kept` first; either may be NULL. The file is read again
// for that, since another window may have changed it, and one that cannot be read is left as it is.
lf_status_t lf_servers_change(const char *path, const lf_saved_server_t *dropped,
                              const lf_saved_server_t *kept, lf_saved_servers_t *servers,
                              lf_error_t *error);
