#include "render/panels/map_view.h"

#include <stdio.h>

#include "game/state.h"
#include "render/overlay/legend.h"

#define STOREY_METRES 2.5f // a floor further above or below the player's is another storey's
#define MARK_REACH 7.0f
#define MOST_METRES_WITH_MARKS 6 // of a point; from further off they only hide the player

lf_map_spot_t lf_map_spot_of(uint32_t cell, lf_vec3_t origin)
{
    const lf_vec3_t corner = lf_cell_offset(0, cell);
    return (lf_map_spot_t){(double)corner.x + origin.x, (double)corner.y + origin.y};
}

lf_map_spot_t lf_map_spot_under(const lf_map_view_t *view, lf_point_t point)
{
    return (lf_map_spot_t){
        view->middle.east + (point.x - view->rect.x - view->rect.width / 2) * view->metres,
        view->middle.north - (point.y - view->rect.y - view->rect.height / 2) * view->metres};
}

static lf_point_t point_of(const lf_map_view_t *view, lf_map_spot_t spot)
{
    return (lf_point_t){view->rect.x + view->rect.width / 2 +
                            (float)((spot.east - view->middle.east) / view->metres),
                        view->rect.y + view->rect.height / 2 -
                            (float)((spot.north - view->middle.north) / view->metres)};
}

// ---- The land

static double piece_metres(int level)
{
    return LF_LANDBLOCK_METRES * (1 << level);
}

// With a pixel for each point, if the store holds enough such pieces to fill the view.
static int level_for(const lf_map_view_t *view)
{
    const double span = view->metres * fmaxf(view->rect.width, view->rect.height);
    int level = 0;
    while (level < LF_MAP_TOP_LEVEL &&
           (piece_metres(level + 1) / lf_land_map_side((uint32_t)level + 1) <= 0.7 * view->metres ||
            span > (LF_MAP_NEAR_ACROSS - 1) * piece_metres(level)))
        level++;
    return level;
}

// Draws the pieces that have come; or with `only_asks`, sends for the others. True if all have
// come.
static bool visit_level(const lf_map_view_t *view, lf_map_store_t *store, int level, bool only_asks)
{
    const double size = piece_metres(level), last = LF_MAP_LANDBLOCKS >> level;
    const double half_width = view->metres * view->rect.width / 2;
    const double half_height = view->metres * view->rect.height / 2;
    const int west = (int)fmax((view->middle.east - half_width) / size, 0);
    const int east = (int)fmin((view->middle.east + half_width) / size, last);
    const int south = (int)fmax((view->middle.north - half_height) / size, 0);
    const int north = (int)fmin((view->middle.north + half_height) / size, last);
    bool is_whole = true;
    for (int y = north; y >= south; y--) {
        for (int x = west; x <= east; x++) {
            lf_ui_icon_t part;
            is_whole &= lf_map_store_piece(store, level, x, y, only_asks, &part);
            if (only_asks || part.left == part.right)
                continue;
            const lf_point_t from = point_of(view, (lf_map_spot_t){x * size, (y + 1) * size});
            const lf_point_t to = point_of(view, (lf_map_spot_t){(x + 1) * size, y * size});
            lf_ui_draw_picture((lf_rect_t){from.x, from.y, to.x - from.x, to.y - from.y},
                               store->levels[level].texture, part);
        }
    }
    return is_whole;
}

// Until its own pieces have come, those of the levels on either side stand in.
void lf_map_draw_land(const lf_map_view_t *view, lf_map_store_t *store)
{
    const int level = level_for(view);
    if (!visit_level(view, store, level, true)) {
        for (int other = LF_MAP_TOP_LEVEL; other >= LF_MAX(level - 1, 0); other--) {
            if (other != level)
                visit_level(view, store, other, false);
        }
    }
    visit_level(view, store, level, false);
}

// ---- A floor plan

typedef struct sheet {
    lf_point_t corner; // of the landblock
    float scale;       // points a metre
} sheet_t;

static lf_point_t on_sheet(sheet_t sheet, lf_vec3_t point)
{
    return (lf_point_t){sheet.corner.x + point.x * sheet.scale,
                        sheet.corner.y - point.y * sheet.scale};
}

static bool is_in_view(const lf_map_view_t *view, sheet_t sheet, const lf_plan_room_t *room)
{
    const lf_point_t least = on_sheet(sheet, room->least), most = on_sheet(sheet, room->most);
    return most.x > view->rect.x && least.x < view->rect.x + view->rect.width &&
           least.y > view->rect.y && most.y < view->rect.y + view->rect.height;
}

static bool is_on_storey(const lf_plan_room_t *room, const lf_position_t *here)
{
    return room->cell == here->cell || (here->origin.z > room->least.z - STOREY_METRES &&
                                        here->origin.z < room->most.z + STOREY_METRES);
}

static bool slopes(const lf_plan_floor_t *floor)
{
    const lf_vec3_t *corners = floor->corners;
    return fabsf(corners[0].z - corners[1].z) + fabsf(corners[1].z - corners[2].z) > 1;
}

static void draw_floors(sheet_t sheet, const lf_plan_room_t *room, lf_rgba_t ink,
                        lf_rgba_t ramp_ink)
{
    for (const lf_plan_floor_t *each = room->floors; each < room->floors + room->floor_count;
         each++)
        lf_ui_tile(on_sheet(sheet, each->corners[0]), on_sheet(sheet, each->corners[1]),
                   on_sheet(sheet, each->corners[2]), slopes(each) ? ramp_ink : ink);
}

