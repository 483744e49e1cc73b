#include "demo/layout.h"

#include <stdio.h>

#include "base/assert.h"
#include "demo/town/dungeon.h"
#include "demo/town/ground.h"
#include "demo/town/house_plan.h"

enum {
    TOWN = LF_TERRAIN_TOWN,
    FAR_TOWN = LF_TERRAIN_FAR_TOWN,
    DUNGEON = LF_DUNGEON_LANDBLOCK,

    LONGEST_WALK = 12,
};

// The places that belong to no house. Outdoors, z is the ground's.
static const struct spot {
    const char *name;
    uint16_t landblock;
    lf_vec3_t feet;
    float heading;
} spots[] = {
    {"start", TOWN, {84, 7, 0}, 0},
    {"market", TOWN, {84, 17, 0}, 0},
    {"south_street", TOWN, {84, -14, 0}, 0},
    {"south_gate", TOWN, {84, -36, 0}, 0},
    {"west_street", TOWN, {40, 24, 0}, 90},
    {"east_street", TOWN, {128, 24, 0}, 270},
    {"tower_yard", TOWN, {84, 38, 0}, 0},
    {"west_meadow", TOWN, {36, 62, 0}, 90},
    {"east_meadow", TOWN, {132, 62, 0}, 270},
    {"undercroft_steps", TOWN, {90, 2.4f, 0}, 60},
    {"undercroft_portal", TOWN, {91.8f, 3.4f, 0}, 240},
    {"far_town_portal", TOWN, {92, 45, 0}, 200},

    {"far_town", FAR_TOWN, {96, 120, 0}, 90},
    {"far_meadow", FAR_TOWN, {130, 156, 0}, 225},
    {"far_town_exit", FAR_TOWN, {96, 106, 0}, 0},

    {"dungeon_entrance", DUNGEON, {30, -21, 0}, 180},
    {"dungeon_exit", DUNGEON, {30, -15, 0}, 180},
    {"dungeon_guardroom", DUNGEON, {30, -38, 0}, 180},
    {"dungeon_storeroom", DUNGEON, {14, -38, 0}, 270},
    {"dungeon_corner", DUNGEON, {40, -38, 0}, 180},
    {"dungeon_balcony", DUNGEON, {40, -55.5f, 0}, 220},
    {"dungeon_stairs_foot", DUNGEON, {30, -56, -6}, 180},
    {"dungeon_great_hall", DUNGEON, {30, -68, -6}, 180},
    {"dungeon_library", DUNGEON, {9, -68, -6}, 270},
    {"dungeon_ramp_head", DUNGEON, {46, -68, -6}, 90},
    {"dungeon_crypt", DUNGEON, {73, -68, -12}, 180},
    {"dungeon_sanctum", DUNGEON, {73, -89, -12}, 180},
    {"dungeon_far_exit", DUNGEON, {73, -95, -11.5f}, 0},
};

static const char *const walks[][LONGEST_WALK] = {
    {"market", "start", "south_street", "south_gate"},
    {"start", "cooper_street", "cooper_cellar_head", "cooper_cellar_foot"},
    {"cooper_street", "undercroft_steps", "undercroft_portal"},
    {"dungeon_exit", "dungeon_entrance", "dungeon_guardroom", "dungeon_stairs_foot",
     "dungeon_great_hall", "dungeon_ramp_head", "dungeon_crypt", "dungeon_sanctum",
     "dungeon_far_exit"},
    {"dungeon_storeroom", "dungeon_guardroom", "dungeon_corner", "dungeon_balcony"},
    {"dungeon_great_hall", "dungeon_library"},
    {"far_town", "far_town_exit"},
};

static const struct {
    const char *name, *at, *to;
} portals[] = {
    {"Portal to the Undercroft", "undercroft_portal", "dungeon_entrance"},
    {"Portal to Farfield", "far_town_portal", "far_town"},
    {"Portal to Landfall", "dungeon_exit", "start"},
    {"Portal to Farfield", "dungeon_far_exit", "far_town"},
    {"Portal to Landfall", "far_town_exit", "start"},
};

static const struct {
    const char *at;
    float radius;
    bool wild;
} pastures[] = {
    {"tower_yard", 5, false}, {"west_street", 3, false},     {"east_street", 3, false},
    {"far_town", 4, false},   {"west_meadow", 10, true},     {"east_meadow", 10, true},
    {"far_meadow", 10, true}, {"dungeon_crypt", 2.5f, true},
};

// In the dungeon: the storeroom, the library, the great hall, the crypt and the sanctum.
static const struct {
    lf_vec3_t feet;
    lf_lair_dweller_t dweller;
} lairs[] = {
    {{9.8f, -35.2f, 0}, LF_LAIR_VERMIN},    {{9.8f, -40.8f, 0}, LF_LAIR_VERMIN},
    {{4.5f, -65, -6}, LF_LAIR_VERMIN},      {{4.5f, -71, -6}, LF_LAIR_GUARD},
    {{21, -75, -6}, LF_LAIR_VERMIN},        {{26, -79, -6}, LF_LAIR_VERMIN},
    {{34, -79, -6}, LF_LAIR_GUARD},         {{39, -75, -6}, LF_LAIR_VERMIN},
    {{67, -62, -12}, LF_LAIR_VERMIN},       {{79, -62.5f, -12}, LF_LAIR_GUARD},
    {{79.5f, -73.5f, -12}, LF_LAIR_VERMIN}, {{67.6f, -87, -12}, LF_LAIR_GUARD},
    {{67.6f, -92, -12}, LF_LAIR_GUARD},     {{78.3f, -97.5f, -12}, LF_LAIR_CHIEF},
};

