// Appearances, kept for a viewer that may come later. The clients of a crowd see the same objects,
// and many objects look alike, so each appearance is kept once.
#pragma once

#include "base/map.h"
#include "wire/messages/object.h"

// A zeroed one is empty and ready. It holds no memory once all has been given back.
typedef struct lf_wardrobe {
    lf_map_t by_hash;
} lf_wardrobe_t;

// A copy, which lasts until it is given back.
lf_wire_span_t lf_wardrobe_keep(lf_wardrobe_t *wardrobe, lf_wire_span_t appearance);

// Does nothing with a zeroed span.
void lf_wardrobe_give_back(lf_wardrobe_t *wardrobe, lf_wire_span_t kept);
