#include "render/world/indoors.h"

#include "render/world/pass.h"
#include "render/world/rooms.h"

void lf_want_rooms(lf_painter_t *painter, const lf_art_portal_set_t *portal_set, uint32_t cell)
{
    for (uint32_t i = 0; i < portal_set->cell_count; i++) {
        const uint32_t seen = lf_cell_id(lf_cell_landblock(cell), portal_set->cells[i]);
        const lf_art_room_t *room = lf_find_room(painter, seen);
        if (room)
            lf_statics_want(&painter->effects.statics, room->props, seen, LF_ROOM_PRIORITY);
    }
}

// A prop belongs to one room, but may reach into the next, as a flight of stairs does.
static void add_intruding_props(lf_pass_t pass, const lf_art_portal_set_t *portal_set)
{
    for (uint32_t i = 0; i < portal_set->portal_count; i++) {
        const lf_art_portal_t *portal = &portal_set->portals[i];
        if (lf_culling_find(&pass.painter->culling, portal->leads_to))
            continue;
        pass.room = lf_find_room(pass.painter, portal->leads_to);
        if (pass.room)
            lf_pass_add_props(&pass, pass.room->props, portal);
    }
}

static bool is_in_room(const lf_seen_room_t *seen, lf_vec3_t offset, uint32_t cell,
                       lf_sphere_t bounds)
{
    if (cell == seen->cell)
        return true;
    const uint32_t from = lf_cell_is_indoors(cell) ? cell : 0;
    const lf_art_portal_set_t *portal_set = &seen->room->portal_set;
    for (uint32_t i = 0; i < portal_set->portal_count; i++) {
        if (portal_set->portals[i].leads_to == from &&
            lf_portal_is_crossed(&portal_set->portals[i], offset, bounds))
            return true;
    }
    return false;
}

static bool is_seen(const lf_pass_t *pass, uint32_t cell, lf_sphere_t bounds)
{
    const lf_culling_t *culling = &pass->painter->culling;
    if (!lf_frustum_sees(&pass->frustum, bounds))
        return false;
    LF_ARRAY_EACH (lf_seen_room_t, seen, &culling->rooms) {
        if (is_in_room(seen, culling->offset, cell, bounds))
            return true;
    }
    return false;
}

static void add_objects(const lf_pass_t *pass)
{
    LF_ARRAY_EACH (lf_render_object_t *, drawn, &pass->painter->objects.drawable) {
        if (is_seen(pass, (*drawn)->cell, (*drawn)->bounds))
            lf_pass_add_object(pass, *drawn);
    }
    LF_ARRAY_EACH (const lf_cloud_t, cloud, &pass->painter->effects.clouds) {
        const uint32_t cell = cloud->emitter->owner.cell;
        if (lf_cell_is_indoors(cell) && is_seen(pass, cell, cloud->bounds))
            lf_pass_add_cloud(pass, cloud);
    }
}

void lf_draw_rooms(lf_painter_t *painter)
{
    const lf_culling_t *culling = &painter->culling;
    lf_window_t window = LF_WINDOW_SHUT;
    LF_ARRAY_EACH (lf_seen_room_t, seen, &culling->rooms)
        window = lf_window_join(window, seen->window);
    lf_pass_t pass = {.painter = painter,
                      .list = &painter->indoors,
                      .frustum = lf_view_frustum(&painter->view, window),
                      .offset = culling->offset};

    LF_ARRAY_EACH (lf_seen_room_t, seen, &culling->rooms) {
        pass.room = seen->room;
        lf_pass_add_walls(&pass, &lf_want_room(painter, seen->cell)->mesh);
        lf_pass_add_props(&pass, seen->room->props, NULL);
        add_intruding_props(pass, &seen->room->portal_set);
    }
    add_objects(&pass);
    lf_draw_list_upload(pass.list);
    lf_draw_list_draw_solid(pass.list);
    lf_draw_list_draw_blended(pass.list);
}
