// Sound: what the viewer hears. Hooks, the server's Sound messages, portal space and the land round
// the player each cue sounds, which start in the next frame. It only watches, and has dice of its
// own, so a run is the same with and without it.
#pragma once

#include "render/effects/sound_hooks.h"
#include "render/sound/surroundings.h"
#include "render/sound/voices.h"
#include "scene/scene.h"
#include "wire/messages/message.h"

typedef struct lf_sound_config {
    const lf_speakers_t *speakers; // NULL for silence; must outlast the system
    lf_volumes_t volumes;
} lf_sound_config_t;

// Private.
typedef struct lf_sound {
    const lf_scene_t *scene;
    const lf_dat_region_t *region;
    lf_voices_t voices;
    lf_surroundings_t surroundings;
    uint32_t surveyed_cell, surveyed_changes; // the player's, and the scene's of its landblocks
    bool in_portal_space;
} lf_sound_t;

// `streaming` must have lf_sound_record_load(), if there are speakers. The sound must not move.
void lf_sound_open(lf_sound_t *sound, const lf_sound_config_t *config, const lf_scene_t *scene,
                   const lf_dat_region_t *region, lf_address_t streaming);
void lf_sound_close(lf_sound_t *sound);

// False unless the message is the answer to one of its loads, which is then for nobody else.
bool lf_sound_take(lf_sound_t *sound, const lf_message_t *message);

// After each message that may have changed what the scene waits for.
void lf_sound_watch_scene(lf_sound_t *sound);

// Takes any of the server's messages, and passes over those that make no sound.
void lf_sound_on_notice(lf_sound_t *sound, const lf_msg_t *message);

// An lf_sound_hook_listener_t's `hear`. Its context is an lf_sound_t.
void lf_sound_hear_hook(void *context, const lf_sound_hook_t *fired);

// Once a frame, after its hooks. The listener looks along its +y.
void lf_sound_update(lf_sound_t *sound, const lf_position_t *listener);

void lf_sound_set_volumes(lf_sound_t *sound, lf_volumes_t volumes);
