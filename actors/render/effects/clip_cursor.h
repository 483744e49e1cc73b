// Finds the hooks that a clip has passed since a viewer last looked. A viewer sees only playheads:
// they may skip frames, and one that a pose corrects may step back a little.
#pragma once

#include "dat/animation.h"
#include "motion/clip.h"

// Zeroed, it has seen no clip.
typedef struct lf_clip_cursor {
    lf_playhead_t playhead; // the farthest that it has been
    double time;            // when it last looked, in seconds
} lf_clip_cursor_t;

// `time` is when the hook's frame was left.
typedef struct lf_hook_visitor {
    void (*visit)(void *context, const lf_dat_hook_t *hook, double time);
    void *context;
} lf_hook_visitor_t;

static inline bool lf_clip_cursor_is_on(const lf_clip_cursor_t *cursor,
                                        const lf_playhead_t *playhead)
{
    const lf_playhead_t *own = &cursor->playhead;
    return own->animation == playhead->animation && own->low == playhead->low &&
           own->high == playhead->high && (own->rate < 0) == (playhead->rate < 0);
}

// When another clip has come: visits what its own would have passed by `time`, and forgets it.
void lf_clip_cursor_leave(lf_clip_cursor_t *cursor, const lf_dat_animation_t *animation,
                          double time, lf_hook_visitor_t visitor);

// A clip that is new to it is visited from its start. A loop is gone round at most once.
void lf_clip_cursor_advance(lf_clip_cursor_t *cursor, const lf_dat_animation_t *animation,
                            const lf_playhead_t *playhead, double time, lf_hook_visitor_t visitor);
