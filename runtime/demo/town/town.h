// All that is built in the demo world: two towns and a dungeon, and the models that they use.
#pragma once

#include "demo/builder.h"

void lf_town_build(lf_builder_t *builder);
