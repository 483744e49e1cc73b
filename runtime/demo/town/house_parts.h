// The steps that turn a house's plan into faces and furniture.
#pragma once

#include "demo/indoors/sites.h"
#include "demo/town/house_plan.h"

// The walls, with their framing, windows and entrance.
void lf_house_add_walls(const lf_house_plan_t *plan, lf_shell_t *shell);

// The roof, with its dormers and chimney, or a tower's battlements and spire.
void lf_house_add_roof(const lf_house_plan_t *plan, lf_shell_t *shell);

// Two slopes over a rectangle round the origin, with their ridge along x.
typedef struct lf_roof {
    float half_length, half_span, pitch, overhang;
    lf_material_t material;
} lf_roof_t;

lf_span_t lf_faces_roof(lf_faces_t *faces, const lf_roof_t *roof);

// The stairs, beams and window frames inside.
void lf_house_add_joinery(lf_house_plan_t *plan);

// Furniture and lights, clear of the ways through the house.
void lf_house_furnish(lf_house_plan_t *plan);
