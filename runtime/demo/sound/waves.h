// The demo world's Waves.
#pragma once

#include "demo/builder.h"

// Steady noises last this long and a little more, in which the next takes over.
#define LF_STEADY_SECONDS 3.0f

// Each has LF_WAVE_IDS_EACH ids, for its takes.
typedef enum lf_demo_wave {
    LF_WAVE_FOOTSTEP,
    LF_WAVE_HOOF,
    LF_WAVE_SWING,
    LF_WAVE_BOW,
    LF_WAVE_HIT,
    LF_WAVE_GASP,
    LF_WAVE_GROAN,
    LF_WAVE_SQUEAL,
    LF_WAVE_LAST_GRUNT,
    LF_WAVE_DOOR_OPEN,
    LF_WAVE_DOOR_SHUT,
    LF_WAVE_LID_OPEN,
    LF_WAVE_LID_SHUT,
    LF_WAVE_RATTLE,
    LF_WAVE_UNLOCK,
    LF_WAVE_PICK_UP,
    LF_WAVE_DROP,
    LF_WAVE_WIELD,
    LF_WAVE_UNWIELD,
    LF_WAVE_BITE,
    LF_WAVE_RAISE,
    LF_WAVE_CHIME,
    LF_WAVE_GATHERING, // of a spell
    LF_WAVE_SPELL,
    LF_WAVE_PORTAL_IN,
    LF_WAVE_PORTAL_OUT,
    LF_WAVE_WIND,
    LF_WAVE_GUST,
    LF_WAVE_WATER,
    LF_WAVE_RIPPLE,
    LF_WAVE_LARK,
    LF_WAVE_BLACKBIRD,
    LF_WAVE_DOVE,
    LF_WAVE_COUNT,
} lf_demo_wave_t;

enum {
    LF_WAVE_IDS_EACH = 4,
};

static inline uint32_t lf_demo_wave_id(lf_demo_wave_t wave, uint32_t take)
{
    return 0x0A00A000 + LF_WAVE_IDS_EACH * wave + take;
}

// How many slightly different Waves it has: at least 1.
uint32_t lf_demo_wave_takes(lf_demo_wave_t wave);

// Adds them all.
void lf_demo_wave_build(lf_builder_t *builder, lf_demo_wave_t wave);
