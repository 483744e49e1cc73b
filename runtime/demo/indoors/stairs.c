#include "demo/indoors/stairs.h"

#include "demo/mesh/dress.h"

#define OPEN_FLIGHT_THICKNESS 0.2f
#define RAILING_HEIGHT 1.0f
#define RAILING_THICKNESS 0.1f
#define BALUSTER_SPACING 0.55f

// In a flight's own axes it rises toward +y.
static lf_span_t add_slope(lf_faces_t *faces, const lf_flight_t *flight)
{
    const float x = -flight->width / 2;
    const float underside = flight->open ? flight->rise - OPEN_FLIGHT_THICKNESS : 0;
    const lf_vec3_t side[] = {{x, 0, 0},
                              {x, flight->run, flight->rise},
                              {x, flight->run, underside},
                              {x, 0, -OPEN_FLIGHT_THICKNESS}};
    const lf_span_t slope =
        lf_faces_prism(faces, side, flight->open ? 4 : 3, lf_vec3(flight->width, 0, 0), 0);
    return lf_span_dress(slope, flight->material);
}

static lf_span_t add_steps(lf_faces_t *faces, const lf_flight_t *flight)
{
    const size_t first = faces->count;
    const float tread = flight->run / (float)flight->steps;
    const float riser = flight->rise / (float)flight->steps;
    const float x = flight->width / 2;
    add_slope(faces, flight);
    for (int i = 0; i < flight->steps; i++) {
        const float y = tread * (float)i;
        const float z = riser * (float)i;
        const float back = y + tread;
        const float top = z + riser;
        const lf_vec3_t front[] = {{-x, y, z}, {x, y, z}, {x, y, top}, {-x, y, top}};
        const lf_vec3_t step[] = {{-x, y, top}, {x, y, top}, {x, back, top}, {-x, back, top}};
        const lf_vec3_t left[] = {{-x, y, z}, {-x, y, top}, {-x, back, top}};
        const lf_vec3_t right[] = {{x, y, z}, {x, back, top}, {x, y, top}};
        // Lamps light a riser and its tread alike, so only its material sets it off.
        lf_faces_sheet(faces, front, LF_COUNT(front), flight->risers);
        lf_faces_sheet(faces, step, LF_COUNT(step), flight->material);
        lf_faces_sheet(faces, left, LF_COUNT(left), flight->material);
        lf_faces_sheet(faces, right, LF_COUNT(right), flight->material);
    }
    return lf_faces_from(faces, first);
}

void lf_interior_add_flight(lf_interior_t *interior, const lf_flight_t *flight)
{
    const lf_frame_t frame = {flight->foot, lf_quat_from_heading(flight->heading)};
    lf_span_move(add_slope(&interior->solid, flight), &frame);
    lf_span_move(flight->steps ? add_steps(&interior->drawn, flight)
                               : add_slope(&interior->drawn, flight),
                 &frame);
}

void lf_interior_add_railing(lf_interior_t *interior, lf_vec3_t from, lf_vec3_t to,
                             lf_material_t material)
{
    const lf_vec3_t up = {0, 0, RAILING_HEIGHT};
    const lf_vec3_t along = lf_vec3_sub(to, from);
    lf_faces_beam(&interior->drawn, lf_vec3_add(from, up), lf_vec3_add(to, up), RAILING_THICKNESS,
                  material);
    const int gaps = (int)ceilf(lf_vec3_length(along) / BALUSTER_SPACING);
    for (int i = 0; i <= gaps; i++) {
        const bool newel = i == 0 || i == gaps;
        const lf_vec3_t foot = lf_vec3_lerp(from, to, (float)i / (float)gaps);
        lf_faces_beam(&interior->drawn, foot, lf_vec3_add_scaled(foot, up, newel ? 1.15f : 1),
                      RAILING_THICKNESS * (newel ? 1.4f : 0.6f), material);
    }

    lf_vec3_t across = {along.y, -along.x, 0};
    lf_vec3_normalize(&across);
    const lf_vec3_t a = lf_vec3_add_scaled(from, across, -RAILING_THICKNESS / 2);
    const lf_vec3_t b = lf_vec3_add(a, along);
    const lf_vec3_t side[] = {a, b, lf_vec3_add(b, up), lf_vec3_add(a, up)};
    lf_faces_prism(&interior->solid, side, LF_COUNT(side), lf_vec3_scale(across, RAILING_THICKNESS),
                   0);
}
