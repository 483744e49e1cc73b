// The command line of landfall-gfx.
#pragma once

#include "host-common/run_options.h"
#include "host-gfx/settings.h"
#include "render/render.h"

typedef struct lf_gfx_options {
    lf_run_options_t run;
    int width, height;                                 // 0 unless given
    const char *setting_values[LF_SETTINGS_MAX_COUNT]; // by row of the table; NULL unless given
    bool statistics;
    const char *settings; // NULL for the user's own file
    const char *panels;   // names with commas between them, or NULL
    bool print_settings, no_overlay, debug_stats, widgets;
    lf_render_config_t render; // its fixed eye and hour
} lf_gfx_options_t;

// False means that the program should exit with `*exit_code`.
bool lf_gfx_options_parse(lf_gfx_options_t *options, int argc, char **argv, int *exit_code);

// Reads the settings file, over which the options prevail. After a mistake they are the defaults.
lf_status_t lf_gfx_options_load_settings(const lf_gfx_options_t *options, lf_settings_t *settings,
                                         lf_error_t *error);

lf_render_settings_t lf_gfx_render_settings(const lf_settings_t *chosen, bool software);
