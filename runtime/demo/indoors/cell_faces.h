// The polygons of one cell.
#pragma once

#include "demo/indoors/links.h"

// What the room shows: its lining without the openings, and its share of the interior's drawn
// faces. They are cut small, since lamps light only corners. Its portals come last, in order.
lf_faces_t lf_cell_drawn_faces(const lf_interior_t *interior, const lf_linked_rooms_t *rooms,
                               int index);

// What blocks movers in it.
lf_faces_t lf_cell_solid_faces(const lf_interior_t *interior, const lf_linked_rooms_t *rooms,
                               int index);
