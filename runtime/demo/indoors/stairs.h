// Stairs and railings. Movers walk on a smooth slope under the steps, and meet a railing as a wall.
#pragma once

#include "demo/indoors/interior.h"

typedef struct lf_flight {
    lf_vec3_t foot; // the middle of its lower edge
    float heading;  // the way up
    float width, run, rise;
    int steps; // 0 makes a ramp
    bool open; // there is room to pass beneath it
    lf_material_t material, risers;
} lf_flight_t;

void lf_interior_add_flight(lf_interior_t *interior, const lf_flight_t *flight);

// Between two points of a floor or of a flight's edge.
void lf_interior_add_railing(lf_interior_t *interior, lf_vec3_t from, lf_vec3_t to,
                             lf_material_t material);
