// The panels that show the host's own settings, and so stand outside render's registry.
#pragma once

#include "host-gfx/settings.h"
#include "render/panels/panel.h"

extern const lf_panel_t lf_help_panel, lf_options_panel;
extern const lf_panel_t *const lf_host_panels[]; // those, and then NULL

// They show nothing until they have been given the settings, which the second changes.
void lf_help_panel_connect(lf_panel_context_t *context, const lf_settings_t *settings);
void lf_options_panel_connect(lf_panel_context_t *context, lf_settings_t *settings);

void lf_options_panel_show_keys(lf_panel_context_t *context);

// True if the event is for a control that is being given a key, and so for nothing else.
bool lf_options_panel_take_event(lf_panel_context_t *context, const SDL_Event *event,
                                 lf_chord_t pressed);
