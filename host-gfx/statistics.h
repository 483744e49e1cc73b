// What frames cost, in memory that does not grow. Until it is started, it measures nothing.
//
//     start = lf_frame_start_now();  ...messages...
//     lf_frame_statistics_begin_drawing();  ...drawing...  lf_frame_statistics_end();  swap
#pragma once

#include "base/sink.h"
#include "host-gfx/window.h"
#include "render/render.h"

enum {
    LF_FRAME_TIMERS = 8, // more frames than a driver keeps in flight, so reading one never waits
};

typedef struct lf_tally {
    uint64_t count, sum, most;
} lf_tally_t;

typedef struct lf_frame_statistics {
    uint64_t start_ns;
    lf_tally_t cpu_ns, wall_ns, gpu_ns, draws, creatures, particles;
    uint32_t timers[LF_FRAME_TIMERS];
    double free_gpu_mb; // at the start
} lf_frame_statistics_t;

typedef struct lf_frame_start {
    uint64_t cpu_ns, wall_ns;
} lf_frame_start_t;

lf_frame_start_t lf_frame_start_now(void);

void lf_frame_statistics_start(lf_frame_statistics_t *statistics);
void lf_frame_statistics_begin_drawing(lf_frame_statistics_t *statistics);
void lf_frame_statistics_end(lf_frame_statistics_t *statistics, lf_frame_start_t start,
                             uint32_t draws, lf_render_counts_t counts);

// Prints one line of JSON.
void lf_frame_statistics_finish(lf_frame_statistics_t *statistics, const lf_gfx_window_t *window,
                                lf_sink_t *sink);
