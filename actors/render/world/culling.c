#include "render/world/culling.h"

// The corners of the near plane reach about this far, and so into the next room, whichever way
// the eye looks.
#define EYE_RADIUS (2 * LF_VIEW_NEAR_METRES)

bool lf_portal_faces_eye(const lf_art_portal_t *portal, lf_vec3_t offset)
{
    return lf_plane_distance(&portal->plane, lf_vec3_negate(offset)) > 0;
}

bool lf_portal_is_crossed(const lf_art_portal_t *portal, lf_vec3_t offset, lf_sphere_t sphere)
{
    const lf_vec3_t centre = lf_vec3_sub(sphere.centre, offset);
    return fabsf(lf_plane_distance(&portal->plane, centre)) < sphere.radius &&
           lf_vec3_length(lf_vec3_sub(centre, portal->bounds.centre)) <
               sphere.radius + portal->bounds.radius;
}

lf_seen_room_t *lf_culling_find(const lf_culling_t *culling, uint32_t cell)
{
    LF_ARRAY_EACH (lf_seen_room_t, found, &culling->rooms) {
        if (found->cell == cell)
            return found;
    }
    return NULL;
}

static bool is_listed(const lf_art_portal_set_t *portal_set, uint32_t cell)
{
    for (uint32_t i = 0; i < portal_set->cell_count; i++) {
        if (portal_set->cells[i] == lf_cell_index(cell))
            return true;
    }
    return false;
}

static void see_room(lf_culling_t *culling, const lf_art_portal_set_t *start, uint32_t cell,
                     lf_window_t window)
{
    lf_seen_room_t *seen = lf_culling_find(culling, cell);
    if (seen) {
        seen->pending |= !lf_window_holds(seen->window, window);
        seen->window = lf_window_join(seen->window, window);
    } else if (is_listed(start, cell) && culling->rooms.count < LF_CULLING_MAX_ROOMS) {
        const lf_art_room_t *room = culling->find(culling->context, cell);
        if (room)
            LF_ARRAY_PUSH(&culling->rooms, (lf_seen_room_t){cell, room, window, true});
    }
}

static lf_window_t look_through(const lf_culling_t *culling, const lf_art_portal_t *portal,
                                lf_window_t window)
{
    if (lf_portal_is_crossed(portal, culling->offset, (lf_sphere_t){.radius = EYE_RADIUS}))
        return window;
    if (!lf_portal_faces_eye(portal, culling->offset))
        return LF_WINDOW_SHUT;
    return lf_view_cover(culling->view, portal->corners, portal->corner_count, culling->offset,
                         window);
}

static void try_portals(lf_culling_t *culling, const lf_art_portal_set_t *start,
                        const lf_art_portal_set_t *portal_set, lf_window_t window)
{
    for (uint32_t i = 0; i < portal_set->portal_count; i++) {
        const lf_art_portal_t *portal = &portal_set->portals[i];
        const lf_window_t narrowed = look_through(culling, portal, window);
        if (!lf_window_is_open(narrowed))
            continue;
        if (portal->leads_to)
            see_room(culling, start, portal->leads_to, narrowed);
        else
            culling->outdoors = lf_window_join(culling->outdoors, narrowed);
    }
}

// A round tries every room, those that it finds too. More are needed only where two ways meet.
static void walk(lf_culling_t *culling, const lf_art_portal_set_t *start, lf_window_t window)
{
    culling->outdoors = LF_WINDOW_SHUT;
    try_portals(culling, start, start, window);
    bool grown = true;
    for (int round = 0; grown && round < LF_CULLING_MAX_ROUNDS; round++) {
        grown = false;
        for (size_t i = 0; i < culling->rooms.count; i++) {
            lf_seen_room_t *seen = &culling->rooms.items[i];
            if (!seen->pending)
                continue;
            seen->pending = false;
            grown = true;
            try_portals(culling, start, &seen->room->portal_set, seen->window);
        }
    }
}

void lf_culling_from_inside(lf_culling_t *culling, const lf_art_room_t *room)
{
    const lf_view_t *view = culling->view;
    culling->offset = lf_view_offset(view, view->eye.cell);
    culling->rooms.count = 0;
    LF_ARRAY_PUSH(&culling->rooms, (lf_seen_room_t){view->eye.cell, room, view->whole, false});
    walk(culling, &room->portal_set, view->whole);
}

void lf_culling_into(lf_culling_t *culling, const lf_art_portal_set_t *building, lf_window_t window)
{
    culling->offset = lf_view_offset(culling->view, building->portals[0].leads_to);
    culling->rooms.count = 0;
    walk(culling, building, window);
}