const lf_place_t *lf_layout_place(const lf_layout_t *layout, const char *name)
{
    LF_ARRAY_EACH (const lf_place_t, place, &layout->places)
        if (strcmp(place->name, name) == 0)
            return place;
    return NULL;
}

static lf_place_t known_place(const lf_layout_t *layout, const char *name)
{
    const lf_place_t *place = lf_layout_place(layout, name);
    LF_ASSERT(place);
    return *place;
}

static void add_spots(lf_layout_t *layout)
{
    lf_interior_t dungeon = lf_dungeon_plan();
    for (const struct spot *spot = spots; spot < spots + LF_COUNT(spots); spot++) {
        lf_place_t place = {0};
        snprintf(place.name, sizeof place.name, "%s", spot->name);
        if (spot->landblock == DUNGEON) {
            place.position = lf_interior_standing(&dungeon, spot->feet, spot->heading);
        } else {
            place.position =
                lf_on_ground(spot->landblock, spot->feet.x, spot->feet.y, spot->heading);
            place.position.origin.z += LF_FOOT_CLEARANCE;
        }
        LF_ARRAY_PUSH(&layout->places, place);
    }
    for (size_t i = 0; i < LF_COUNT(lairs); i++)
        LF_ARRAY_PUSH(&layout->lairs, (lf_lair_t){lf_interior_standing(&dungeon, lairs[i].feet, 0),
                                                  lairs[i].dweller});
    lf_interior_free(&dungeon);
}

static lf_place_t add_house_place(lf_layout_t *layout, const lf_house_plan_t *plan,
                                  const char *name, lf_vec3_t feet, float heading)
{
    lf_place_t place = {.position = lf_interior_standing(&plan->interior, feet, heading)};
    snprintf(place.name, sizeof place.name, "%s_%s", plan->house->name, name);
    if (!lf_layout_place(layout, place.name))
        LF_ARRAY_PUSH(&layout->places, place);
    return place;
}

// Each place faces the next; the last faces the middle of the house.
static void add_way(lf_layout_t *layout, const lf_house_plan_t *plan, const lf_way_t *way)
{
    lf_walk_t walk = {0};
    for (size_t i = 0; i < way->count; i++) {
        const lf_walk_stop_t *here = &way->items[i];
        const lf_vec3_t next = i + 1 < way->count ? here[1].feet : lf_vec3(0, LF_CHIMNEY_Y, 0);
        const float heading = lf_heading_of(lf_vec3_sub(next, here->feet));
        LF_ARRAY_PUSH(&walk, add_house_place(layout, plan, here->name, here->feet, heading));
    }
    if (walk.count)
        LF_ARRAY_PUSH(&layout->walks, walk);
}

static void add_houses(lf_layout_t *layout)
{
    lf_house_plans_t plans = lf_house_plans_make();
    LF_ARRAY_EACH (const lf_house_plan_t, plan, &plans) {
        const lf_vec3_t sill = {plan->door_x, -LF_WALL_THICKNESS / 2, lf_storey_floor(0)};
        LF_ARRAY_PUSH(&layout->doors, add_house_place(layout, plan, "door", sill, 0).position);
        add_way(layout, plan, &plan->way_down);
        add_way(layout, plan, &plan->way_up);
    }
    lf_house_plans_free(&plans);
}

static void add_walks(lf_layout_t *layout)
{
    for (size_t i = 0; i < LF_COUNT(walks); i++) {
        lf_walk_t walk = {0};
        for (size_t step = 0; step < LONGEST_WALK && walks[i][step]; step++)
            LF_ARRAY_PUSH(&walk, known_place(layout, walks[i][step]));
        LF_ARRAY_PUSH(&layout->walks, walk);
    }
}

lf_layout_t lf_layout_make(void)
{
    lf_layout_t layout = {0};
    add_spots(&layout);
    add_houses(&layout);
    add_walks(&layout);
    layout.start = known_place(&layout, "start").position;
    layout.lifestone = lf_on_ground(TOWN, 79.5f, 12.5f, 0);
    layout.warden = lf_on_ground(TOWN, 89, 13, 220);
    layout.outfitter = lf_on_ground(TOWN, 78.5f, 19, 130);
    layout.lost_ring = lf_on_ground(TOWN, 82, 11, 0);
    layout.notice = lf_on_ground(TOWN, 91.5f, 11, 0);
    layout.fallen_apple = lf_on_ground(TOWN, 87, 15.5f, 0);
    layout.treasure_chest = known_place(&layout, "dungeon_sanctum").position;
    layout.treasure_chest.origin = lf_vec3(75.5f, -90.5f, -12);
    layout.treasure_chest.rotation = LF_QUAT_IDENTITY; // It opens toward the way in.
    for (size_t i = 0; i < LF_COUNT(portals); i++)
        LF_ARRAY_PUSH(&layout.portals,
                      (lf_portal_site_t){portals[i].name,
                                         known_place(&layout, portals[i].at).position,
                                         known_place(&layout, portals[i].to).position});
    for (size_t i = 0; i < LF_COUNT(pastures); i++)
        LF_ARRAY_PUSH(&layout.pastures,
                      (lf_pasture_t){known_place(&layout, pastures[i].at).position,
                                     pastures[i].radius, pastures[i].wild});
    return layout;
}

void lf_layout_free(lf_layout_t *layout)
{
    LF_ARRAY_EACH (lf_walk_t, walk, &layout->walks)
        LF_ARRAY_FREE(walk);
    LF_ARRAY_FREE(&layout->doors);
    LF_ARRAY_FREE(&layout->portals);
    LF_ARRAY_FREE(&layout->pastures);
    LF_ARRAY_FREE(&layout->lairs);
    LF_ARRAY_FREE(&layout->places);
    LF_ARRAY_FREE(&layout->walks);
}
