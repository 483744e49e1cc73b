// Plays the effects of all objects and statics, and lists what they give a frame to draw.
#pragma once

#include "render/world/render_object.h"
#include "render/world/statics.h"

enum {
    LF_EFFECTS_MAX_LAMPS = 32, // of objects near the eye; further ones light nothing
};

// An emitter that has particles, and is near enough to be drawn.
typedef struct lf_cloud {
    const lf_emitter_t *emitter;
    const lf_asset_t *mesh;
    lf_vec3_t base;     // from the eye to where its particles are measured from
    lf_sphere_t bounds; // from the eye
} lf_cloud_t;

typedef struct lf_effects {
    lf_effect_stage_t stage;
    lf_statics_t statics;
    lf_render_objects_t *objects;

    // Of this frame.
    LF_ARRAY(lf_cloud_t) clouds;
    LF_ARRAY(lf_art_lamp_t) lamps; // those that move, from the eye: the player's first
    uint32_t particles_drawn;
} lf_effects_t;

// `objects` has its scene and store. Neither it nor `effects` may move.
void lf_effects_open(lf_effects_t *effects, lf_render_objects_t *objects,
                     const lf_sound_hook_listener_t *sounds);
void lf_effects_close(lf_effects_t *effects);

// At the start of a frame. It updates the objects too.
void lf_effects_update(lf_effects_t *effects, const lf_view_t *view, uint64_t now_ns,
                       float player_opacity);
