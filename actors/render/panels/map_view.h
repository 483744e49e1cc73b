// What lies on the map's sheet: the land, a floor plan and who is where. North is up.
#pragma once

#include "render/panels/map_store.h"
#include "render/panels/panel.h"

// Metres east and north of the world's corner.
typedef struct lf_map_spot {
    double east, north;
} lf_map_spot_t;

typedef struct lf_map_view {
    lf_rect_t rect;
    lf_map_spot_t middle;
    double metres; // of a point
} lf_map_view_t;

lf_map_spot_t lf_map_spot_of(uint32_t cell, lf_vec3_t origin);
lf_map_spot_t lf_map_spot_under(const lf_map_view_t *view, lf_point_t point);

void lf_map_draw_land(const lf_map_view_t *view, lf_map_store_t *store);

// The storey that `here` is on; in a dungeon, over the others.
void lf_map_draw_plan(const lf_map_view_t *view, const lf_floor_plan_t *plan,
                      const lf_position_t *here, bool is_dungeon);

// The player, and what is notable in sight. Gives the object that the mouse is on, or NULL.
const lf_game_object_t *lf_map_draw_marks(const lf_map_view_t *view,
                                          const lf_panel_context_t *context,
                                          const lf_position_t *here);

// A bar of a round length, in the lower left corner.
void lf_map_draw_scale(const lf_map_view_t *view);
