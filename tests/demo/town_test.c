// The demo world's towns and dungeon, walked by its human.
#include "demo/creatures/creatures.h"
#include "demo/land/terrain.h"
#include "demo/layout.h"
#include "demo/open.h"
#include "game/command.h"
#include "motion/animated_body.h"
#include "support/test.h"

#define WALKING_SPEED 2.6f
#define RUNNING_SPEED 8.0f
#define ARRIVAL_METRES 0.05f

static const uint16_t landblock_ids[] = {LF_TERRAIN_TOWN, LF_TERRAIN_TOWN - 1, LF_TERRAIN_FAR_TOWN,
                                         LF_DUNGEON_LANDBLOCK};

static lf_dat_t *dat;
static lf_landblock_t *landblocks[LF_COUNT(landblock_ids)];
static lf_shape_t *human_shape, *door_shape, *portal_shape;
static lf_world_t *world;
static lf_body_t *human;
static lf_layout_t layout;
static lf_error_t error;

static int load_world(LF_UNUSED void **state)
{
    lf_catalog_t *catalog;
    assert_ok(lf_demo_open_unless(NULL, &dat, &error), &error);
    assert_ok(lf_catalog_open(dat, &catalog, &error), &error);
    world = lf_world_create();
    for (size_t i = 0; i < LF_COUNT(landblocks); i++) {
        assert_ok(lf_landblock_load(catalog, landblock_ids[i], &landblocks[i], &error), &error);
        lf_world_install(world, landblocks[i]);
    }
    assert_ok(lf_shape_load(dat, catalog, LF_HUMAN_SETUP, 0, &human_shape, &error), &error);
    assert_ok(lf_shape_load(dat, catalog, LF_DOOR_SETUP, 0, &door_shape, &error), &error);
    assert_ok(lf_shape_load(dat, catalog, LF_PORTAL_SETUP, 0, &portal_shape, &error), &error);
    lf_catalog_close(catalog);

    human = lf_body_create(world, human_shape->model, LF_STATE_GRAVITY | LF_STATE_EDGE_SLIDE, 1);
    human->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER;
    layout = lf_layout_make();
    return 0;
}

static int free_world(LF_UNUSED void **state)
{
    lf_layout_free(&layout);
    lf_body_destroy(human);
    lf_world_destroy(world);
    lf_shape_free(human_shape);
    lf_shape_free(door_shape);
    lf_shape_free(portal_shape);
    for (size_t i = 0; i < LF_COUNT(landblocks); i++)
        lf_landblock_free(landblocks[i]);
    lf_dat_close(dat);
    return 0;
}

static lf_position_t place_named(const char *name)
{
    const lf_place_t *place = lf_layout_place(&layout, name);
    assert_non_null(place);
    return place->position;
}

static bool is_at(const lf_position_t *position)
{
    return human->position.cell == position->cell && human->on_walkable &&
           lf_position_distance(&human->position, position) <= ARRIVAL_METRES;
}

static bool stands_at(const lf_position_t *position)
{
    return lf_body_place(human, position, LF_PLACE_PLACEMENT).outcome == LF_PLACE_COMMITTED &&
           is_at(position);
}

// Goes in a straight line, for at most twice the time that it should take. Gives the seconds taken.
static float go_toward(const lf_position_t *goal, float speed)
{
    const float stride = speed * LF_TICK_SECONDS;
    const int limit = 2 + (int)(2 * lf_position_distance(&human->position, goal) / stride);
    int ticks = 0;
    for (; ticks < limit; ticks++) {
        lf_vec3_t way = lf_position_delta(&human->position, goal);
        way.z = 0;
        const float left = lf_vec3_length(way);
        if (left < ARRIVAL_METRES / 2)
            break;
        lf_move_report_t report;
        lf_body_update(human, LF_TICK_SECONDS, lf_vec3_scale(way, fminf(1, stride / left)),
                       LF_QUAT_IDENTITY, &report);
        assert_true(human->on_walkable);
    }
    return (float)ticks * LF_TICK_SECONDS;
}

