// Turns a Wave, PCM of any rate or MP3, into what the mixer plays.
#pragma once

#include "render/sound/speakers.h"

enum {
    LF_WAVE_MAX_SECONDS = 120,
    LF_WAVE_MAX_RATE = 384000,
    LF_WAVE_MAX_MP3_BYTES = 1024 * 1024,
};

// On any thread. An MP3 needs the mixer to be open. The error is only the cause.
lf_status_t lf_wave_decode(const lf_dat_wave_t *wave, lf_arena_t *arena, lf_samples_t *samples,
                           lf_error_t *error);
