// How the sounds of clips and scripts reach whoever plays them.
#pragma once

#include "dat/animation.h"
#include "geom/position.h"

// A hook as it fires.
typedef struct lf_sound_hook {
    const lf_dat_hook_t *hook; // SOUND, TABLE_SOUND or TWEAKED_SOUND; lasts until the call returns
    uint32_t object;           // 0 for a static or scenery
    uint32_t sound_table;      // the server's for the object, else its Setup's; or 0
    lf_position_t position;    // whose origin may lie a little outside its cell
} lf_sound_hook_t;

// `hear` is called while a frame is drawn, whether or not the object is in view. It may be NULL.
typedef struct lf_sound_hook_listener {
    void (*hear)(void *context, const lf_sound_hook_t *sound);
    void *context;
} lf_sound_hook_listener_t;
