// How the start screen looks. Each of these gives false when the user wants to quit.
#pragma once

#include <stdint.h>

#include "host-gfx/start/chooser.h"
#include "host-gfx/start/form.h"

typedef struct lf_start_view {
    lf_chooser_t chooser;
    bool asks_to_forget, is_at_password;
    uint32_t password_id;
} lf_start_view_t;

// `seconds` is any steady clock.
bool lf_start_view(lf_form_t *form, lf_start_view_t *view, double seconds);

bool lf_failure_view(const char *reason);
