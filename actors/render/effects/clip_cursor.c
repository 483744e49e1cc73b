#include "render/effects/clip_cursor.h"

#include "base/macros.h"

// A clip's frames in the order of play: place 0 is the start of the first.
typedef struct track {
    const lf_dat_animation_t *animation;
    int32_t low, high, direction;
    float length, pace; // in frames, and frames a second
    lf_hook_visitor_t visitor;
} track_t;

static track_t track_of(const lf_dat_animation_t *animation, const lf_playhead_t *playhead,
                        lf_hook_visitor_t visitor)
{
    const int32_t last = (int32_t)animation->frame_count - 1;
    const int32_t low = LF_CLAMP(playhead->low, 0, last),
                  high = LF_CLAMP(playhead->high, low, last);
    return (track_t){animation,
                     low,
                     high,
                     playhead->rate < 0 ? -1 : 1,
                     (float)(high - low + 1),
                     fabsf(playhead->rate),
                     visitor};
}

static float place_of(const track_t *track, float frame)
{
    const float place =
        track->direction > 0 ? frame - (float)track->low : (float)(track->high + 1) - frame;
    return fminf(track->length, fmaxf(0, place));
}

// A frame's hooks fire as it is left, but the last is never left. `time` is that of reaching `to`.
static void pass(const track_t *track, float from, float to, double time)
{
    const int32_t end = (int32_t)fminf(to, track->length - 1);
    for (int32_t step = (int32_t)from; step < end && track->pace > 0; step++) {
        const lf_dat_pose_t *frame =
            &track->animation
                 ->frames[track->direction > 0 ? track->low + step : track->high - step];
        for (uint32_t i = 0; i < frame->hook_count; i++) {
            const lf_dat_hook_t *hook = &frame->hooks[i];
            if (!hook->direction || hook->direction == track->direction)
                track->visitor.visit(track->visitor.context, hook,
                                     time - (to - (float)(step + 1)) / track->pace);
        }
    }
}

void lf_clip_cursor_leave(lf_clip_cursor_t *cursor, const lf_dat_animation_t *animation,
                          double time, lf_hook_visitor_t visitor)
{
    const track_t track = track_of(animation, &cursor->playhead, visitor);
    const float from = place_of(&track, cursor->playhead.frame);
    pass(&track, from, from + track.pace * (float)(time - cursor->time), time);
    *cursor = (lf_clip_cursor_t){0};
}

void lf_clip_cursor_advance(lf_clip_cursor_t *cursor, const lf_dat_animation_t *animation,
                            const lf_playhead_t *playhead, double time, lf_hook_visitor_t visitor)
{
    const track_t track = track_of(animation, playhead, visitor);
    const float to = place_of(&track, playhead->frame);
    float from = 0;
    if (lf_clip_cursor_is_on(cursor, playhead)) {
        from = place_of(&track, cursor->playhead.frame);
        const float expected = from + track.pace * (float)(time - cursor->time);
        if (expected - to > track.length / 2) { // It has begun again.
            pass(&track, from, track.length + to, time);
            from = 0;
        }
    }
    pass(&track, from, to, time);
    cursor->time = time;
    if (to >= from)
        cursor->playhead = *playhead;
}
