// Writes an interior as one Environment and an EnvCell for each room.
#pragma once

#include "demo/indoors/links.h"

// Its cells count as seen from outside if any of its rooms has an exit.
void lf_build_cells(lf_builder_t *builder, const lf_interior_t *interior,
                    const lf_linked_rooms_t *rooms);
