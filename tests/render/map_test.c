// The map's pieces and floor plans, of the demo world. None of it needs a display.
#include "art/art.h"
#include "demo/layout.h"
#include "demo/open.h"
#include "support/test.h"

static lf_dat_t *dat;
static lf_art_source_t source;
static lf_layout_t layout;
static lf_arena_t arena;
static lf_error_t error;

static int setup(LF_UNUSED void **state)
{
    assert_ok(lf_demo_open_unless(NULL, &dat, &error), &error);
    source.dat = dat;
    assert_ok(lf_art_source_open(&source, &error), &error);
    layout = lf_layout_make();
    return 0;
}

static int teardown(LF_UNUSED void **state)
{
    lf_layout_free(&layout);
    lf_arena_free(&arena);
    lf_art_source_close(&source);
    lf_dat_close(dat);
    return 0;
}

// ---- The land

static lf_art_picture_t piece_with(uint16_t landblock, uint32_t level)
{
    const int mask = -(1 << level);
    return lf_land_map_make(
        dat, &source.region, &source.map_inks,
        lf_landblock_id(lf_landblock_x(landblock) & mask, lf_landblock_y(landblock) & mask), level,
        &arena);
}

static lf_rgba_t pixel_at(const lf_art_picture_t *piece, uint32_t level, uint16_t landblock,
                          lf_vec3_t point)
{
    const int whole = lf_land_map_side(level), blocks = 1 << level, side = whole / blocks;
    const int x = lf_landblock_x(landblock) % blocks * side + (int)(point.x / 192 * (float)side);
    const int y = lf_landblock_y(landblock) % blocks * side + (int)(point.y / 192 * (float)side);
    return piece->pixels[(whole - 1 - y) * whole + x];
}

static bool is_a_roof(lf_rgba_t pixel)
{
    return pixel.r > 1.7 * pixel.g && pixel.r > 2.2 * pixel.b;
}

// Of its largest face, since a row of houses that turns a corner has its own middle in the yard.
static lf_vec3_t middle_of_roof(const lf_dat_mesh_t *mesh)
{
    lf_vec3_t middle = {0};
    float largest = 0;
    for (const lf_dat_polygon_t *face = mesh->polygons; face < mesh->polygons + mesh->polygon_count;
         face++) {
        const lf_vec3_t a = mesh->vertices[face->corners[0]].position;
        const lf_vec3_t b = mesh->vertices[face->corners[1]].position;
        const lf_vec3_t c = mesh->vertices[face->corners[2]].position;
        const float area = lf_vec3_cross(lf_vec3_sub(b, a), lf_vec3_sub(c, a)).z;
        if (area > largest) {
            largest = area;
            middle = lf_vec3_scale(lf_vec3_add(a, lf_vec3_add(b, c)), 1.0f / 3);
        }
    }
    return middle;
}

static void every_building_is_where_it_stands_at_every_level(LF_UNUSED void **state)
{
    const uint16_t town = lf_cell_landblock(layout.start.cell);
    lf_dat_landblock_info_t info;
    assert_ok(lf_dat_load_landblock_info(dat, town, &arena, &info, &error), &error);
    assert_true(info.building_count > 3);
    for (uint32_t level = 0; level < LF_LAND_MAP_LEVELS; level++) {
        const lf_art_picture_t piece = piece_with(town, level);
        for (uint32_t i = 0; i < info.building_count; i++) {
            // From afar it is a dot at its origin, which may be at a corner.
            const lf_dat_building_t *building = &info.buildings[i];
            lf_dat_gfxobj_t shell;
            assert_ok(lf_dat_load_gfxobj(dat, building->model, &arena, &shell, &error), &error);
            const lf_vec3_t part = level < 2 ? middle_of_roof(&shell.mesh) : (lf_vec3_t){0};
            const lf_vec3_t at = lf_frame_from_local(&building->frame, part);
            const lf_rgba_t pixel = pixel_at(&piece, level, town, at);
            if (!is_a_roof(pixel))
                fail_msg("level %u has %d %d %d at %.1f %.1f", level, pixel.r, pixel.g, pixel.b,
                         (double)at.x, (double)at.y);
        }
        if (!level)
            assert_false(is_a_roof(pixel_at(&piece, level, town, layout.start.origin)));
    }
}

