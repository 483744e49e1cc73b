#include "motion/sequence.h"

#include <string.h>

#include "base/macros.h"

enum {
    FORWARD = 1,
    BACKWARD = -1
};

static float limited_rate(const lf_clip_t *clip, float speed)
{
    return LF_CLAMP(clip->rate * speed, -LF_SEQUENCE_MAX_RATE, LF_SEQUENCE_MAX_RATE);
}

static int direction_of(const lf_queued_clip_t *queued)
{
    return queued->rate < 0 ? BACKWARD : FORWARD;
}

static bool is_still(const lf_queued_clip_t *queued)
{
    return fabsf(queued->rate) < LF_EPSILON;
}

static void restart(lf_sequence_t *sequence)
{
    const lf_clip_t *clip = sequence->clips[0].clip;
    if (direction_of(&sequence->clips[0]) == FORWARD)
        sequence->frame = (float)clip->low;
    else
        sequence->frame = (float)(clip->high + 1) - LF_EPSILON;
}

// Starts the next clip, or the loop again.
static void go_on(lf_sequence_t *sequence)
{
    if (lf_sequence_has_links(sequence)) {
        sequence->count--;
        memmove(sequence->clips, sequence->clips + 1, sequence->count * sizeof sequence->clips[0]);
    }
    restart(sequence);
}

// The frame that shows. In a long animation, rounding can put `frame` just past the clip.
static int32_t whole_frame(const lf_sequence_t *sequence)
{
    return LF_MIN((int32_t)sequence->frame, sequence->clips[0].clip->high);
}

void lf_sequence_append(lf_sequence_t *sequence, const lf_clip_t *clip, float speed)
{
    if (sequence->count == LF_SEQUENCE_MAX_CLIPS)
        go_on(sequence);
    sequence->clips[sequence->count++] = (lf_queued_clip_t){clip, limited_rate(clip, speed), 0};
    if (sequence->count == 1)
        restart(sequence);
}

void lf_sequence_drop_loop(lf_sequence_t *sequence)
{
    if (sequence->count)
        sequence->count--;
}

void lf_sequence_set_loop_speed(lf_sequence_t *sequence, float speed)
{
    if (!sequence->count)
        return;
    lf_queued_clip_t *loop = &sequence->clips[sequence->count - 1];
    loop->rate = limited_rate(loop->clip, speed);
}

void lf_sequence_drop_links_after(lf_sequence_t *sequence, uint32_t index)
{
    sequence->clips[index + 1] = sequence->clips[sequence->count - 1];
    sequence->count = index + 2;
}

// Fires the hooks of the frames from `from` to just before `to`.
static void fire_hooks(const lf_track_t *track, int32_t from, int32_t to, lf_root_motion_t *stride)
{
    const int direction = to < from ? BACKWARD : FORWARD;
    for (uint32_t i = 0; i < track->hook_count; i++) {
        const lf_physics_hook_t *hook =
            &track->hooks[direction == FORWARD ? i : track->hook_count - 1 - i];
        const bool passed = (hook->frame - from) * direction >= 0 && //
                            (to - hook->frame) * direction > 0;
        if (!passed || (hook->direction && hook->direction != direction))
            continue;
        switch (hook->kind) {
        case LF_PHYSICS_HOOK_ETHEREAL:
            stride->ethereal = hook;
            break;
        case LF_PHYSICS_HOOK_SPIN:
            stride->spin = hook;
            break;
        case LF_PHYSICS_HOOK_SCALE:
            stride->scale = hook;
            break;
        }
    }
}

lf_root_motion_t lf_sequence_skip_links(lf_sequence_t *sequence)
{
    lf_root_motion_t stride = {.offset = LF_FRAME_IDENTITY};
    for (; lf_sequence_has_links(sequence); go_on(sequence)) {
        const lf_clip_t *clip = sequence->clips[0].clip;
        const int32_t end = direction_of(&sequence->clips[0]) == FORWARD ? clip->high : clip->low;
        fire_hooks(clip->track, whole_frame(sequence), end, &stride);
    }
    return stride;
}

static void drift(const lf_sequence_t *sequence, float seconds, lf_frame_t *offset)
{
    offset->origin = lf_vec3_add_scaled(offset->origin, sequence->velocity, seconds);
    if (lf_vec3_is_zero(sequence->omega))
        return;
    const lf_quat_t turn = lf_quat_from_turn(lf_vec3_scale(sequence->omega, seconds));
    offset->rotation = lf_quat_multiply(offset->rotation, turn);
}

