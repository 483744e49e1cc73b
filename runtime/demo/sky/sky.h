// The course of a day: where the sun and moon stand, how the sky's layers fade, and the light and
// fog that go with them.
#pragma once

#include "demo/builder.h"

// Adds the sky's layers, and writes the Region's day groups.
void lf_sky_build(lf_builder_t *builder, lf_writer_t *region);
