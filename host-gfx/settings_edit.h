// Writes changes into a settings file, and leaves all its other lines and its comments as they are.
#pragma once

#include "host-gfx/settings.h"

// The text, with what differs between `before` and `after` made as in `after`. It fails if the text
// has a mistake. Release `*edited` with free().
lf_status_t lf_settings_edit(const char *text, const lf_settings_t *before,
                             const lf_settings_t *after, char **edited, lf_error_t *error);

// The same to a file as it is now, which need not exist. It waits for the disk.
lf_status_t lf_settings_save(const char *path, const lf_settings_t *before,
                             const lf_settings_t *after, lf_error_t *error);
