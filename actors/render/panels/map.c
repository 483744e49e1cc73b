// The map: the land round the player or the whole world, and indoors the floor plan.
#include "geom/loc.h"
#include "render/panels/map_view.h"

#define WORLD_METRES (LF_MAP_LANDBLOCKS * (double)LF_LANDBLOCK_METRES)
#define ZOOM_STEP 1.5
#define BEYOND                                                                                     \
    1000.0 // metres past the world's edge that it can be dragged, where a dungeon may reach

typedef enum setting {
    OUTDOORS,
    IN_A_BUILDING,
    IN_A_DUNGEON,
    SETTINGS,
} setting_t;

// Metres of a point.
static const struct {
    double least, usual, most;
} zooms[SETTINGS] = {{0.3, 1, 450}, {0.06, 0.2, 450}, {0.06, 0.35, 3}};

typedef struct state {
    lf_map_store_t store;
    setting_t setting;
    double metres[SETTINGS]; // 0 for the usual
    bool is_away;            // else the player is in the middle
    bool shows_all;          // until the user next moves it
    bool knows_land;         // that it then shows
    lf_map_bounds_t land;
    lf_map_spot_t middle;
    float dragged; // points, since the button went down
} state_t;

static setting_t setting_of(const lf_panel_context_t *context, uint32_t cell)
{
    if (!lf_cell_is_indoors(cell))
        return OUTDOORS;
    const lf_landblock_t *landblock = lf_world_landblock(context->world, lf_cell_landblock(cell));
    return landblock && lf_landblock_is_seen_outside(landblock, cell) ? IN_A_BUILDING
                                                                      : IN_A_DUNGEON;
}

// Empty off the map.
static lf_loc_text_t coordinates_of(lf_map_spot_t spot)
{
    if (!(spot.east >= 0 && spot.east < WORLD_METRES && spot.north >= 0 &&
          spot.north < WORLD_METRES))
        return (lf_loc_text_t){""};
    return lf_loc_format_map(
        lf_land_cell_at((int)(spot.east / LF_CELL_METRES), (int)(spot.north / LF_CELL_METRES)));
}

// ---- Moving it

static void fit(lf_map_view_t *view, lf_map_spot_t least, lf_map_spot_t most)
{
    view->middle = (lf_map_spot_t){(least.east + most.east) / 2, (least.north + most.north) / 2};
    view->metres = 1.04 * fmax((most.east - least.east) / view->rect.width,
                               (most.north - least.north) / view->rect.height);
}

// That is the whole world with the retail files. Until it is known, the whole world is shown, which
// sends for every piece.
static void fit_land(state_t *state, lf_map_view_t *view, uint16_t landblock)
{
    state->knows_land =
        state->knows_land || lf_map_store_land_round(&state->store, landblock, &state->land);
    const lf_map_bounds_t land =
        state->knows_land ? state->land
                          : (lf_map_bounds_t){0, 0, LF_MAP_LANDBLOCKS - 1, LF_MAP_LANDBLOCKS - 1};
    const double block = LF_LANDBLOCK_METRES;
    fit(view, (lf_map_spot_t){land.west * block, land.south * block},
        (lf_map_spot_t){(land.east + 1) * block, (land.north + 1) * block});
}

static void fit_plan(lf_map_view_t *view, const lf_floor_plan_t *plan, const lf_position_t *here)
{
    lf_vec3_t least = here->origin, most = here->origin;
    for (uint32_t i = 0; plan && i < plan->room_count; i++) {
        const lf_plan_room_t *room = &plan->rooms[i];
        least = lf_vec3(fminf(least.x, room->least.x), fminf(least.y, room->least.y), 0);
        most = lf_vec3(fmaxf(most.x, room->most.x), fmaxf(most.y, room->most.y), 0);
    }
    fit(view, lf_map_spot_of(here->cell, least), lf_map_spot_of(here->cell, most));
}

// What is under `about` stays there, unless the map follows the player.
static void zoom(state_t *state, lf_map_view_t *view, double steps, lf_point_t about)
{
    const lf_map_spot_t before = lf_map_spot_under(view, about);
    view->metres = LF_CLAMP(view->metres * pow(ZOOM_STEP, -steps), zooms[state->setting].least,
                            zooms[state->setting].most);
    state->metres[state->setting] = view->metres;
    state->shows_all = false;
    const lf_map_spot_t after = lf_map_spot_under(view, about);
    if (state->is_away)
        view->middle = (lf_map_spot_t){view->middle.east + before.east - after.east,
                                       view->middle.north + before.north - after.north};
}

static void steer(state_t *state, lf_map_view_t *view, const lf_ui_touch_t *touch)
{
    state->dragged = touch->pressed ? 0 : state->dragged + hypotf(touch->moved.x, touch->moved.y);
    if (touch->held && state->dragged > 3) {
        state->is_away = true;
        zoom(state, view, 0, lf_ui_mouse());
        view->middle.east -= touch->moved.x * view->metres;
        view->middle.north += touch->moved.y * view->metres;
    }
    if (touch->notches != 0)
        zoom(state, view, touch->notches, lf_ui_mouse());
    view->middle = (lf_map_spot_t){LF_CLAMP(view->middle.east, -BEYOND, WORLD_METRES + BEYOND),
                                   LF_CLAMP(view->middle.north, -BEYOND, WORLD_METRES + BEYOND)};
}

// ---- The panel