static float go_to(const lf_place_t *place, float speed)
{
    const float seconds = go_toward(&place->position, speed);
    const lf_vec3_t at = human->position.origin;
    if (!is_at(&place->position))
        fail_msg("stopped short of %s, at 0x%08X [%f %f %f]", place->name, human->position.cell,
                 at.x, at.y, at.z);
    return seconds;
}

static void a_human_can_stand_at_every_named_place(LF_UNUSED void **state)
{
    LF_ARRAY_EACH (const lf_place_t, place, &layout.places) {
        assert_ptr_equal(lf_layout_place(&layout, place->name), place);
        if (!stands_at(&place->position))
            fail_msg("no standing room at %s", place->name);
    }
    assert_null(lf_layout_place(&layout, "nowhere"));
}

static void go_along_every_walk_and_back(float speed)
{
    assert_true(layout.walks.count > layout.doors.count);
    LF_ARRAY_EACH (const lf_walk_t, walk, &layout.walks) {
        assert_true(stands_at(&walk->items[0].position));
        for (size_t i = 1; i < walk->count; i++)
            go_to(&walk->items[i], speed);
        for (size_t i = walk->count - 1; i-- > 0;)
            go_to(&walk->items[i], speed);
    }
}

static void every_door_stair_and_cellar_can_be_walked(LF_UNUSED void **state)
{
    go_along_every_walk_and_back(WALKING_SPEED);
}

static void every_door_stair_and_cellar_can_be_run(LF_UNUSED void **state)
{
    go_along_every_walk_and_back(RUNNING_SPEED);
}

static void the_town_has_twenty_houses_and_cellars_under_uncut_ground(LF_UNUSED void **state)
{
    size_t houses = 0;
    LF_ARRAY_EACH (const lf_position_t, door, &layout.doors)
        houses += lf_cell_landblock(door->cell) == LF_TERRAIN_TOWN;
    assert_true(houses >= 20);

    const lf_position_t cellar = place_named("inn_cellar");
    assert_true(stands_at(&cellar));
    assert_true(cellar.origin.z + human->model->height < LF_TERRAIN_TOWN_Z);
    assert_false(lf_landblock_is_dungeon_cell(landblocks[0], cellar.cell));
}

static void swing(lf_animated_body_t *door, uint32_t command)
{
    lf_gait_t gait = door->gait;
    gait.forward = (lf_request_t){command, 1};
    lf_animated_body_set_gait(door, &gait);
    for (int tick = 0; tick < LF_TICKS_PER_SECOND; tick++) {
        lf_tick_report_t report;
        lf_animated_body_tick(door, LF_TICK_SECONDS, NULL, &report);
    }
    assert_true(lf_animated_body_at_rest(door));
}

// Whether a human who steps back and runs at the door from one side comes out on the other. `side`
// is 1 for the street and -1 for the hall.
static bool lets_through(const lf_position_t *door, float side)
{
    const lf_vec3_t out = lf_quat_rotate(door->rotation, lf_vec3(0, side, 0));
    for (int toward = 1; toward >= -1; toward -= 2) {
        lf_position_t goal = *door;
        goal.origin = lf_vec3_add_scaled(door->origin, out, 1.5f * (float)toward);
        go_toward(&goal, RUNNING_SPEED);
    }
    return lf_vec3_dot(lf_position_delta(door, &human->position), out) < 0;
}

static void every_door_blocks_from_both_sides_until_it_is_opened(LF_UNUSED void **state)
{
    LF_ARRAY_EACH (const lf_position_t, position, &layout.doors) {
        assert_true(stands_at(position));
        assert_true(lets_through(position, -1));

        lf_animated_body_t door;
        lf_animated_body_init(&door, world, door_shape, 0, 1);
        assert_int_equal(lf_animated_body_place(&door, position, LF_PLACE_PLACEMENT).outcome,
                         LF_PLACE_COMMITTED);
        assert_near(lf_position_distance(&door.body->position, position), 0, 0.01);
        assert_false(lets_through(position, 1));
        swing(&door, LF_COMMAND_ON);
        assert_true(lets_through(position, 1));
        swing(&door, LF_COMMAND_OFF);
        assert_false(lets_through(position, -1));
        lf_animated_body_free(&door);
    }
}

