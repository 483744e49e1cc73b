// Playback: a queue of clips, of which the last loops and the others, the links, play once.
// Playing moves the body, a whole frame at a time. A zeroed sequence is empty and ready.
#pragma once

#include <stddef.h>

#include "motion/clip.h"

enum {
    LF_SEQUENCE_MAX_CLIPS = 32,  // past this, the oldest link makes room
    LF_SEQUENCE_MAX_RATE = 3000, // frames a second; bounds the work of one update
};

typedef struct lf_queued_clip {
    const lf_clip_t *clip;
    float rate;
    uint32_t completes; // the command that is pending until this link ends, or 0
} lf_queued_clip_t;

typedef struct lf_sequence {
    float frame; // of clips[0], which is playing
    uint32_t count;
    lf_vec3_t velocity, omega; // added to the clips' own root motion
    lf_queued_clip_t clips[LF_SEQUENCE_MAX_CLIPS];
} lf_sequence_t;

// What a stretch of playback asks of the body.
typedef struct lf_root_motion {
    lf_frame_t offset; // in the body's axes, unscaled
    // The last hook of each kind that fired, or NULL.
    const lf_physics_hook_t *ethereal, *spin, *scale;
} lf_root_motion_t;

// The clip that looped so far becomes a link. In an empty queue this one starts at once.
void lf_sequence_append(lf_sequence_t *sequence, const lf_clip_t *clip, float speed);

void lf_sequence_drop_loop(lf_sequence_t *sequence);
void lf_sequence_set_loop_speed(lf_sequence_t *sequence, float speed);

// Drops the links behind clips[index].
void lf_sequence_drop_links_after(lf_sequence_t *sequence, uint32_t index);

// Goes straight to the loop. The body does not move, but the links' hooks fire: a door that nobody
// saw swing is open all the same.
lf_root_motion_t lf_sequence_skip_links(lf_sequence_t *sequence);

lf_root_motion_t lf_sequence_advance(lf_sequence_t *sequence, float seconds);

static inline bool lf_sequence_has_links(const lf_sequence_t *sequence)
{
    return sequence->count > 1;
}

// Whether playing on would change nothing that physics knows of.
bool lf_sequence_is_idle(const lf_sequence_t *sequence);

// Moves an idle sequence's frame on by any length of time, at no cost.
void lf_sequence_catch_up(lf_sequence_t *sequence, double seconds);

// The part frames that show and their number; NULL unless the parts collide.
const lf_frame_t *lf_sequence_parts(const lf_sequence_t *sequence, size_t *count);

lf_playhead_t lf_sequence_playhead(const lf_sequence_t *sequence);
