// Requests that take a count, and the dialog that asks for one.
#pragma once

#include "render/panels/panel.h"

typedef struct lf_item_request {
    const char *verb;
    const char *word; // for the user: "Drop"
    uint32_t item;
    uint32_t target; // 0 for a verb that takes none
} lf_item_request_t;

// A count of 0 is left out.
void lf_item_request_send(lf_panel_context_t *context, lf_item_request_t request, uint32_t count);

// Sends it once the user has chosen from 1 to `most`.
void lf_item_request_ask_count(lf_panel_context_t *context, lf_item_request_t request,
                               uint32_t most);