static void portals_stand_free_and_lead_clear_of_each_other(LF_UNUSED void **state)
{
    assert_non_null(portal_shape->default_clip);
    LF_ARRAY_EACH (const lf_portal_site_t, portal, &layout.portals) {
        assert_true(stands_at(&portal->position));
        assert_true(stands_at(&portal->destination));
        assert_int_not_equal(lf_cell_landblock(portal->position.cell),
                             lf_cell_landblock(portal->destination.cell));
        LF_ARRAY_EACH (const lf_portal_site_t, other, &layout.portals)
            assert_true(lf_position_distance(&portal->destination, &other->position) >= 4);
    }
}

static void pastures_are_open_and_level(LF_UNUSED void **state)
{
    LF_ARRAY_EACH (const lf_pasture_t, pasture, &layout.pastures) {
        for (int heading = 0; heading < 360; heading += 10) {
            const lf_vec3_t out = lf_quat_rotate(lf_quat_from_heading((float)heading),
                                                 lf_vec3(0, pasture->radius, 0));
            lf_position_t edge = pasture->centre;
            edge.origin = lf_vec3_add(edge.origin, out);
            assert_true(stands_at(&pasture->centre));
            go_toward(&edge, RUNNING_SPEED);
            assert_near(lf_position_distance(&human->position, &edge), 0, ARRIVAL_METRES);
        }
    }
}

static void assert_clear_run(uint32_t cell, lf_vec3_t from, lf_vec3_t to)
{
    lf_place_t start = {"the start", {cell, from, LF_QUAT_IDENTITY}};
    lf_place_t end = {"the end", {cell, to, LF_QUAT_IDENTITY}};
    assert_true(lf_position_normalize(&start.position) && lf_position_normalize(&end.position));
    assert_true(stands_at(&start.position));
    const float seconds = go_to(&end, RUNNING_SPEED);
    assert_near(seconds, lf_vec3_length(lf_vec3_sub(to, from)) / RUNNING_SPEED,
                2 * LF_TICK_SECONDS);
}

static void the_street_south_of_the_start_and_the_far_plain_are_clear(LF_UNUSED void **state)
{
    assert_int_equal(layout.start.cell, 0xA9B40019);
    assert_vec3_near(layout.start.origin, 84, 7, 94, 0.01);
    for (int x = 82; x <= 86; x++)
        assert_clear_run(layout.start.cell, lf_vec3((float)x, 7, 94.005f),
                         lf_vec3((float)x, -47, 94.005f));

    const uint32_t far = lf_cell_id(LF_TERRAIN_FAR_TOWN, 1);
    for (int metres = 1; metres < 48; metres += 2) {
        const float along = (float)metres;
        assert_clear_run(far, lf_vec3(1, along, 12.005f), lf_vec3(191, along, 12.005f));
        assert_clear_run(far, lf_vec3(along, 1, 12.005f), lf_vec3(along, 191, 12.005f));
    }
    assert_clear_run(far, lf_vec3(191, 1, 12.005f), lf_vec3(191, 191, 12.005f));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_human_can_stand_at_every_named_place),
        cmocka_unit_test(every_door_stair_and_cellar_can_be_walked),
        cmocka_unit_test(every_door_stair_and_cellar_can_be_run),
        cmocka_unit_test(the_town_has_twenty_houses_and_cellars_under_uncut_ground),
        cmocka_unit_test(every_door_blocks_from_both_sides_until_it_is_opened),
        cmocka_unit_test(portals_stand_free_and_lead_clear_of_each_other),
        cmocka_unit_test(pastures_are_open_and_level),
        cmocka_unit_test(the_street_south_of_the_start_and_the_far_plain_are_clear),
    };
    return cmocka_run_group_tests(tests, load_world, free_world);
}
