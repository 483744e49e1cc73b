// Furniture, lights and street furniture. Each is a Setup that stands on its origin and looks
// toward +y; what hangs on a wall has its origin there.
#pragma once

#include "demo/builder.h"
#include "demo/mesh/faces.h"

typedef enum lf_prop {
    LF_PROP_TABLE = 0x0200A300, // with its benches
    LF_PROP_BED,
    LF_PROP_CHEST,
    LF_PROP_DRESSER,
    LF_PROP_BOOKCASE,
    LF_PROP_COUNTER,
    LF_PROP_RUG,
    LF_PROP_BARREL,
    LF_PROP_CRATES,
    LF_PROP_BANNER,
    LF_PROP_TOMB,

    // These give light.
    LF_PROP_HEARTH,
    LF_PROP_LANTERN, // hangs from a point LF_LANTERN_HEIGHT above its origin
    LF_PROP_TORCH,
    LF_PROP_BRAZIER,

    LF_PROP_WELL,
    LF_PROP_LAMP_POST,
    LF_PROP_BENCH,
    LF_PROP_RED_STALL,
    LF_PROP_BLUE_STALL,
    LF_PROP_CART,
    LF_PROP_HAYSTACK,
    LF_PROP_FENCE, // LF_FENCE_LENGTH long, along x
    LF_PROP_GATE,
    LF_PROP_STANDING_STONES, // to frame a portal

    // These are objects of the sandbox's, and no part of the landscape.
    LF_PROP_LIFESTONE,
    LF_PROP_WAND,
    LF_PROP_COINS,
    LF_PROP_RING,
    LF_PROP_APPLE,
    LF_PROP_PACK,
    LF_PROP_SWORD,
    LF_PROP_SHIELD,
    LF_PROP_BOW,
    LF_PROP_ARROW,
} lf_prop_t;

#define LF_LANTERN_HEIGHT 0.7f
#define LF_FENCE_LENGTH 3.0f

// A box round what blocks movers; all zero for a prop that does not.
lf_bounds_t lf_prop_bulk(lf_prop_t prop);

void lf_props_build(lf_builder_t *builder);
