// Choosing what a key, a kit or another tool is used on: whatever is selected next.
#pragma once

#include "render/panels/panel.h"

void lf_aiming_begin(lf_panel_context_t *context, uint32_t tool);
