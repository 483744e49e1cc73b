// Makes a Wave from a few strands, each a tone, a hiss or a buzz that swells and dies away.
#pragma once

#include "demo/builder.h"

typedef enum lf_strand_kind {
    LF_STRAND_NONE, // ends a list
    LF_STRAND_TONE, // a sine
    LF_STRAND_HISS, // noise round the pitch
    LF_STRAND_BUZZ, // pulses at the pitch, which ring at `formant`: a voice, or a hinge
} lf_strand_kind_t;

// Times are in seconds, and pitches in hertz.
typedef struct lf_strand {
    lf_strand_kind_t kind;
    float start, rise, fall; // it swells for `rise`, and is gone `fall` after that
    float level;
    float from, to;   // the pitch glides between these
    float resonance;  // of a hiss or a buzz: 0.5 is broad, and 20 a whistle
    float formant;    // of a buzz
    float waver;      // the share by which the pitch strays,
    float waver_rate; // this many times a second
} lf_strand_t;

typedef struct lf_wave_plan {
    const lf_strand_t *strands;
    float peak;  // from 0 to 1
    float pitch; // multiplies every pitch, so that one list gives several waves
    // If set, strands hold their level and the whole fades in and out over this long. Such waves
    // join into one endless sound, each starting as the last begins to fade.
    float overlap;
} lf_wave_plan_t;

// The id also seeds its noise.
void lf_build_wave(lf_builder_t *builder, uint32_t id, const lf_wave_plan_t *plan);
