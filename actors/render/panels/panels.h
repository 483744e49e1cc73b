// All the panels together, for the overlay.
#pragma once

#include "render/panels/panel.h"

// These make and free `context->panels`. `more` is NULL, or a list of the host's that ends with
// NULL.
void lf_panels_open(lf_panel_context_t *context, const lf_panel_t *const *more);
void lf_panels_close(lf_panel_context_t *context);

// False if none has a part in the message.
bool lf_panels_receive(lf_panel_context_t *context, const lf_message_t *message);
void lf_panels_notice(lf_panel_context_t *context, const lf_msg_t *message);

// Within a frame of the toolkit. Unless `visible`, it only notes that none is shown.
void lf_panels_draw(lf_panel_context_t *context, bool visible);

// Shuts the one that appeared last. False if there is none to shut.
bool lf_panels_shut_last(lf_panel_context_t *context);
