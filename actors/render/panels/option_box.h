// A check box for one of the character's options, which the server keeps.
#pragma once

#include "render/panels/panel.h"

// If `is_opposite`, it is ticked while the option is off.
void lf_option_box(lf_panel_context_t *context, const char *label, lf_character_option_t option,
                   bool is_opposite);
