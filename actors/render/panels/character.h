// The character's level and experience; its attributes, vitals and skills, and raising them.
#pragma once

#include "render/panels/panel.h"

typedef enum lf_character_tab {
    LF_CHARACTER_ATTRIBUTES,
    LF_CHARACTER_SKILLS,
} lf_character_tab_t;

// Shows that tab; or shuts the panel, if it shows that already.
void lf_character_panel_toggle(lf_panel_context_t *context, lf_character_tab_t tab);
