// The Region record: the measures of the land, the calendar, the sky, the scenery and the grounds.
#pragma once

#include "demo/builder.h"

// One step of a LandBlock's height byte.
#define LF_REGION_STEP_METRES 2.0f

// Adds it with the pictures, meshes and Scenes that it names.
void lf_region_build(lf_builder_t *builder);
