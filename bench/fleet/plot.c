#include "bench/fleet/plot.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "base/destination.h"
#include "base/macros.h"

enum {
    WIDTH = 560,
    HEIGHT = 240,
    LEFT = 70,
    RIGHT = 490,
    TOP = 30,
    BOTTOM = 200,
    FEWEST_CLIENTS = 100,
};

static const char *const across[] = {"100", "1,000", "10,000"};
static const char *const up[] = {"1", "10", "100", "1,000", "10,000"};
static const char *const colours[] = {"#2f7ed8", "#d9730d"};

static double x_at(double decades)
{
    const size_t steps = LF_COUNT(across) - 1;
    return LEFT + (RIGHT - LEFT) * decades / (double)steps;
}

static double y_at(double decades)
{
    const size_t steps = LF_COUNT(up) - 1;
    return BOTTOM - (BOTTOM - TOP) * decades / (double)steps;
}

static void write_axes(FILE *svg)
{
    fprintf(svg, "<rect width='%d' height='%d' fill='#fff'/>\n", WIDTH, HEIGHT);
    fprintf(svg, "<text x='%d' y='16' font-weight='bold'>%s</text>\n", LEFT,
            "Microseconds of CPU time a second, for each client");
    for (size_t i = 0; i < LF_COUNT(up); i++) {
        const double y = y_at((double)i);
        fprintf(svg, "<path d='M%d %.0fH%d' stroke='#ddd'/>", LEFT, y, RIGHT);
        fprintf(svg, "<text x='%d' y='%.0f' text-anchor='end'>%s</text>\n", LEFT - 10, y + 4,
                up[i]);
    }
    for (size_t i = 0; i < LF_COUNT(across); i++)
        fprintf(svg, "<text x='%.0f' y='%d' text-anchor='middle'>%s clients</text>\n",
                x_at((double)i), BOTTOM + 22, across[i]);
}

static void write_line(FILE *svg, const lf_fleet_cost_t *costs, size_t count, const char *colour)
{
    double x = 0, y = 0;
    fprintf(svg, "<g fill='%s'>\n", colour);
    for (size_t i = 0; i < count; i++) {
        const double last_x = x, last_y = y;
        x = x_at(log10((double)costs[i].clients / FEWEST_CLIENTS));
        y = y_at(log10(fmax(costs[i].microseconds, 1)));
        if (i)
            fprintf(svg, "<path d='M%.0f %.0fL%.0f %.0f' stroke='%s' stroke-width='2.5'/>", last_x,
                    last_y, x, y, colour);
        fprintf(svg, "<circle cx='%.0f' cy='%.0f' r='4'/>\n", x, y);
    }
    fprintf(svg, "<text x='%.0f' y='%.0f'>%s</text></g>\n", x + 10, y + 4, costs->line);
}

lf_status_t lf_fleet_plot(const char *path, const lf_fleet_cost_t *costs, size_t count,
                          lf_error_t *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *svg = open_memstream(&text, &size);
    LF_ASSERT(svg);
    fprintf(svg,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' "
            "font-size='12'>\n",
            WIDTH, HEIGHT);
    write_axes(svg);
    for (size_t first = 0, end = 0, lines = 0; first < count; first = end) {
        while (end < count && strcmp(costs[end].line, costs[first].line) == 0)
            end++;
        write_line(svg, &costs[first], end - first, colours[lines++ % LF_COUNT(colours)]);
    }
    fputs("</svg>\n", svg);
    fclose(svg);
    const lf_status_t status = lf_destination_save(path, 0, text, size, error);
    free(text);
    return status;
}
