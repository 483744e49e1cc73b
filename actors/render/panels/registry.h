#pragma once

#include "render/panels/panel.h"

// Every panel, in the order of their buttons, and then NULL.
extern const lf_panel_t *const lf_panel_registry[];
