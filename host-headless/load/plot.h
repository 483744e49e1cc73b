// Line plots of a timeline, as inline SVG.
#pragma once

#include <stdio.h>

#include "host-headless/load/timeline.h"

enum {
    LF_PLOT_MAX_LINES = 2,
};

typedef struct lf_plot_line {
    const char *label; // NULL: no such line
    size_t offset;     // of a double in lf_timeline_point_t
} lf_plot_line_t;

typedef struct lf_plot {
    const char *title, *unit;
    lf_plot_line_t lines[LF_PLOT_MAX_LINES];
} lf_plot_t;

void lf_plot_write(FILE *stream, const lf_plot_t *plot, const lf_timeline_t *timeline);
