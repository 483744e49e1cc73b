// What sound needs of the host, which alone knows the audio device.
#pragma once

#include "base/arena.h"
#include "dat/dat.h"
#include "dat/sound.h"

enum {
    LF_SOUND_VOICES = 16,
    LF_SOUND_RATE = 44100,
};

// A wave as the device takes it.
typedef struct lf_samples {
    const int16_t *frames; // a left and a right sample each, at LF_SOUND_RATE
    size_t count;
} lf_samples_t;

// What each ear's samples are multiplied by, from 0 to 1.
typedef struct lf_ears {
    float left, right;
} lf_ears_t;

// The player's settings, each from 0 to 1.
typedef struct lf_volumes {
    float master, effects, ambient;
} lf_volumes_t;

// A voice plays one wave at a time, and is named by a number below LF_SOUND_VOICES. No call waits.
typedef struct lf_speakers {
    void *context;

    // The first call sets about opening the device. The rest are called only once it has said yes.
    bool (*is_open)(void *context);

    // This one is called on the streaming actor's thread. The error is only the cause.
    lf_status_t (*decode)(const lf_dat_wave_t *wave, lf_arena_t *arena, lf_samples_t *samples,
                          lf_error_t *error);

    // On a silent voice. The samples must last until it is silent again.
    void (*play)(void *context, int voice, const lf_samples_t *samples, lf_ears_t ears);
    void (*adjust)(void *context, int voice, lf_ears_t ears);
    bool (*is_playing)(void *context, int voice);
    void (*stop)(void *context, int voice);
} lf_speakers_t;
