#include "demo/mesh/faces.h"

#include "base/assert.h"

// Unlike lf_vec3_normalize(), this takes the tiny cross products of tiny faces.
static lf_vec3_t unit(lf_vec3_t v)
{
    const float length = lf_vec3_length(v);
    return length > 0 ? lf_vec3_scale(v, 1 / length) : v;
}

lf_vec3_t lf_face_centre(const lf_face_t *face)
{
    lf_vec3_t sum = {0};
    for (int i = 0; i < face->count; i++)
        sum = lf_vec3_add(sum, face->corners[i].point);
    return lf_vec3_scale(sum, 1.0f / face->count);
}

static void fit_plane(lf_face_t *face)
{
    const lf_vec3_t first = face->corners[0].point;
    lf_vec3_t sum = {0};
    for (int i = 2; i < face->count; i++)
        sum = lf_vec3_add(sum, lf_vec3_cross(lf_vec3_sub(face->corners[i - 1].point, first),
                                             lf_vec3_sub(face->corners[i].point, first)));
    LF_ASSERT(!lf_vec3_is_zero(sum));
    face->plane.normal = unit(sum);
    face->plane.d = -lf_vec3_dot(face->plane.normal, lf_face_centre(face));
}

lf_span_t lf_faces_corners(lf_faces_t *faces, const lf_corner_t *corners, size_t count,
                           uint32_t surface)
{
    LF_ASSERT(count >= 3 && count <= LF_FACE_MAX_CORNERS);
    lf_face_t face = {.surface = surface, .count = (uint8_t)count};
    memcpy(face.corners, corners, count * sizeof *corners);
    fit_plane(&face);
    return lf_faces_append(faces, (lf_span_t){&face, 1});
}

lf_span_t lf_faces_polygon(lf_faces_t *faces, const lf_vec3_t *points, size_t count,
                           uint32_t surface)
{
    LF_ASSERT(count <= LF_FACE_MAX_CORNERS);
    lf_corner_t corners[LF_FACE_MAX_CORNERS] = {0};
    for (size_t i = 0; i < count; i++)
        corners[i].point = points[i];
    const lf_span_t added = lf_faces_corners(faces, corners, count, surface);
    for (size_t i = 0; i < count; i++)
        added.items->corners[i].normal = added.items->plane.normal;
    return lf_span_map_flat(added, LF_TEXTURE_METRES);
}

lf_span_t lf_faces_panel(lf_faces_t *faces, lf_vec3_t corner, lf_vec3_t right, lf_vec3_t up,
                         uint32_t surface)
{
    const lf_vec3_t normal = unit(lf_vec3_cross(right, up));
    const lf_vec3_t beside = lf_vec3_add(corner, right);
    const lf_corner_t corners[] = {
        {corner, normal, 0, 1},
        {beside, normal, 1, 1},
        {lf_vec3_add(beside, up), normal, 1, 0},
        {lf_vec3_add(corner, up), normal, 0, 0},
    };
    return lf_faces_corners(faces, corners, LF_COUNT(corners), surface);
}

lf_span_t lf_faces_append(lf_faces_t *faces, lf_span_t others)
{
    const size_t first = faces->count;
    for (size_t i = 0; i < others.count; i++)
        LF_ARRAY_PUSH(faces, others.items[i]);
    return lf_faces_from(faces, first);
}

lf_span_t lf_span_move(lf_span_t span, const lf_frame_t *frame)
{
    LF_ARRAY_EACH (lf_face_t, face, &span) {
        for (lf_corner_t *corner = face->corners; corner < face->corners + face->count; corner++) {
            corner->point = lf_frame_from_local(frame, corner->point);
            corner->normal = lf_quat_rotate(frame->rotation, corner->normal);
        }
        face->plane.normal = lf_quat_rotate(frame->rotation, face->plane.normal);
        face->plane.d -= lf_vec3_dot(face->plane.normal, frame->origin);
    }
    return span;
}

lf_span_t lf_span_shift(lf_span_t span, lf_vec3_t offset)
{
    return lf_span_move(span, &(lf_frame_t){offset, LF_QUAT_IDENTITY});
}

lf_span_t lf_span_flip(lf_span_t span)
{
    LF_ARRAY_EACH (lf_face_t, face, &span) {
        const lf_face_t before = *face;
        for (int i = 0; i < face->count; i++) {
            face->corners[i] = before.corners[face->count - 1 - i];
            face->corners[i].normal = lf_vec3_negate(face->corners[i].normal);
        }
        face->plane = (lf_plane_t){lf_vec3_negate(before.plane.normal), -before.plane.d};
    }
    return span;
}

