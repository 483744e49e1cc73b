#include "demo/mesh/dress.h"

lf_span_t lf_span_dress(lf_span_t span, lf_material_t material)
{
    LF_ARRAY_EACH (lf_face_t, face, &span)
        face->surface = lf_material_surface(material);
    return lf_span_map_flat(span, lf_material_metres(material));
}

lf_span_t lf_faces_sheet(lf_faces_t *faces, const lf_vec3_t *points, size_t count,
                         lf_material_t material)
{
    return lf_span_dress(lf_faces_polygon(faces, points, count, 0), material);
}

lf_span_t lf_faces_block(lf_faces_t *faces, lf_vec3_t a, lf_vec3_t b, lf_material_t material)
{
    const lf_vec3_t low = {LF_MIN(a.x, b.x), LF_MIN(a.y, b.y), LF_MIN(a.z, b.z)};
    const lf_vec3_t high = {LF_MAX(a.x, b.x), LF_MAX(a.y, b.y), LF_MAX(a.z, b.z)};
    return lf_span_dress(lf_faces_box(faces, low, high, 0), material);
}

void lf_faces_solid_block(lf_faces_t *drawn, lf_faces_t *solid, lf_vec3_t a, lf_vec3_t b,
                          lf_material_t material)
{
    lf_faces_append(solid, lf_faces_block(drawn, a, b, material));
}

lf_span_t lf_faces_beam(lf_faces_t *faces, lf_vec3_t from, lf_vec3_t to, float thickness,
                        lf_material_t material)
{
    const lf_vec3_t along = lf_vec3_sub(to, from);
    const float half = thickness / 2;
    const lf_span_t level = lf_faces_block(faces, lf_vec3(0, -half, -half),
                                           lf_vec3(lf_vec3_length(along), half, half), material);
    const lf_vec3_t tilt = {0, -atan2f(along.z, hypotf(along.x, along.y)), 0};
    const lf_vec3_t swing = {0, 0, along.x == 0 && along.y == 0 ? 0 : atan2f(along.y, along.x)};
    const lf_quat_t rotation = lf_quat_multiply(lf_quat_from_turn(swing), lf_quat_from_turn(tilt));
    return lf_span_move(level, &(lf_frame_t){from, rotation});
}

lf_span_t lf_faces_turned(lf_faces_t *faces, const lf_ring_t *rings, size_t count, int sides,
                          lf_material_t material)
{
    float widest = 0;
    float profile = 0;
    for (size_t i = 0; i < count; i++) {
        widest = LF_MAX(widest, rings[i].radius);
        if (i)
            profile += hypotf(rings[i].radius - rings[i - 1].radius, rings[i].z - rings[i - 1].z);
    }
    const float metres = lf_material_metres(material);
    const float round = fmaxf(1, roundf(2 * LF_PI * widest / metres));
    const lf_span_t body =
        lf_faces_lathe(faces, rings, count, sides, lf_material_surface(material));
    LF_ARRAY_EACH (lf_face_t, face, &body) {
        for (int i = 0; i < face->count; i++) {
            face->corners[i].u *= round;
            face->corners[i].v *= profile / metres;
        }
    }
    return body;
}

lf_span_t lf_faces_picture(lf_faces_t *faces, lf_vec3_t foot, float width, float height,
                           lf_material_t material)
{
    return lf_faces_panel(faces, lf_vec3(foot.x + width / 2, foot.y, foot.z), lf_vec3(-width, 0, 0),
                          lf_vec3(0, 0, height), lf_material_surface(material));
}