// Also at the map's last landblocks, which fill no whole piece.
static void a_piece_is_clear_just_where_the_files_have_no_land(LF_UNUSED void **state)
{
    const uint32_t level = LF_LAND_MAP_LEVELS - 1;
    int blocks = 0, water = 0;
    for (int corner = 0; corner <= 0xF0F0; corner += 0x10) {
        if (corner & 0x0F00)
            continue;
        const lf_art_picture_t piece = piece_with((uint16_t)corner, level);
        for (int i = 0; i < 256; i++) {
            const uint16_t id = (uint16_t)(corner + (i >> 4 << 8) + (i & 15));
            lf_dat_landblock_t block;
            const bool exists = lf_dat_load_landblock(dat, id, &block, NULL) == LF_OK;
            const lf_rgba_t pixel =
                piece.pixels ? pixel_at(&piece, level, id, lf_vec3(100, 100, 0)) : (lf_rgba_t){0};
            assert_int_equal(pixel.a, exists ? 255 : 0);
            if (!exists)
                continue;
            blocks++;
            bool is_all_water = true;
            for (int k = 0; k < LF_DAT_LAND_VERTICES; k++)
                is_all_water &= lf_dat_terrain_is_water(block.terrain[k]);
            water += is_all_water;
            assert_true(!is_all_water || pixel.b > pixel.r);
        }
    }
    assert_true(water > 0 && blocks > water);
}

// ---- Floor plans

static float side_of(lf_vec3_t from, lf_vec3_t to, lf_vec3_t point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static bool has_floor_under(const lf_floor_plan_t *plan, lf_vec3_t point)
{
    for (const lf_plan_room_t *room = plan->rooms; room < plan->rooms + plan->room_count; room++) {
        for (uint32_t i = 0; point.z > room->least.z - 0.5f && point.z < room->most.z + 0.5f &&
                             i < room->floor_count;
             i++) {
            const lf_vec3_t *corners = room->floors[i].corners;
            if (side_of(corners[0], corners[1], point) > -0.01f &&
                side_of(corners[1], corners[2], point) > -0.01f &&
                side_of(corners[2], corners[0], point) > -0.01f)
                return true;
        }
    }
    return false;
}

static int walls_between(const lf_floor_plan_t *plan, lf_vec3_t from, lf_vec3_t to)
{
    int count = 0;
    for (const lf_plan_room_t *room = plan->rooms; room < plan->rooms + plan->room_count; room++) {
        for (const lf_plan_wall_t *wall = room->walls; wall < room->walls + room->wall_count;
             wall++)
            count += fabsf(wall->from.z - from.z) < 1 && fabsf(wall->to.z - from.z) < 1 &&
                     side_of(from, to, wall->from) * side_of(from, to, wall->to) < 0 &&
                     side_of(wall->from, wall->to, from) * side_of(wall->from, wall->to, to) < 0;
    }
    return count;
}

// Of eight. The others may look along a ramp.
static int walled_sides(const lf_floor_plan_t *plan, lf_vec3_t point)
{
    int count = 0;
    for (int side = 0; side < 8; side++) {
        const float angle = lf_radians(45 * (float)side + 19);
        const lf_vec3_t far = {500 * cosf(angle), 500 * sinf(angle), 0};
        count += walls_between(plan, point, lf_vec3_add(point, far)) > 0;
    }
    return count;
}

static void a_plan_has_floor_and_no_wall_wherever_one_can_walk(LF_UNUSED void **state)
{
    int places = 0;
    LF_ARRAY_EACH (const lf_walk_t, walk, &layout.walks) {
        const uint16_t landblock = lf_cell_landblock(walk->items[walk->count - 1].position.cell);
        lf_floor_plan_t plan;
        lf_floor_plan_make(dat, landblock, &arena, &plan);
        for (size_t i = 1; i < walk->count; i++) {
            const lf_position_t *from = &walk->items[i - 1].position,
                                *to = &walk->items[i].position;
            if (!lf_cell_is_indoors(to->cell) || lf_cell_landblock(from->cell) != landblock)
                continue;
            places++;
            if (!has_floor_under(&plan, to->origin))
                fail_msg("no floor under %s", walk->items[i].name);
            if (fabsf(from->origin.z - to->origin.z) < 0.5f)
                assert_int_equal(walls_between(&plan, from->origin, to->origin), 0);
            if (landblock == LF_DUNGEON_LANDBLOCK && fabsf(from->origin.z - to->origin.z) < 0.5f &&
                walled_sides(&plan, to->origin) < 5)
                fail_msg("no wall round %s, at %.1f %.1f %.1f", walk->items[i].name,
                         (double)to->origin.x, (double)to->origin.y, (double)to->origin.z);
        }
    }
    assert_true(places > 20);
}

static void a_landblock_without_rooms_has_an_empty_plan(LF_UNUSED void **state)
{
    lf_floor_plan_t plan;
    lf_floor_plan_make(dat, 0xFEFE, &arena, &plan);
    assert_int_equal(plan.room_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_building_is_where_it_stands_at_every_level),
        cmocka_unit_test(a_piece_is_clear_just_where_the_files_have_no_land),
        cmocka_unit_test(a_plan_has_floor_and_no_wall_wherever_one_can_walk),
        cmocka_unit_test(a_landblock_without_rooms_has_an_empty_plan),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
