// The scene's objects as they are drawn: dressed, placed between two ticks, and posed.
#pragma once

#include "render/effects/performer.h"
#include "render/store.h"
#include "render/world/view.h"
#include "scene/scene.h"
#include "wire/messages/message.h"

// Kept as its object's `user`.
typedef struct lf_render_object {
    const lf_scene_object_t *object;

    lf_performer_t performer;

    // In this frame, if it has a model: it is then in the world, though it may be hidden.
    const lf_asset_t *model;
    uint32_t cell;
    lf_frame_t frame;   // from the eye
    lf_sphere_t bounds; // likewise
    float scale, opacity;
    lf_surface_look_t look; // of the whole
    lf_plane_t floor; // the last that it stood on, in the landblock of `floor_cell`; else zero
    uint32_t floor_cell;
    float height; // above that

    // Private.
    lf_handle_t outfit;
    uint32_t outfit_hash;
    lf_handle_t shown_outfit; // stays on until the new one has loaded
    uint32_t shown_hash;
    LF_ARRAY(lf_frame_t) parts;
    uint64_t posed_ns;
    double made;     // when it became known, in seconds
    bool has_begun;  // its Setup's script
    bool was_hidden; // when the server last said
    bool was_flying;
} lf_render_object_t;

// Fill in the first three, and leave the rest zero.
typedef struct lf_render_objects {
    const lf_scene_t *scene;
    lf_store_t *store;
    lf_effect_stage_t *stage;

    uint64_t now_ns;
    LF_ARRAY(lf_render_object_t *) drawable; // all that can be drawn in this frame
} lf_render_objects_t;

// The scene's listener. Its context is an lf_render_objects_t.
void lf_render_objects_on_change(void *context, lf_scene_object_t *object,
                                 lf_scene_change_t change);

// Takes PlayEffect and PlayScript, and passes over all else.
void lf_render_objects_on_notice(lf_render_objects_t *objects, const lf_msg_t *message);

// At the start of a frame.
void lf_render_objects_update(lf_render_objects_t *objects, const lf_view_t *view, uint64_t now_ns,
                              float player_opacity);

// Plays the hooks, scripts and emitters of an object, in the world or not. After the update.
void lf_render_objects_perform(lf_render_objects_t *objects, lf_render_object_t *drawn);

// A frame for each part of an object that has a model. Only those that are drawn need posing.
const lf_frame_t *lf_render_objects_pose(lf_render_objects_t *objects, lf_render_object_t *drawn);

static inline float lf_render_object_opacity(const lf_render_object_t *drawn)
{
    return drawn->opacity * drawn->look.opacity;
}

// Where an object is shown: a tick in the past, so that there is a pose to move toward.
lf_position_t lf_shown_position(const lf_scene_object_t *object, uint64_t now_ns);
