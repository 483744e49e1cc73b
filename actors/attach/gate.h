// What the link lets through to render. Render takes placement at its word, so each message from
// the other process must first keep placement's promises.
#pragma once

#include "attach/frames.h"
#include "base/map.h"

// A zeroed one knows no object.
typedef struct lf_gate {
    lf_map_t objects;
} lf_gate_t;

// Why render may not have the message, or NULL. The gate then counts it as given.
const char *lf_gate_check(lf_gate_t *gate, const lf_message_t *message);

void lf_gate_free(lf_gate_t *gate);
