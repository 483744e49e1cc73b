// From a cue to a voice: a cue waits for its table and its wave, is placed, and takes a silent
// voice if there is one.
#pragma once

#include "base/array.h"
#include "base/duration.h"
#include "render/sound/acoustics.h"
#include "render/sound/records.h"

enum {
    LF_SOUND_MAX_CUES = 128, // that wait at once; further ones are dropped
};

// Later than this, a sound would no longer be taken for its cause. The land's have none, and
// are first wanted while all its art is loading.
#define LF_SOUND_LATEST_NS LF_SECOND
#define LF_SOUND_LATEST_AMBIENT_NS (5 * LF_SECOND)

typedef struct lf_cue {
    uint32_t wave;       // or 0, for one of a table's:
    uint32_t table, key; // a SoundTable, or the Setup that names one
    float volume;
    bool at_rows_volume; // in place of that
    bool ambient;
    lf_position_t place; // with cell 0, the centre of the listener's head

    uint64_t cued_ns; // private
} lf_cue_t;

typedef struct lf_voice {
    lf_handle_t wave; // a reference while it plays; else 0
    lf_placing_t placing;
    bool ambient;
} lf_voice_t;

// Fill in the first two, open `records`, and leave the rest zero.
typedef struct lf_voices {
    const lf_speakers_t *speakers;
    lf_volumes_t volumes;
    lf_sound_records_t records;

    lf_random_t random;
    LF_ARRAY(lf_cue_t) cues;
    lf_voice_t voices[LF_SOUND_VOICES];
} lf_voices_t;

void lf_voices_cue(lf_voices_t *voices, lf_cue_t cue);

// Starts the cues that can start. With cell 0 the listener is nowhere, and hears only the centre.
void lf_voices_update(lf_voices_t *voices, const lf_position_t *listener);

// What is playing follows at once.
void lf_voices_set_volumes(lf_voices_t *voices, lf_volumes_t volumes);

// Silences them all, and closes `records`.
void lf_voices_close(lf_voices_t *voices);
