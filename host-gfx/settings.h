// The settings file, which docs/window.md describes:
//
//     version = 1
//     [view]
//     radius = 8
//     [keys]
//     back = S, Down
#pragma once

#include "host-gfx/controls.h"

enum {
    LF_SETTINGS_VERSION = 1,
    LF_SETTINGS_MAX_BYTES = 64 * 1024,
};

typedef enum lf_quality {
    LF_QUALITY_AUTO, // low where there is no GPU
    LF_QUALITY_LOW,
    LF_QUALITY_HIGH,
} lf_quality_t;

typedef struct lf_settings {
    lf_quality_t quality;
    int radius; // 0 for that of the quality
    double overlay_scale, mouse_speed;
    bool names, full_screen, invert_mouse;
    lf_bindings_t bindings;
} lf_settings_t;

lf_settings_t lf_settings_usual(void);

// Changes what the text names, unless it has a mistake: the error then begins with its line.
lf_status_t lf_settings_parse(lf_settings_t *settings, const char *text, lf_error_t *error);

// The same from a file. With a `path` of NULL it is the user's own, which need not exist.
lf_status_t lf_settings_load(lf_settings_t *settings, const char *path, lf_error_t *error);

// As a file that gives the same settings.
void lf_settings_print(const lf_settings_t *settings, FILE *stream);
