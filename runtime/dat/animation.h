// Animations with their hooks, and the motion tables that choose them. dat.h says how records load.
#pragma once

#include "dat/dat.h"
#include "geom/vec.h"

typedef enum lf_dat_hook_type {
    LF_DAT_HOOK_NONE,
    LF_DAT_HOOK_SOUND,
    LF_DAT_HOOK_TABLE_SOUND,
    LF_DAT_HOOK_ATTACK,
    LF_DAT_HOOK_DONE,
    LF_DAT_HOOK_REPLACE_PART,
    LF_DAT_HOOK_ETHEREAL,
    LF_DAT_HOOK_PART_TRANSLUCENCY,
    LF_DAT_HOOK_LUMINOSITY,
    LF_DAT_HOOK_PART_LUMINOSITY,
    LF_DAT_HOOK_DIFFUSION,
    LF_DAT_HOOK_PART_DIFFUSION,
    LF_DAT_HOOK_SCALE,
    LF_DAT_HOOK_PARTICLES,
    LF_DAT_HOOK_DESTROY_PARTICLES,
    LF_DAT_HOOK_STOP_PARTICLES,
    LF_DAT_HOOK_NO_DRAW,
    LF_DAT_HOOK_DEFAULT_SCRIPT,
    LF_DAT_HOOK_PART_DEFAULT_SCRIPT,
    LF_DAT_HOOK_CALL_SCRIPT,
    LF_DAT_HOOK_TRANSLUCENCY,
    LF_DAT_HOOK_TWEAKED_SOUND,
    LF_DAT_HOOK_SET_OMEGA,
    LF_DAT_HOOK_TEXTURE_VELOCITY,
    LF_DAT_HOOK_PART_TEXTURE_VELOCITY,
    LF_DAT_HOOK_LIGHTS,
    LF_DAT_HOOK_BLOCKING_PARTICLES,
    LF_DAT_HOOK_TYPE_COUNT,
} lf_dat_hook_type_t;

#define LF_DAT_WHOLE_OBJECT UINT32_MAX // in place of a part

// Something that happens as a frame is left, or at a step of a script.
typedef struct lf_dat_hook {
    lf_dat_hook_type_t type;
    int32_t direction; // fires when playing forward (1), backward (-1) or either way (0)
    uint32_t part;     // unchecked; of the types that name one
    union {
        bool on;         // ETHEREAL, NO_DRAW, LIGHTS
        uint32_t gfxobj; // REPLACE_PART
        lf_vec3_t omega; // SET_OMEGA, in radians a second
        struct {
            float start, end, seconds;
        } fade; // LUMINOSITY, DIFFUSION, TRANSLUCENCY, the same of a part; SCALE has no start
        struct {
            uint32_t wave;
            float probability, priority, volume;
        } sound;             // TWEAKED_SOUND; SOUND, whose three numbers are 1
        uint32_t sound_type; // TABLE_SOUND: a key of the object's table
        float cone[6];       // ATTACK; unchecked
        struct {
            uint32_t emitter_info; // a ParticleEmitter
            uint32_t emitter;      // its number, by which a later hook names it; or 0
            lf_frame_t frame;      // whose rotation is unchecked, and plays no part
        } particles; // PARTICLES, BLOCKING_PARTICLES; DESTROY and STOP have only `emitter`
        struct {
            uint32_t script;
            float pause; // the longest delay
        } call;          // CALL_SCRIPT
        struct {
            float u, v;
        } velocity; // TEXTURE_VELOCITY, the same of a part
    };
} lf_dat_hook_t;

typedef struct lf_dat_pose {
    const lf_frame_t *parts; // one a part, each in the object's space
    uint32_t hook_count;
    const lf_dat_hook_t *hooks;
} lf_dat_pose_t;

typedef struct lf_dat_animation {
    uint32_t id;
    uint32_t flags;
    uint32_t part_count;               // may differ from the Setup's
    uint32_t frame_count;              // at least 1
    const lf_frame_t *position_frames; // root motion, a step for each frame; or NULL
    const lf_dat_pose_t *frames;
} lf_dat_animation_t;

typedef struct lf_dat_clip {
    uint32_t animation;
    int32_t low, high; // unchecked frame numbers; a negative `high` is the last frame
    float rate;        // frames a second; negative plays backward
} lf_dat_clip_t;

enum {
    LF_DAT_MOTION_NO_MODIFIERS = 1,
    LF_DAT_MOTION_FROM_DEFAULT_ONLY = 2,
};

typedef struct lf_dat_motion {
    // Of a cycle or modifier: style << 16 | command & 0xFFFFFF. Of a link: the whole target
    // command.
    uint32_t key;
    uint8_t bits;
    uint8_t clip_count;
    const lf_dat_clip_t *clips;
    lf_vec3_t velocity, omega; // zero where the record has none
} lf_dat_motion_t;

// In the record's order, as are the table's other lists.
typedef struct lf_dat_motions {
    uint32_t count;
    const lf_dat_motion_t *items;
} lf_dat_motions_t;

// The links that lead away from one style and substate.
typedef struct lf_dat_link_group {
    uint32_t key; // as a cycle's
    lf_dat_motions_t links;
} lf_dat_link_group_t;

typedef struct lf_dat_style {
    uint32_t style;
    uint32_t default_substate;
} lf_dat_style_t;

typedef struct lf_dat_motion_table {
    uint32_t id;
    uint32_t default_style;
    uint32_t style_count;
    const lf_dat_style_t *styles;
    lf_dat_motions_t cycles, modifiers;
    uint32_t link_group_count;
    const lf_dat_link_group_t *link_groups;
} lf_dat_motion_table_t;

lf_status_t lf_dat_load_animation(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                  lf_dat_animation_t *animation, lf_error_t *error);
lf_status_t lf_dat_load_motion_table(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                     lf_dat_motion_table_t *table, lf_error_t *error);
