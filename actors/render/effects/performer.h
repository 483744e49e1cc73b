// The effects of one object, static or piece of scenery: its queue of scripts, and all that the
// hooks of its scripts and clips have set going. It knows no graphics API. In each frame:
//
//     set `body`;  lf_performer_follow_clip();  lf_performer_run();  lf_performer_emit()
#pragma once

#include "art/art.h"
#include "render/effects/clip_cursor.h"
#include "render/effects/emitter.h"
#include "render/effects/guise.h"
#include "render/effects/sound_hooks.h"

// Of one performer.
enum {
    LF_PERFORMER_MAX_QUEUED = 32,   // scripts; the one that has waited longest gives way
    LF_PERFORMER_MAX_CALLS = 16,    // that wait out a pause; further ones are dropped
    LF_PERFORMER_MAX_STARTS = 16,   // of scripts in a frame, since they may call each other
    LF_PERFORMER_MAX_HOOKS = 256,   // of scripts in a frame; the rest wait
    LF_PERFORMER_MAX_EMITTERS = 64, // further ones are not started
};

// An emitter whose mesh shows at any distance is drawn this far.
#define LF_EMITTER_METRES 100.0f

typedef struct lf_performer lf_performer_t;

// A record, or a particle's mesh.
typedef struct lf_found {
    bool is_loading;
    const lf_art_t *art; // NULL meanwhile, and if the files lack it; good for this frame
    const void *mesh;    // the drawer's own
    float metres;        // from which the mesh shows nothing
} lf_found_t;

// What all performers share.
typedef struct lf_effect_stage {
    // Gives a GfxObj, or one of the records that LF__LOAD__KIND__ANIMATION loads.
    lf_found_t (*find)(void *context, uint32_t id);
    // Gives the performers of what is held on a part, one at a call, and then NULL.
    lf_performer_t *(*find_held)(void *context, const lf_performer_t *holder, uint32_t part,
                                 size_t index);
    void *context;
    const lf_sound_hook_listener_t *sounds;

    lf_nursery_t nursery;
    lf_position_t eye;
    double now, elapsed; // in seconds; the second since the frame before
} lf_effect_stage_t;

// What a performer must know of its owner.
typedef struct lf_performer_body {
    uint32_t object;        // 0 for a static
    lf_position_t position; // cell 0 while it is nowhere
    float scale;            // before any hook
    uint32_t sound_table, script_table;
    uint32_t default_effect;
    float default_intensity;
} lf_performer_body_t;

// A script in the queue. One that is an effect's is looked up when its turn comes.
typedef struct lf_script_cue {
    uint32_t script, effect;
    float intensity;
    double due; // the earliest that it may begin
} lf_script_cue_t;

typedef struct lf_hooked_emitter {
    uint32_t id, number, part;
    double started; // when its hook fired
    bool has_begun;
    const void *mesh; // if it is to be drawn in this frame
    lf_emitter_t emitter;
} lf_hooked_emitter_t;

// Zeroed, it is idle.
struct lf_performer {
    lf_performer_body_t body;

    lf_guise_t guise;
    bool has_switched_lamps, lamps_lit;
    lf_vec3_t omega; // in radians a second
    LF_ARRAY(lf_hooked_emitter_t) emitters;

    // Private.
    LF_ARRAY(lf_script_cue_t) queue, calls;
    uint32_t next_step; // of the first in the queue
    double free_since;  // when the one before that ended
    lf_clip_cursor_t cursor;
};

// These join the queue. `time` is when they were asked for: however long their records take to
// load, they play as from then.
void lf_performer_play_script(lf_performer_t *performer, uint32_t script, double time);
void lf_performer_play_effect(lf_performer_t *performer, uint32_t key, float intensity,
                              double time);
void lf_performer_play_default(lf_performer_t *performer, double time);

// Goes before all that is queued, none of which may have begun.
void lf_performer_play_first(lf_performer_t *performer, uint32_t script, double time);

// Fires the hooks that its clip has passed. With animation 0 it plays none.
void lf_performer_follow_clip(lf_performer_t *performer, lf_effect_stage_t *stage,
                              const lf_playhead_t *playhead);

// Fires the steps of its scripts that are due.
void lf_performer_run(lf_performer_t *performer, lf_effect_stage_t *stage);

// Whether an emitter is on a part.
bool lf_performer_needs_pose(const lf_performer_t *performer);

// Runs its emitters. One on a part that `parts` lacks is on the whole.
void lf_performer_emit(lf_performer_t *performer, lf_effect_stage_t *stage, const lf_frame_t *parts,
                       uint32_t part_count);

void lf_performer_free(lf_performer_t *performer, lf_effect_stage_t *stage);
