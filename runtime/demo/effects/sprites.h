// What the demo world's particles look like: each is one luminous card.
#pragma once

#include "base/array.h"
#include "demo/builder.h"

typedef enum lf_sprite_shape {
    // These turn to the eye, and add light.
    LF_SPRITE_GLOW,   // 1 m across
    LF_SPRITE_STAR,   // 0.3 m
    LF_SPRITE_FLAME,  // 0.4 m
    LF_SPRITE_BUBBLE, // 1 m
    LF_SPRITE_RAY,    // 1 m, upright

    // These turn to the eye, and cover what is behind.
    LF_SPRITE_SMOKE, // 0.6 m
    LF_SPRITE_DROP,  // 0.1 m

    // These keep their pose.
    LF_SPRITE_CIRCLE, // 1 m, lying flat; it adds light
    LF_SPRITE_ARMS,   // 3.2 m, upright across y: the bright arms of a whirl
    LF_SPRITE_WHIRL,  // the same, but the whole of it, which covers
} lf_sprite_shape_t;

typedef struct lf_sprite {
    lf_sprite_shape_t shape;
    uint32_t rgb;
} lf_sprite_t;

// Fill in the first, and free the second.
typedef struct lf_sprites {
    lf_builder_t *builder;
    LF_ARRAY(lf_sprite_t) made;
} lf_sprites_t;

// The id of its GfxObj. Its records are added when it is first asked for.
uint32_t lf_sprite(lf_sprites_t *sprites, lf_sprite_shape_t shape, uint32_t rgb);

// A GfxObj that shows at no distance, for a Setup that is all particles.
#define LF_UNSEEN_GFXOBJ UINT32_C(0x0100C000)
void lf_unseen_gfxobj_build(lf_builder_t *builder);
