// Animations as physics keeps them (tracks), and ranges of their frames (clips). Immutable.
#pragma once

#include <stdint.h>

#include "geom/vec.h"

// The hooks that physics acts on. Sounds, particles and the like are the viewer's.
typedef enum lf_physics_hook_kind {
    LF_PHYSICS_HOOK_ETHEREAL,
    LF_PHYSICS_HOOK_SPIN,
    LF_PHYSICS_HOOK_SCALE,
} lf_physics_hook_kind_t;

typedef struct lf_physics_hook {
    lf_physics_hook_kind_t kind;
    int32_t frame;
    int32_t direction; // fires when played forward (1), backward (-1) or either way (0)
    union {
        bool ethereal;
        lf_vec3_t spin; // radians a second
        struct {
            float end, seconds;
        } scale;
    };
} lf_physics_hook_t;

typedef struct lf_track {
    uint32_t animation; // the record's id
    uint32_t frame_count;
    uint32_t part_count; // 0 unless the shape's parts collide
    uint32_t hook_count;
    const lf_vec3_t *steps;         // root motion, one a frame; NULL if it never moves
    const lf_quat_t *turns;         // likewise
    const lf_frame_t *parts;        // `part_count` a frame
    const lf_physics_hook_t *hooks; // in order of frame
} lf_track_t;

typedef struct lf_clip {
    const lf_track_t *track;
    int32_t low, high; // frames of the track, both played
    float rate;        // frames a second at speed 1; negative plays backward
    bool idle;         // has no root motion and no hook
} lf_clip_t;

// What is showing. It is all that a viewer needs to play a looping clip on by itself.
typedef struct lf_playhead {
    uint32_t animation; // 0 if there is no clip: show the placement frame
    int32_t low, high;
    float frame; // in [low, high + 1); the pose is part frame floor(frame)
    float rate;
} lf_playhead_t;

// The frame that a loop has reached `seconds` later.
static inline float lf_playhead_frame_after(const lf_playhead_t *playhead, double seconds)
{
    const double length = playhead->high - playhead->low + 1;
    const double played = playhead->frame - (double)playhead->low + playhead->rate * seconds;
    const float frame = (float)(playhead->low + (played - length * floor(played / length)));
    return frame < (float)(playhead->high + 1) ? frame : (float)playhead->low;
}