// Adds one frame's root motion, or undoes it if the clip runs backward.
static void step(const lf_sequence_t *sequence, int32_t frame, lf_frame_t *offset)
{
    const lf_queued_clip_t *playing = &sequence->clips[0];
    const lf_track_t *track = playing->clip->track;
    const int direction = direction_of(playing);
    if (track->turns && direction == BACKWARD)
        offset->rotation = lf_quat_multiply(offset->rotation, lf_quat_inverse(track->turns[frame]));
    if (track->steps)
        offset->origin =
            lf_frame_from_local(offset, lf_vec3_scale(track->steps[frame], (float)direction));
    if (track->turns && direction == FORWARD)
        offset->rotation = lf_quat_multiply(offset->rotation, track->turns[frame]);
    if (!is_still(playing))
        drift(sequence, 1 / fabsf(playing->rate), offset);
}

// Plays the current clip for `*seconds`. True if it ends sooner, leaving the time that is over.
static bool play_clip(lf_sequence_t *sequence, float *seconds, lf_root_motion_t *stride)
{
    const lf_queued_clip_t *playing = &sequence->clips[0];
    const lf_clip_t *clip = playing->clip;
    const int direction = direction_of(playing);
    const int32_t from = whole_frame(sequence);
    const float reached = sequence->frame + playing->rate * *seconds;
    const float end = (float)(direction == FORWARD ? clip->high + 1 : clip->low);
    const bool ended = direction == FORWARD ? reached >= end : reached < end;

    sequence->frame = reached;
    if (ended) {
        sequence->frame = (float)(direction == FORWARD ? clip->high : clip->low);
        *seconds = (reached - end) / playing->rate;
    }
    const int32_t to = whole_frame(sequence);
    for (int32_t frame = from; frame != to; frame += direction)
        step(sequence, frame, &stride->offset);
    fire_hooks(clip->track, from, to, stride);
    return ended;
}

// Moving from one clip to the next also applies one frame's root motion: that of the low frame,
// whichever of the two clips it is in.
static void cross(lf_sequence_t *sequence, lf_frame_t *offset)
{
    if (direction_of(&sequence->clips[0]) == BACKWARD)
        step(sequence, sequence->clips[0].clip->low, offset);
    go_on(sequence);
    if (direction_of(&sequence->clips[0]) == FORWARD && !is_still(&sequence->clips[0]))
        step(sequence, sequence->clips[0].clip->low, offset);
}

lf_root_motion_t lf_sequence_advance(lf_sequence_t *sequence, float seconds)
{
    lf_root_motion_t stride = {.offset = LF_FRAME_IDENTITY};
    for (;;) {
        const bool moving = sequence->count && !is_still(&sequence->clips[0]);
        if (!moving && !lf_sequence_has_links(sequence)) {
            drift(sequence, seconds, &stride.offset);
            return stride;
        }
        // A link that stands still would hold up the queue for good, so it ends at once.
        if (moving && !play_clip(sequence, &seconds, &stride))
            return stride;
        cross(sequence, &stride.offset);
    }
}

bool lf_sequence_is_idle(const lf_sequence_t *sequence)
{
    if (lf_sequence_has_links(sequence) || !lf_vec3_is_zero(sequence->velocity) ||
        !lf_vec3_is_zero(sequence->omega))
        return false;
    return !sequence->count || sequence->clips[0].clip->idle || is_still(&sequence->clips[0]);
}

void lf_sequence_catch_up(lf_sequence_t *sequence, double seconds)
{
    const lf_playhead_t playhead = lf_sequence_playhead(sequence);
    sequence->frame = lf_playhead_frame_after(&playhead, seconds);
}

const lf_frame_t *lf_sequence_parts(const lf_sequence_t *sequence, size_t *count)
{
    const lf_track_t *track = sequence->count ? sequence->clips[0].clip->track : NULL;
    if (!track || !track->parts)
        return NULL;
    *count = track->part_count;
    return track->parts + (size_t)whole_frame(sequence) * track->part_count;
}

lf_playhead_t lf_sequence_playhead(const lf_sequence_t *sequence)
{
    if (!sequence->count)
        return (lf_playhead_t){0};
    const lf_clip_t *clip = sequence->clips[0].clip;
    return (lf_playhead_t){clip->track->animation, clip->low, clip->high, sequence->frame,
                           sequence->clips[0].rate};
}
