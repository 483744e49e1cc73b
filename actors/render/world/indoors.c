#include "render/world/passes.h"

enum {
    ROOM_PRIORITY = 1,
};

static const lf_asset_t *want_room(lf_painter_t *painter, uint32_t cell)
{
    if (!lf_cell_is_indoors(cell))
        return NULL;
    return lf_store_want(&painter->store, LF__LOAD__KIND__ROOM, cell,
                         cell == painter->view.eye.cell ? 0 : ROOM_PRIORITY);
}

const lf_art_room_t *lf_find_room(void *painter, uint32_t cell)
{
    const lf_asset_t *asset = want_room(painter, cell);
    return asset ? &asset->art->room : NULL;
}

void lf_want_rooms(lf_painter_t *painter, const lf_art_outlook_t *outlook, uint32_t cell)
{
    for (uint32_t i = 0; i < outlook->cell_count; i++) {
        const lf_art_room_t *room =
            lf_find_room(painter, lf_cell_id(lf_cell_landblock(cell), outlook->cells[i]));
        if (room)
            lf_want_props(&painter->store, room->props, ROOM_PRIORITY);
    }
}

// A prop belongs to one room, but may reach into the next, as a flight of stairs does.
static void add_intruding_props(lf_pass_t pass, const lf_art_outlook_t *outlook)
{
    for (uint32_t i = 0; i < outlook->portal_count; i++) {
        const lf_art_portal_t *portal = &outlook->portals[i];
        if (lf_sight_find(&pass.painter->sight, portal->leads_to))
            continue;
        pass.room = lf_find_room(pass.painter, portal->leads_to);
        if (pass.room)
            lf_pass_add_props(&pass, pass.room->props, portal);
    }
}

static bool is_in_room(const lf_seen_room_t *seen, lf_vec3_t offset, const lf_puppet_t *puppet)
{
    if (puppet->cell == seen->cell)
        return true;
    const uint32_t from = lf_cell_is_indoors(puppet->cell) ? puppet->cell : 0;
    const lf_art_outlook_t *outlook = &seen->room->outlook;
    for (uint32_t i = 0; i < outlook->portal_count; i++) {
        if (outlook->portals[i].leads_to == from &&
            lf_portal_is_crossed(&outlook->portals[i], offset, puppet->bounds))
            return true;
    }
    return false;
}

static void add_puppets(const lf_pass_t *pass)
{
    const lf_sight_t *sight = &pass->painter->sight;
    LF_ARRAY_EACH (lf_puppet_t *, puppet, &pass->painter->stage.puppets) {
        if (!lf_frustum_sees(&pass->frustum, (*puppet)->bounds))
            continue;
        LF_ARRAY_EACH (lf_seen_room_t, seen, &sight->rooms) {
            if (is_in_room(seen, sight->offset, *puppet)) {
                lf_pass_add_puppet(pass, *puppet);
                break;
            }
        }
    }
}

void lf_draw_rooms(lf_painter_t *painter)
{
    const lf_sight_t *sight = &painter->sight;
    lf_window_t window = LF_WINDOW_SHUT;
    LF_ARRAY_EACH (lf_seen_room_t, seen, &sight->rooms)
        window = lf_window_join(window, seen->window);
    lf_pass_t pass = {.painter = painter,
                      .list = &painter->indoors,
                      .frustum = lf_view_frustum(&painter->view, window),
                      .offset = sight->offset};

    LF_ARRAY_EACH (lf_seen_room_t, seen, &sight->rooms) {
        pass.room = seen->room;
        lf_pass_add_walls(&pass, &want_room(painter, seen->cell)->mesh);
        lf_pass_add_props(&pass, seen->room->props, NULL);
        add_intruding_props(pass, &seen->room->outlook);
    }
    add_puppets(&pass);
    lf_draw_list_upload(pass.list);
    lf_draw_list_draw_solid(pass.list);
    lf_draw_list_draw_blended(pass.list);
}
