// How loud a sound is in each ear, and which of a table's waves it is. Pure functions.
#pragma once

#include "base/random.h"
#include "geom/position.h"
#include "render/sound/speakers.h"

// Where a sound is for the listener. It is worked out once, as the sound starts.
typedef struct lf_placing {
    float gain;      // from 0 to 1, before the player's settings
    int right_by_db; // how much quieter the left ear is; negative for the right
} lf_placing_t;

// The listener looks along its +y. A place with cell 0 is the centre of its head.
lf_placing_t lf_sound_place(const lf_position_t *listener, const lf_position_t *place,
                            float volume);

// In whole decibels. Both are 0 for a sound that is too faint to play.
lf_ears_t lf_sound_ears(lf_placing_t placing, float setting);

static inline bool lf_ears_hear(lf_ears_t ears)
{
    return ears.left > 0 || ears.right > 0;
}

// One of the key's rows; NULL if it has none, or the row's probability says no.
const lf_dat_sound_t *lf_sound_pick(const lf_dat_sound_table_t *table, uint32_t key,
                                    lf_random_t *random);
