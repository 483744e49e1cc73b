// In a window that is attached to a client: who has the controls, and the button that changes that.
#pragma once

#include "render/panels/panel.h"

// Asks for the controls, or hands them back. In any other window it does nothing.
void lf_attached_toggle_controls(lf_panel_context_t *context);
