#include "host-gfx/statistics.h"

#include <epoxy/gl.h>
#include <math.h>

#include "base/clock.h"
#include "base/json.h"
#include "base/resources.h"

#define MS_A_NS 1e-6

enum {
    DIGITS = 4,
};

static void add(lf_tally_t *tally, uint64_t value)
{
    tally->count++;
    tally->sum += value;
    tally->most = LF_MAX(tally->most, value);
}

// Of the whole GPU, for all programs. NaN if the driver does not say.
static double free_gpu_mb(void)
{
    if (!epoxy_has_gl_extension("GL_NVX_gpu_memory_info"))
        return NAN;
    GLint kilobytes = 0;
    glGetIntegerv(GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX, &kilobytes);
    return kilobytes / 1024.0;
}

lf_frame_start_t lf_frame_start_now(void)
{
    return (lf_frame_start_t){lf_clock_ns(CLOCK_THREAD_CPUTIME_ID), lf_clock_ns(CLOCK_MONOTONIC)};
}

void lf_frame_statistics_start(lf_frame_statistics_t *statistics)
{
    *statistics = (lf_frame_statistics_t){.start_ns = lf_clock_ns(CLOCK_MONOTONIC),
                                          .free_gpu_mb = free_gpu_mb()};
    glGenQueries(LF_FRAME_TIMERS, statistics->timers);
}

void lf_frame_statistics_begin_drawing(lf_frame_statistics_t *statistics)
{
    if (statistics->start_ns)
        glBeginQuery(GL_TIME_ELAPSED,
                     statistics->timers[statistics->draws.count % LF_FRAME_TIMERS]);
}

void lf_frame_statistics_end(lf_frame_statistics_t *statistics, lf_frame_start_t start,
                             uint32_t draws, lf_render_counts_t counts)
{
    if (!statistics->start_ns)
        return;
    glEndQuery(GL_TIME_ELAPSED);
    glFlush(); // or the timer may run on until the next frame
    const lf_frame_start_t end = lf_frame_start_now();
    add(&statistics->cpu_ns, end.cpu_ns - start.cpu_ns);
    add(&statistics->wall_ns, end.wall_ns - start.wall_ns);
    add(&statistics->draws, draws);
    add(&statistics->creatures, counts.creatures);
    add(&statistics->particles, counts.particles);
    if (statistics->draws.count >= LF_FRAME_TIMERS) {
        GLuint64 oldest_ns = 0;
        glGetQueryObjectui64v(statistics->timers[statistics->draws.count % LF_FRAME_TIMERS],
                              GL_QUERY_RESULT, &oldest_ns);
        add(&statistics->gpu_ns, oldest_ns);
    }
}

static json_t *describe(lf_tally_t tally, double unit)
{
    return json_pack("{so sf}", "mean",
                     lf_json_number(unit * (double)tally.sum / (double)tally.count), "max",
                     unit * (double)tally.most);
}

void lf_frame_statistics_finish(lf_frame_statistics_t *statistics, const lf_gfx_window_t *window,
                                lf_sink_t *sink)
{
    const uint64_t frames = statistics->draws.count;
    const double seconds = lf_seconds(lf_clock_ns(CLOCK_MONOTONIC) - statistics->start_ns);
    json_t *line = json_object();
    json_object_set_new(line, "renderer", lf_json_text((const char *)glGetString(GL_RENDERER)));
    json_object_set_new(line, "software", json_boolean(window->software));
    json_object_set_new(line, "frames", json_integer((json_int_t)frames));
    json_object_set_new(line, "frames_per_second", lf_json_number((double)frames / seconds));
    json_object_set_new(line, "cpu_ms", describe(statistics->cpu_ns, MS_A_NS));
    json_object_set_new(line, "wall_ms", describe(statistics->wall_ns, MS_A_NS));
    json_object_set_new(line, "gpu_ms",
                        window->software ? json_null() : describe(statistics->gpu_ns, MS_A_NS));
    json_object_set_new(line, "draws", describe(statistics->draws, 1));
    json_object_set_new(line, "creatures", describe(statistics->creatures, 1));
    json_object_set_new(line, "particles", describe(statistics->particles, 1));
    json_object_set_new(line, "memory_mb", lf_json_number(lf_process_memory(0).anonymous_mb));
    json_object_set_new(line, "gpu_memory_mb",
                        window->software ? json_null()
                                         : lf_json_number(statistics->free_gpu_mb - free_gpu_mb()));
    lf_sink_write_json(sink, line, DIGITS);
    glDeleteQueries(LF_FRAME_TIMERS, statistics->timers);
}
