#include "demo/mesh/carve.h"

// As lf_face_clip(), and adds what is cut away to `outside`, unless that is NULL.
static bool divide(lf_face_t *face, lf_span_t body, lf_faces_t *outside)
{
    LF_ARRAY_EACH (const lf_face_t, side, &body) {
        const lf_side_t where = lf_face_side(face, &side->plane);
        if (where == LF_SIDE_FRONT)
            return false;
        if (where != LF_SIDE_BOTH)
            continue;
        lf_face_t front;
        lf_face_split(face, &side->plane, &front, face);
        if (outside)
            LF_ARRAY_PUSH(outside, front);
    }
    return true;
}

bool lf_face_clip(lf_face_t *face, lf_span_t body)
{
    return divide(face, body, NULL);
}

void lf_faces_subtract(lf_faces_t *faces, lf_span_t body)
{
    lf_faces_t kept = {0};
    LF_ARRAY_RESERVE(&kept, faces->count);
    LF_ARRAY_EACH (lf_face_t, face, faces) {
        lf_face_t trial = *face;
        if (lf_face_clip(&trial, body))
            divide(face, body, &kept);
        else
            LF_ARRAY_PUSH(&kept, *face);
    }
    LF_ARRAY_FREE(faces);
    *faces = kept;
}

void lf_faces_slice(lf_faces_t *faces, const lf_plane_t *plane)
{
    const size_t whole = faces->count;
    for (size_t i = 0; i < whole; i++) {
        lf_face_t *face = &faces->items[i];
        if (lf_face_side(face, plane) != LF_SIDE_BOTH)
            continue;
        lf_face_t front;
        lf_face_split(face, plane, &front, face);
        LF_ARRAY_PUSH(faces, front);
    }
}
