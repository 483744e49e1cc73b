#include "demo/mesh/solids.h"

#include "base/assert.h"

lf_span_t lf_faces_prism(lf_faces_t *faces, const lf_vec3_t *base, size_t count, lf_vec3_t offset,
                         uint32_t surface)
{
    const size_t first = faces->count;
    const lf_span_t bottom = lf_faces_polygon(faces, base, count, surface);
    if (lf_vec3_dot(bottom.items->plane.normal, offset) > 0)
        lf_span_map_flat(lf_span_flip(bottom), LF_TEXTURE_METRES);

    lf_vec3_t near[LF_FACE_MAX_CORNERS];
    lf_vec3_t far[LF_FACE_MAX_CORNERS];
    for (size_t i = 0; i < count; i++) {
        near[i] = bottom.items->corners[i].point;
        far[count - 1 - i] = lf_vec3_add(near[i], offset);
    }
    lf_faces_polygon(faces, far, count, surface);
    for (size_t i = 0; i < count; i++) {
        const lf_vec3_t a = near[(i + 1) % count];
        const lf_vec3_t b = near[i];
        const lf_vec3_t side[] = {a, b, lf_vec3_add(b, offset), lf_vec3_add(a, offset)};
        lf_faces_polygon(faces, side, LF_COUNT(side), surface);
    }
    return lf_faces_from(faces, first);
}

lf_span_t lf_faces_box(lf_faces_t *faces, lf_vec3_t low, lf_vec3_t high, uint32_t surface)
{
    LF_ASSERT(low.x < high.x && low.y < high.y && low.z < high.z);
    const lf_vec3_t base[] = {
        low, {low.x, high.y, low.z}, {high.x, high.y, low.z}, {high.x, low.y, low.z}};
    return lf_faces_prism(faces, base, LF_COUNT(base), lf_vec3(0, 0, high.z - low.z), surface);
}

static float ring_distance(lf_ring_t a, lf_ring_t b)
{
    return hypotf(b.radius - a.radius, b.z - a.z);
}

// The corner of ring `index` that lies `turn` of the way round.
static lf_corner_t lathe_corner(const lf_ring_t *rings, size_t count, size_t index, float turn,
                                float v)
{
    const lf_ring_t ring = rings[index];
    const lf_ring_t below = rings[index ? index - 1 : index];
    const lf_ring_t above = rings[index + 1 < count ? index + 1 : index];
    // The last corner takes the first one's angle, so that the seam closes exactly.
    const float angle = turn < 1 ? 2 * LF_PI * turn : 0;
    const float x = cosf(angle);
    const float y = sinf(angle);
    const float rise = above.z - below.z;
    lf_vec3_t normal = {x * rise, y * rise, below.radius - above.radius};
    lf_vec3_normalize(&normal);
    return (lf_corner_t){{x * ring.radius, y * ring.radius, ring.z}, normal, turn, v};
}

lf_span_t lf_faces_lathe(lf_faces_t *faces, const lf_ring_t *rings, size_t count, int sides,
                         uint32_t surface)
{
    const size_t first = faces->count;
    float profile = 0;
    for (size_t i = 1; i < count; i++)
        profile += ring_distance(rings[i - 1], rings[i]);

    float climbed = 0;
    for (size_t i = 1; i < count; i++) {
        const float band = ring_distance(rings[i - 1], rings[i]);
        const float lower_v = 1 - climbed / profile;
        climbed += band;
        const float upper_v = 1 - climbed / profile;
        for (int side = 0; side < sides && band > 0; side++) {
            const float left = (float)side / (float)sides;
            const float right = (float)(side + 1) / (float)sides;
            lf_corner_t corners[4];
            size_t used = 0;
            corners[used++] = lathe_corner(rings, count, i - 1, left, lower_v);
            if (rings[i - 1].radius > 0)
                corners[used++] = lathe_corner(rings, count, i - 1, right, lower_v);
            corners[used++] = lathe_corner(rings, count, i, right, upper_v);
            if (rings[i].radius > 0)
                corners[used++] = lathe_corner(rings, count, i, left, upper_v);
            lf_faces_corners(faces, corners, used, surface);
        }
    }
    return lf_faces_from(faces, first);
}