static void draw_buttons(state_t *state, lf_map_view_t *view)
{
    const lf_point_t middle = {view->rect.x + view->rect.width / 2,
                               view->rect.y + view->rect.height / 2};
    lf_ui_beside_right(2 * LF_UI_CONTROL_HEIGHT + 2 * 38 + 9);
    if (lf_ui_button("\xE2\x88\x92", LF_UI_CONTROL_HEIGHT, LF_UI_PLAIN))
        zoom(state, view, -1, middle);
    lf_ui_beside_by(3);
    if (lf_ui_button("+", LF_UI_CONTROL_HEIGHT, LF_UI_PLAIN))
        zoom(state, view, 1, middle);
    lf_ui_beside_by(3);
    if (lf_ui_button("Me", 38, state->is_away ? LF_UI_PLAIN : LF_UI_CHOSEN))
        state->is_away = state->shows_all = false;
    lf_ui_beside_by(3);
    if (lf_ui_button("All", 38, state->shows_all ? LF_UI_CHOSEN : LF_UI_PLAIN))
        state->is_away = state->shows_all = true;
}

static void draw_sheet(lf_panel_context_t *context, state_t *state, const lf_map_view_t *view,
                       const lf_position_t *here, const lf_ui_touch_t *touch)
{
    const bool is_dungeon = state->setting == IN_A_DUNGEON;
    const lf_rgba_t ground =
        is_dungeon ? (lf_rgba_t){10, 13, 21, 255} : (lf_rgba_t){16, 30, 48, 255};
    lf_ui_push_clip(view->rect);
    lf_ui_fill(view->rect, 0, ground, ground);
    if (!is_dungeon)
        lf_map_draw_land(view, &state->store);
    const lf_floor_plan_t *plan =
        state->setting == OUTDOORS
            ? NULL
            : lf_map_store_plan(&state->store, lf_cell_landblock(here->cell));
    if (plan && view->metres <= zooms[IN_A_DUNGEON].most)
        lf_map_draw_plan(view, plan, here, is_dungeon);
    const lf_game_object_t *pointed_at = lf_map_draw_marks(view, context, here);
    lf_map_draw_scale(view);
    lf_ui_pop_clip();
    lf_ui_frame(view->rect, 0, 1, lf_faded(LF_INK_GOLD, 0.3f));

    const lf_loc_text_t under = coordinates_of(lf_map_spot_under(view, lf_ui_mouse()));
    if (!touch->held && (pointed_at || (!is_dungeon && *under.text)))
        lf_ui_tooltip(pointed_at ? pointed_at->name : under.text);
    if (pointed_at && touch->clicked && state->dragged <= 3)
        context->selected = pointed_at->id;
}

static void draw(lf_panel_context_t *context, void *context_state)
{
    state_t *state = context_state;
    state->store.actor = context->actor;
    state->store.streaming = context->tables->streaming;
    const lf_position_t here = lf_shown_position(lf_scene_player(context->scene), context->now_ns);
    const lf_map_spot_t spot = lf_map_spot_of(here.cell, here.origin);
    const setting_t setting = setting_of(context, here.cell);
    if ((setting == IN_A_DUNGEON) != (state->setting == IN_A_DUNGEON))
        state->is_away = state->shows_all = false;
    state->setting = setting;

    const float height = lf_ui_room().height - LF_UI_CONTROL_HEIGHT - LF_UI_GAP + 1;
    const lf_ui_touch_t touch =
        lf_ui_area(setting == IN_A_DUNGEON ? "Plan" : "Land", LF_UI_FILL, height);
    lf_map_view_t view = {touch.rect, state->is_away ? state->middle : spot,
                          state->metres[setting] ? state->metres[setting] : zooms[setting].usual};
    if (state->shows_all && setting == IN_A_DUNGEON)
        fit_plan(&view, lf_map_store_plan(&state->store, lf_cell_landblock(here.cell)), &here);
    else if (state->shows_all)
        fit_land(state, &view, lf_cell_landblock(here.cell));
    state->knows_land &= state->shows_all;
    view.metres = LF_CLAMP(view.metres, zooms[setting].least, zooms[setting].most);
    steer(state, &view, &touch);
    draw_sheet(context, state, &view, &here, &touch);

    lf_ui_align_text();
    const lf_pen_t pen = {LF_STYLE_STRONG, LF_INK, .max_width = LF_UI_FILL};
    if (setting == IN_A_DUNGEON)
        lf_ui_print(pen, "Dungeon %04X", lf_cell_landblock(here.cell));
    else
        lf_ui_text(pen, coordinates_of(spot).text);
    draw_buttons(state, &view);
    state->middle = view.middle;
}

static bool on_message(lf_panel_context_t *context, void *context_state,
                       const lf_message_t *message)
{
    state_t *state = context_state;
    const Lf__Shown *shown = lf_as_shown(message);
    if (shown && shown->pose->object == context->scene->player_id &&
        shown->route != LF__ROUTE__FORCE)
        state->is_away = state->shows_all = false;
    const Lf__Loaded *loaded = lf_as_loaded(message);
    if (!loaded || loaded->load->kind != LF__LOAD__KIND__MAP)
        return false;
    lf_map_store_on_loaded(&state->store, loaded);
    return true;
}

static void clear(void *state)
{
    lf_map_store_t *store = &((state_t *)state)->store;
    if (store->actor)
        lf_map_store_close(store);
}

const lf_panel_t lf_map_panel = {
    .name = "map",
    .title = "Map",
    .button = "Map",
    .place = {{1, 0}, {-180, LF_MARGIN}, 310, 350},
    .least = {270, 200},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING,
    .state_size = sizeof(state_t),
    .draw = draw,
    .on_message = on_message,
    .clear = clear,
};