static void draw_walls(sheet_t sheet, const lf_plan_room_t *room)
{
    for (const lf_plan_wall_t *wall = room->walls; wall < room->walls + room->wall_count; wall++)
        lf_ui_line(on_sheet(sheet, wall->from), on_sheet(sheet, wall->to), 1.2f,
                   (lf_rgba_t){226, 206, 160, 255});
}

void lf_map_draw_plan(const lf_map_view_t *view, const lf_floor_plan_t *plan,
                      const lf_position_t *here, bool is_dungeon)
{
    enum {
        OTHER_FLOORS,
        FLOORS,
        WALLS,
    };
    static const lf_rgba_t other = {36, 44, 62, 255}, level = {84, 92, 112, 255},
                           sloping = {122, 110, 88, 255};
    const sheet_t sheet = {point_of(view, lf_map_spot_of(here->cell, (lf_vec3_t){0})),
                           (float)(1 / view->metres)};
    for (int pass = OTHER_FLOORS; pass <= WALLS; pass++) {
        for (const lf_plan_room_t *room = plan->rooms; room < plan->rooms + plan->room_count;
             room++) {
            const bool is_near = is_on_storey(room, here);
            if (is_near == (pass == OTHER_FLOORS) || !is_in_view(view, sheet, room) ||
                (!is_near && !is_dungeon))
                continue;
            if (pass == WALLS)
                draw_walls(sheet, room);
            else if (is_near)
                draw_floors(sheet, room, level, sloping);
            else
                draw_floors(sheet, room, other, other);
        }
    }
}

// ---- Marks

static void draw_arrow(lf_point_t at, float degrees, float size, lf_rgba_t ink)
{
    const float east = size * sinf(lf_radians(degrees)), north = size * cosf(lf_radians(degrees));
    const lf_point_t tip = {at.x + east, at.y - north},
                     tail = {at.x - 0.35f * east, at.y + 0.35f * north};
    for (int side = -1; side <= 1; side += 2) {
        const float out = 0.7f * (float)side;
        lf_ui_triangle(
            tip, tail,
            (lf_point_t){at.x - 0.8f * east + out * north, at.y + 0.8f * north + out * east}, ink);
    }
}

const lf_game_object_t *lf_map_draw_marks(const lf_map_view_t *view,
                                          const lf_panel_context_t *context,
                                          const lf_position_t *here)
{
    const lf_game_object_t *pointed_at = NULL;
    const lf_point_t mouse = lf_ui_mouse();
    float nearest = MARK_REACH;
    LF_MAP_EACH (const lf_scene_object_t, body, &context->scene->objects) {
        if (!body->shown || body->traits.state & LF_STATE_HIDDEN ||
            body->id == context->scene->player_id || view->metres > MOST_METRES_WITH_MARKS)
            continue;
        const lf_position_t *place = &body->pose.position;
        const lf_point_t at = point_of(view, lf_map_spot_of(place->cell, place->origin));
        const lf_game_object_t *object = lf_game_model_find(context->model, body->id);
        const lf_legend_t legend = lf_legend_of(object);
        const bool is_selected = body->id == context->selected;
        if (!lf_rect_holds(view->rect, at) || object->flags & LF_DESCRIPTION_UI_HIDDEN ||
            !(legend.notable || is_selected || object->kind == LF_OBJECT_CORPSE))
            continue;
        const bool is_elsewhere = lf_cell_is_indoors(here->cell) &&
                                  fabsf(place->origin.z - here->origin.z) > STOREY_METRES;
        const float opacity = is_elsewhere ? 0.4f : 1;
        lf_ui_circle(at, 3.6f, 0, lf_faded(LF_INK_NIGHT, 0.8f * opacity));
        lf_ui_circle(at, 2.5f, 0, lf_faded(legend.colour, opacity));
        if (is_selected)
            lf_ui_circle(at, 6, 1.2f, LF_INK_GOLD);
        if (hypotf(mouse.x - at.x, mouse.y - at.y) < nearest) {
            nearest = hypotf(mouse.x - at.x, mouse.y - at.y);
            pointed_at = object;
        }
    }
    const lf_point_t at = point_of(view, lf_map_spot_of(here->cell, here->origin));
    draw_arrow(at, lf_quat_heading(here->rotation), 9.5f, LF_INK_NIGHT);
    draw_arrow(at, lf_quat_heading(here->rotation), 6.5f, (lf_rgba_t){255, 255, 255, 255});
    return pointed_at;
}

void lf_map_draw_scale(const lf_map_view_t *view)
{
    const double most = 70 * view->metres, power = pow(10, floor(log10(most)));
    const double metres = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    const float length = (float)(metres / view->metres);
    char text[24];
    snprintf(text, sizeof text, metres < 1000 ? "%.0f m" : "%.0f km",
             metres < 1000 ? metres : metres / 1000);
    const float left = view->rect.x + 5, y = view->rect.y + view->rect.height - 13;
    const float width = length + lf_ui_text_width(LF_STYLE_SMALL, text, strlen(text)) + 15;
    const lf_rgba_t ground = lf_faded(LF_INK_NIGHT, 0.6f);
    lf_ui_fill((lf_rect_t){left, y - 8, width, 16}, 4, ground, ground);
    lf_ui_fill((lf_rect_t){left + 5, y - 1, length, 2}, 0, LF_INK, LF_INK);
    lf_ui_draw_text(left + length + 10, y - 0.5f, (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK},
                    text);
}
