// What a server places: spells' projectiles, and the door, chest and portal, which layout.h names.
#pragma once

#include "demo/builder.h"

#define LF_DOOR_WIDTH 1.7f
#define LF_DOOR_HEIGHT 2.5f

void lf_door_build(lf_builder_t *builder);
void lf_chest_build(lf_builder_t *builder);
void lf_portal_build(lf_builder_t *builder);
void lf_projectiles_build(lf_builder_t *builder);
