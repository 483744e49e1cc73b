#include "host-headless/load/plot.h"

#include <math.h>

enum {
    LEFT = 56,
    TOP = 8,
    WIDTH = 400,
    HEIGHT = 140,
    MARGIN = 24,
    GRID_STEPS = 4,
};

typedef struct axes {
    double seconds, top;
} axes_t;

static double value_of(const lf_timeline_point_t *point, const lf_plot_line_t *line)
{
    double value;
    memcpy(&value, (const char *)point + line->offset, sizeof value);
    return value;
}

// The least round step that covers `most` in GRID_STEPS steps.
static double round_step(double most)
{
    const double step = most > 0 ? most / GRID_STEPS : 0.25;
    const double power = pow(10, floor(log10(step)));
    static const double multiples[] = {1, 2, 2.5, 5};
    for (size_t i = 0; i < LF_COUNT(multiples); i++) {
        if (multiples[i] * power >= step)
            return multiples[i] * power;
    }
    return 10 * power;
}

static axes_t fit_axes(const lf_plot_t *plot, const lf_timeline_t *timeline)
{
    double most = 0;
    LF_ARRAY_EACH (const lf_timeline_point_t, point, &timeline->points) {
        for (size_t i = 0; i < LF_PLOT_MAX_LINES && plot->lines[i].label; i++)
            most = fmax(most, value_of(point, &plot->lines[i]));
    }
    return (axes_t){fmax(timeline->mark.seconds, 1), GRID_STEPS * round_step(most)};
}

static void write_grid(FILE *stream, const axes_t *axes)
{
    for (int i = 0; i <= GRID_STEPS; i++) {
        const int y = TOP + HEIGHT - HEIGHT * i / GRID_STEPS;
        fprintf(stream, "<path class=grid d='M%d %dh%d'/><text x=%d y=%d text-anchor=end>%g</text>",
                LEFT, y, WIDTH, LEFT - 6, y + 4, axes->top * i / GRID_STEPS);
    }
    const double step = round_step(axes->seconds * 2 / 3);
    for (int i = 0; i * step <= axes->seconds; i++)
        fprintf(stream, "<text x=%.0f y=%d text-anchor=middle>%g s</text>",
                LEFT + WIDTH * i * step / axes->seconds, TOP + HEIGHT + 18, i * step);
}

// An interval in which nothing was timed is a gap. The round cap shows a lone point as a dot.
static void write_line(FILE *stream, const lf_plot_t *plot, size_t index, const axes_t *axes,
                       const lf_timeline_t *timeline)
{
    fprintf(stream, "<path class='line line%zu' d='", index);
    bool joined = false;
    LF_ARRAY_EACH (const lf_timeline_point_t, point, &timeline->points) {
        const double value = value_of(point, &plot->lines[index]);
        if (!isnan(value))
            fprintf(stream, "%s%.1f %.1f%s", joined ? "L" : "M",
                    LEFT + WIDTH * point->seconds / axes->seconds,
                    TOP + HEIGHT * (1 - value / axes->top), joined ? "" : "h0");
        joined = !isnan(value);
    }
    fputs("'/>", stream);
}

void lf_plot_write(FILE *stream, const lf_plot_t *plot, const lf_timeline_t *timeline)
{
    const axes_t axes = fit_axes(plot, timeline);
    fprintf(stream, "<figure><figcaption><b>%s</b> %s", plot->title, plot->unit);
    for (size_t i = 0; i < LF_PLOT_MAX_LINES && plot->lines[i].label; i++)
        fprintf(stream, "<span class=line%zu>%s</span>", i, plot->lines[i].label);
    fprintf(stream, "</figcaption><svg viewBox='0 0 %d %d' role=img aria-label='%s'>",
            LEFT + WIDTH + MARGIN, TOP + HEIGHT + MARGIN, plot->title);
    write_grid(stream, &axes);
    for (size_t i = 0; i < LF_PLOT_MAX_LINES && plot->lines[i].label; i++)
        write_line(stream, plot, i, &axes, timeline);
    fputs("</svg></figure>\n", stream);
}
