// The spells that the character knows, and the components that it carries.
#pragma once

#include "render/panels/panel.h"

typedef enum lf_spellbook_tab {
    LF_SPELLBOOK_SPELLS,
    LF_SPELLBOOK_COMPONENTS,
} lf_spellbook_tab_t;

// Shows that tab; or shuts the panel, if it shows that already.
void lf_spellbook_toggle(lf_panel_context_t *context, lf_spellbook_tab_t tab);
