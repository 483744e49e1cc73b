#include "demo/indoors/cell_faces.h"

#include "demo/mesh/carve.h"

#define LINING_TILE_METRES 1.7f
#define FITTING_TILE_METRES 3.2f

static const lf_vec3_t axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static void cut_openings(lf_faces_t *lining, const lf_linked_rooms_t *rooms, int index)
{
    LF_ARRAY_EACH (const lf_room_link_t, link, &rooms->items[index].links) {
        if (link->other != LF_OUTDOORS) {
            lf_faces_subtract(lining, lf_faces_all(&rooms->items[link->other].air));
            continue;
        }
        for (size_t i = lining->count; i-- > 0;)
            if (lf_face_side(&lining->items[i], &link->opening.plane) == LF_SIDE_IN_PLANE)
                LF_ARRAY_REMOVE(lining, i, 1);
    }
}

static lf_faces_t whole_lining(const lf_linked_room_t *room)
{
    lf_faces_t lining = {0};
    lf_span_flip(lf_faces_append(&lining, lf_faces_all(&room->air)));
    return lining;
}

// The part of a face that shows in the room. One in the room's own side belongs to the neighbour,
// unless it looks inward.
static bool clip_to_room(lf_face_t *face, const lf_linked_room_t *room)
{
    if (!lf_face_clip(face, lf_faces_all(&room->air)))
        return false;
    LF_ARRAY_EACH (const lf_face_t, side, &room->air)
        if (lf_vec3_dot(side->plane.normal, face->plane.normal) > 0 &&
            lf_face_side(face, &side->plane) == LF_SIDE_IN_PLANE)
            return false;
    return true;
}

// The next edge of an opening or of the room, along an axis.
static float next_edge(const lf_linked_room_t *room, lf_vec3_t axis, float after, float end)
{
    float next = end;
    LF_ARRAY_EACH (lf_room_link_t, link, &room->links) {
        const lf_bounds_t bounds = lf_span_bounds((lf_span_t){&link->opening, 1});
        const float edges[] = {lf_vec3_dot(bounds.low, axis), lf_vec3_dot(bounds.high, axis)};
        for (size_t i = 0; i < LF_COUNT(edges); i++)
            if (edges[i] > after + LF_FACE_TOLERANCE && edges[i] < next)
                next = edges[i];
    }
    return next;
}

static void slice_evenly(lf_faces_t *faces, lf_vec3_t axis, float from, float to, float metres)
{
    const int tiles = (int)ceilf((to - from) / metres);
    for (int i = 1; i <= tiles; i++)
        lf_faces_slice(faces, &(lf_plane_t){axis, -(from + (to - from) * (float)i / (float)tiles)});
}

// Cuts run through the openings' edges, so that neighbouring tiles meet corner to corner and
// leave no cracks.
static void tile_lining(lf_faces_t *lining, const lf_linked_room_t *room)
{
    const lf_bounds_t bounds = lf_span_bounds(lf_faces_all(&room->air));
    for (const lf_vec3_t *axis = axes; axis < axes + LF_COUNT(axes); axis++) {
        const float end = lf_vec3_dot(bounds.high, *axis);
        float from = lf_vec3_dot(bounds.low, *axis);
        while (from < end) {
            const float to = next_edge(room, *axis, from, end);
            slice_evenly(lining, *axis, from, to, LINING_TILE_METRES);
            from = to;
        }
    }
}

static void add_fitting(lf_faces_t *faces, lf_face_t face)
{
    const lf_bounds_t bounds = lf_span_bounds((lf_span_t){&face, 1});
    lf_faces_t tiles = {0};
    LF_ARRAY_PUSH(&tiles, face);
    for (const lf_vec3_t *axis = axes; axis < axes + LF_COUNT(axes); axis++)
        slice_evenly(&tiles, *axis, lf_vec3_dot(bounds.low, *axis), lf_vec3_dot(bounds.high, *axis),
                     FITTING_TILE_METRES);
    lf_faces_append(faces, lf_faces_all(&tiles));
    LF_ARRAY_FREE(&tiles);
}

lf_faces_t lf_cell_drawn_faces(const lf_interior_t *interior, const lf_linked_rooms_t *rooms,
                               int index)
{
    const lf_linked_room_t *room = &rooms->items[index];
    lf_faces_t faces = whole_lining(room);
    tile_lining(&faces, room);
    cut_openings(&faces, rooms, index);
    LF_ARRAY_EACH (const lf_face_t, face, &interior->drawn) {
        lf_face_t part = *face;
        if (clip_to_room(&part, room))
            add_fitting(&faces, part);
    }
    LF_ARRAY_EACH (const lf_room_link_t, link, &room->links)
        LF_ARRAY_PUSH(&faces, link->opening);
    return faces;
}

lf_faces_t lf_cell_solid_faces(const lf_interior_t *interior, const lf_linked_rooms_t *rooms,
                               int index)
{
    const lf_linked_room_t *room = &rooms->items[index];
    lf_faces_t faces = whole_lining(room);
    cut_openings(&faces, rooms, index);
    // These stay whole, so that a flight of stairs has no seams for a foot to catch on.
    LF_ARRAY_EACH (const lf_face_t, face, &interior->solid) {
        lf_face_t part = *face;
        if (clip_to_room(&part, room))
            LF_ARRAY_PUSH(&faces, *face);
    }
    return faces;
}
