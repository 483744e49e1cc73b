// The Undercroft: a dungeon on three floors. Its own axes are its landblock's.
#pragma once

#include "demo/indoors/interior.h"

// Its rooms, still bare.
lf_interior_t lf_dungeon_plan(void);

// Adds its stairs, pillars, furniture and lights.
void lf_dungeon_fit(lf_interior_t *dungeon);
