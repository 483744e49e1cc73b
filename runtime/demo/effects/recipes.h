// What the files of recipes share. Private to this folder.
#pragma once

#include "demo/effects/scripts.h"

// One emitter of the script in hand: LF_EMIT(studio, 0, (0, 0, 1), STAR, 0xFFFFFF, STILL, .life =
// 1).
#define LF_EMIT(studio, time, ...) LF_EMIT_AS(studio, time, 0, __VA_ARGS__)

// One that has a number.
#define LF_EMIT_AS(studio, time, number, origin, shape, rgb, motion_, ...)                         \
    lf_script_emit(                                                                                \
        studio, time, number, lf_vec3 origin,                                                      \
        (lf_dat_emitter_t){.gfxobj = lf_sprite(&(studio)->sprites, LF_SPRITE_##shape, rgb),        \
                           .motion = LF_DAT_PARTICLE_##motion_,                                    \
                           __VA_ARGS__})

// Fields of an emitter.
#define LF_BURST(count) .initial = (count), .total = (count)
#define LF_FOR_GOOD LF_BURST(1), .life = 1e8
#define LF_ANY_WAY .c = {.vector = {1, 1, 1}}
#define LF_A(x, y, z, min, max) .a = {{x, y, z}, min, max}
#define LF_B(x, y, z, min, max) .b = {{x, y, z}, min, max}
#define LF_C(x, y, z, min, max) .c = {{x, y, z}, min, max}
#define LF_WITHIN(min, max) .min_offset = (min), .max_offset = (max)
#define LF_LEVEL .axis = {0, 0, 1}
#define LF_SCALE(start, end, spread) .scale = {start, end, spread}
#define LF_FADE(start, end) .translucency = {start, end, 0}

enum {
    LF_FIRE_RGB = 0xFF6A14,
    LF_GOLD_RGB = 0xFFB838,
    LF_VIOLET_RGB = 0xA04CFF,
    LF_BLUE_RGB = 0x2C84FF,
    LF_GREEN_RGB = 0x48F048,
    LF_SMOKE_RGB = 0x3C3A3C,
};

void lf_fixture_effects_build(lf_script_studio_t *studio);
void lf_bolt_effects_build(lf_script_studio_t *studio);
void lf_body_effects_build(lf_script_studio_t *studio);
