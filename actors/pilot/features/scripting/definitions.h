// The table `bot`, as annotations for the Lua language server (LuaLS). Verbs and events come from
// their rows, and the rest from definitions.lua.
#pragma once

#include "pilot/feature.h"

void lf_definitions_write(FILE *stream, const lf_feature_t *const *features);
