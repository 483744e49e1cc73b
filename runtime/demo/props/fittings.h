// The animated things that a server places: the door and the portal. layout.h has their ids.
#pragma once

#include "demo/builder.h"

#define LF_DOOR_WIDTH 1.7f
#define LF_DOOR_HEIGHT 2.5f

void lf_door_build(lf_builder_t *builder);
void lf_portal_build(lf_builder_t *builder);