lf_span_t lf_span_two_sided(lf_span_t span)
{
    LF_ARRAY_EACH (lf_face_t, face, &span)
        face->two_sided = true;
    return span;
}

lf_span_t lf_span_map_flat(lf_span_t span, float metres)
{
    LF_ARRAY_EACH (lf_face_t, face, &span) {
        const lf_vec3_t normal = face->plane.normal;
        const bool level = fabsf(normal.z) > 0.999f;
        const lf_vec3_t right = level ? lf_vec3(1, 0, 0) : unit(lf_vec3(-normal.y, normal.x, 0));
        const lf_vec3_t down = lf_vec3_cross(right, normal);
        for (lf_corner_t *corner = face->corners; corner < face->corners + face->count; corner++) {
            corner->u = lf_vec3_dot(corner->point, right) / metres;
            corner->v = lf_vec3_dot(corner->point, down) / metres;
        }
    }
    return span;
}

void lf_bounds_add_face(lf_bounds_t *bounds, const lf_face_t *face)
{
    for (int i = 0; i < face->count; i++) {
        const lf_vec3_t p = face->corners[i].point;
        const lf_vec3_t low = bounds->low;
        const lf_vec3_t high = bounds->high;
        bounds->low = lf_vec3(LF_MIN(low.x, p.x), LF_MIN(low.y, p.y), LF_MIN(low.z, p.z));
        bounds->high = lf_vec3(LF_MAX(high.x, p.x), LF_MAX(high.y, p.y), LF_MAX(high.z, p.z));
    }
}

lf_bounds_t lf_span_bounds(lf_span_t span)
{
    lf_bounds_t bounds = LF_BOUNDS_EMPTY;
    LF_ARRAY_EACH (const lf_face_t, face, &span)
        lf_bounds_add_face(&bounds, face);
    return bounds;
}

lf_sphere_t lf_bounds_sphere(lf_bounds_t bounds)
{
    const float diagonal = lf_vec3_length(lf_vec3_sub(bounds.high, bounds.low));
    return (lf_sphere_t){lf_vec3_lerp(bounds.low, bounds.high, 0.5f),
                         diagonal / 2 + LF_FACE_TOLERANCE};
}

static lf_side_t side_of(float distance)
{
    if (distance > LF_FACE_TOLERANCE)
        return LF_SIDE_FRONT;
    return distance < -LF_FACE_TOLERANCE ? LF_SIDE_BACK : LF_SIDE_IN_PLANE;
}

lf_side_t lf_face_side(const lf_face_t *face, const lf_plane_t *plane)
{
    lf_side_t sides = LF_SIDE_IN_PLANE;
    for (int i = 0; i < face->count; i++)
        sides |= side_of(lf_plane_distance(plane, face->corners[i].point));
    return sides;
}

static void add_corner(lf_face_t *face, lf_corner_t corner)
{
    LF_ASSERT(face->count < LF_FACE_MAX_CORNERS);
    face->corners[face->count++] = corner;
}

static lf_corner_t corner_between(const lf_corner_t *a, const lf_corner_t *b, float share)
{
    return (lf_corner_t){lf_vec3_lerp(a->point, b->point, share),
                         unit(lf_vec3_lerp(a->normal, b->normal, share)),
                         a->u + (b->u - a->u) * share, a->v + (b->v - a->v) * share};
}

void lf_face_split(const lf_face_t *face, const lf_plane_t *plane, lf_face_t *front,
                   lf_face_t *back)
{
    const lf_face_t whole = *face;
    *front = *back = whole;
    front->count = back->count = 0;
    for (int i = 0; i < whole.count; i++) {
        const lf_corner_t *from = &whole.corners[i];
        const lf_corner_t *to = &whole.corners[(i + 1) % whole.count];
        const float here = lf_plane_distance(plane, from->point);
        const float there = lf_plane_distance(plane, to->point);
        if (side_of(here) != LF_SIDE_BACK)
            add_corner(front, *from);
        if (side_of(here) != LF_SIDE_FRONT)
            add_corner(back, *from);
        if ((side_of(here) | side_of(there)) == LF_SIDE_BOTH) {
            const lf_corner_t cut = corner_between(from, to, here / (here - there));
            add_corner(front, cut);
            add_corner(back, cut);
        }
    }
}
