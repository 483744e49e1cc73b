#include "demo/indoors/links.h"

#include "demo/mesh/carve.h"

enum {
    NEAR_LINKS = 2, // a body may span a doorway and the rooms on both its sides
};

static bool parallel(lf_vec3_t a, lf_vec3_t b)
{
    return lf_vec3_dot(a, b) > 0.999f;
}

// Whether the face lies against one of the body's.
static bool abuts(const lf_face_t *face, const lf_faces_t *body)
{
    LF_ARRAY_EACH (const lf_face_t, side, body)
        if (parallel(side->plane.normal, lf_vec3_negate(face->plane.normal)) &&
            lf_face_side(face, &side->plane) == LF_SIDE_IN_PLANE)
            return true;
    return false;
}

static void add_link(lf_linked_room_t *room, lf_face_t opening, int other)
{
    opening.surface = lf_material_surface(LF_MATERIAL_NONE);
    opening.is_portal = true;
    opening.portal = (uint16_t)room->links.count;
    lf_span_flip((lf_span_t){&opening, 1});
    LF_ARRAY_PUSH(&room->links, (lf_room_link_t){opening, other});
}

static void link_room(lf_linked_rooms_t *rooms, size_t index, lf_vec3_t exit)
{
    lf_linked_room_t *room = &rooms->items[index];
    LF_ARRAY_EACH (const lf_face_t, side, &room->air) {
        if (parallel(side->plane.normal, exit))
            add_link(room, *side, LF_OUTDOORS);
        for (size_t other = 0; other < rooms->count; other++) {
            const lf_faces_t *air = &rooms->items[other].air;
            lf_face_t shared = *side;
            if (abuts(side, air) && lf_face_clip(&shared, lf_faces_all(air)))
                add_link(room, shared, (int)other);
        }
    }
}

// One bit for each way along each axis.
static unsigned directions_of(lf_vec3_t v)
{
    return (v.x > 0.5f) | (v.x < -0.5f) << 1 | (v.y > 0.5f) << 2 | (v.y < -0.5f) << 3 |
           (v.z > 0.5f) << 4 | (v.z < -0.5f) << 5;
}

// Every opening is square to an axis, and a line that has crossed one going east, say, can cross
// none going west. `barred` holds the directions ruled out so far.
static void mark_in_sight(const lf_linked_rooms_t *rooms, int index, unsigned barred, bool *seen)
{
    seen[index] = true;
    LF_ARRAY_EACH (const lf_room_link_t, link, &rooms->items[index].links) {
        const lf_vec3_t back = link->opening.plane.normal;
        if (link->other != LF_OUTDOORS && !(directions_of(lf_vec3_negate(back)) & barred))
            mark_in_sight(rooms, link->other, barred | directions_of(back), seen);
    }
}

static void mark_near(const lf_linked_rooms_t *rooms, int index, int links_left, bool *seen)
{
    seen[index] = true;
    LF_ARRAY_EACH (const lf_room_link_t, link, &rooms->items[index].links)
        if (link->other != LF_OUTDOORS && links_left > 0)
            mark_near(rooms, link->other, links_left - 1, seen);
}

static void list_visible(lf_linked_rooms_t *rooms, int index)
{
    bool *seen = lf_alloc_array(rooms->count, sizeof *seen);
    mark_in_sight(rooms, index, 0, seen);
    mark_near(rooms, index, NEAR_LINKS, seen);
    for (int other = 0; other < (int)rooms->count; other++)
        if (seen[other] && other != index)
            LF_ARRAY_PUSH(&rooms->items[index].visible, other);
    free(seen);
}

lf_linked_rooms_t lf_rooms_link(const lf_interior_t *interior)
{
    lf_linked_rooms_t rooms = {0};
    LF_ARRAY_EACH (const lf_room_t, room, &interior->rooms) {
        lf_linked_room_t linked = {0};
        lf_room_air(room, &linked.air);
        LF_ARRAY_PUSH(&rooms, linked);
    }
    for (size_t i = 0; i < rooms.count; i++)
        link_room(&rooms, i, interior->rooms.items[i].exit);
    for (size_t i = 0; i < rooms.count; i++)
        list_visible(&rooms, (int)i);
    return rooms;
}

void lf_linked_rooms_free(lf_linked_rooms_t *rooms)
{
    LF_ARRAY_EACH (lf_linked_room_t, room, rooms) {
        LF_ARRAY_FREE(&room->air);
        LF_ARRAY_FREE(&room->links);
        LF_ARRAY_FREE(&room->visible);
    }
    LF_ARRAY_FREE(rooms);
}

int lf_room_link_to(const lf_linked_room_t *room, int other)
{
    for (size_t i = 0; i < room->links.count; i++)
        if (room->links.items[i].other == other)
            return (int)i;
    return -1;
}
