// The settings file, which docs/window/settings.md describes:
//
//     version = 2
//     [view]
//     radius = 8
//     [keys]
//     back = S, Down
#pragma once

#include "host-gfx/settings.h"

enum {
    LF_SETTINGS_VERSION = 2,
    LF_SETTINGS_NAME_COLUMN = 13,
    LF_SETTINGS_MAX_BYTES = 64 * 1024,
};

// Changes what the text names, unless it has a mistake: the error then begins with its line.
lf_status_t lf_settings_parse(lf_settings_t *settings, const char *text, lf_error_t *error);

// The same from a file. With a `path` of NULL it is the user's own, which need not exist.
lf_status_t lf_settings_load(lf_settings_t *settings, const char *path, lf_error_t *error);

// As a file that gives the same settings.
void lf_settings_print(const lf_settings_t *settings, FILE *stream);
