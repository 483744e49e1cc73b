// In a window that is attached to a client: who has the controls, and the button that changes that.
#pragma once

#include "render/panels/panel.h"

// For a screen that has no panels. It shows nothing while another window has the controls.
void lf_attached_show_button(lf_panel_context_t *context);

// Asks for the controls, or hands them back. In any other window it does nothing.
void lf_attached_toggle_controls(lf_panel_context_t *context);
