// The command line of landfall-gfx.
#pragma once

#include "host-common/run_options.h"
#include "render/render.h"

typedef struct lf_gfx_options {
    lf_run_options_t run;
    int width, height; // 0 unless given
    const char *screenshot;
    const char *quality; // "high", "low" or NULL
    uint64_t radius;     // 0 unless given
    bool statistics;
    lf_render_config_t render; // its fixed eye and hour
} lf_gfx_options_t;

// False means that the program should exit with `*exit_code`.
bool lf_gfx_options_parse(lf_gfx_options_t *options, int argc, char **argv, int *exit_code);

lf_render_settings_t lf_gfx_options_settings(const lf_gfx_options_t *options, bool software);
