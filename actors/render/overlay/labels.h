// Objects on the screen: the names over them, and which one the mouse is on.
#pragma once

#include "render/overlay/context.h"

enum {
    LF_OVERLAY_MAX_LABELS = 24
};

// A name over an object.
typedef struct lf_label {
    uint32_t object;
    bool unobstructed;
    uint64_t tested_ns; // when that was found
} lf_label_t;

// Those of the last frame. A zeroed one is ready.
typedef struct lf_labels {
    lf_label_t items[LF_OVERLAY_MAX_LABELS];
    size_t count;
} lf_labels_t;

void lf_labels_draw(lf_labels_t *labels, lf_overlay_context_t *context);

// The object under the mouse that no wall hides, or 0.
uint32_t lf_labels_pick(const lf_overlay_context_t *context);
