// The appraisal of the selection. While it is shown, it follows the selection.
#pragma once

#include "render/panels/panel.h"

// Selects the object, and asks the server about it anew.
void lf_appraisal_panel_show(lf_panel_context_t *context, uint32_t id);
