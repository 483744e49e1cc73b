// Which cells an object is listed in, and what a mover therefore meets.
#include "base/random.h"
#include "collision/land/cell_list.h"
#include "field.h"

static void check_sphere(const lf_world_t *world, float x, float y, const uint32_t *want,
                         size_t count)
{
    const uint32_t cell = 0xC95B0001;
    lf_cell_list_t list;
    lf_cell_list_for_spheres(&list, world, (lf_listed_cell_t){cell, lf_world_cell(world, cell)},
                             &(lf_sphere_t){{x, y, 13}, 1}, 1);
    assert_int_equal(list.count, count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(list.items[i].id, want[i]);
}

static void a_sphere_outdoors_is_in_every_land_cell_that_it_overlaps(void **state)
{
    const lf_field_t *field = *state;
    lf_field_install(*state, FAR_TOWN);
    check_sphere(field->world, 12, 12, (const uint32_t[]){0xC95B0001}, 1);
    check_sphere(field->world, 23.5f, 12, (const uint32_t[]){0xC95B0001, 0xC95B0009}, 2);
    check_sphere(field->world, 0.5f, 0.5f,
                 (const uint32_t[]){0xC95B0001, 0xC85B0039, 0xC85A0040, 0xC95A0008}, 4);
}

static void furniture_is_in_its_own_room_or_in_both_if_astride_a_portal(void **state)
{
    const uint32_t models[] = {CRATE, BARREL, ROCK};
    for (size_t i = 0; i < LF_COUNT(models); i++) {
        assert_cells(lf_field_object(*state, models[i], 0, lf_at(0x00070100, 70, -60, 0)),
                     0x00070100);
        assert_cells(lf_field_object(*state, models[i], 0, lf_at(0x00070100, 65.1f, -60, 0)),
                     0x00070100, 0x00070101);
    }
}

static void a_cottage_does_not_block_the_way_out_of_its_cellar(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40106, 131.3f, 131.2f, 91.155f));
    assert_true(lf_walk_to(player, 128.5f, 132));
    assert_cells(player, 0xA9B40106);

    const float way[][2] = {
        {128.5f, 134.9f}, {135.6f, 134.9f}, {135.35f, 129.5f}, {131.4f, 128.2f}, {131.4f, 123}};
    for (size_t i = 0; i < LF_COUNT(way); i++)
        assert_true(lf_walk_to(player, way[i][0], way[i][1]));
    assert_int_equal(player->position.cell, 0xA9B4002E);
    assert_near(player->position.origin.z, 94.005, 0.001);
}

// This cottage's front door is 1.9 m from the next landblock, and its side door faces south.
static void cells_change_at_each_threshold_with_no_jump(void **state)
{
    lf_field_install(*state, TOWN);
    lf_body_t *player = lf_field_player(*state, lf_at(0xAAB40003, 1.3f, 60.5f, 94));
    const struct {
        float east, north;
        int ticks;
    } legs[] = {{-3, 0, 55}, {0, 3, 27}, {-3, 0, 38}, {0, -3, 110}};
    const uint32_t cells[] = {0xAAB40003, 0xA9B4003B, 0xA9B40122, 0xA9B4011F,
                              0xA9B40121, 0xA9B40120, 0xA9B40124, 0xA9B4003B};
    size_t reached = 0;
    for (size_t leg = 0; leg < LF_COUNT(legs); leg++) {
        for (int i = 0; i < legs[leg].ticks; i++) {
            const lf_position_t before = player->position;
            lf_tick(player, legs[leg].east, legs[leg].north);
            assert_true(lf_position_distance(&before, &player->position) < 0.15f);
            reached += player->position.cell != before.cell;
            assert_in_range(reached, 0, LF_COUNT(cells) - 1);
            assert_int_equal(player->position.cell, cells[reached % LF_COUNT(cells)]);
        }
    }
    assert_int_equal(reached, LF_COUNT(cells) - 1);
}

static void a_body_that_leaves_a_building_takes_the_land_cell_under_it(void **state)
{
    lf_field_install(*state, 0xAAB4);
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40122, 190.1f, 60.5f, 94.105f));
    lf_move_report_t report;
    lf_body_move(player, lf_vec3(3, 0, 0), &report);
    assert_int_equal(player->position.cell, 0xAAB40003);
    assert_vec3_near(player->position.origin, 1.1f, 60.5f, 94.005f, 0.001);
}

#define OUTSIDE lf_at(0xA9B4002E, 131.4f, 123.3f, 94.005f)
#define HALL lf_at(0xA9B40100, 131.4f, 128.2f, 94.205f)

static bool gets_through(lf_body_t *player, lf_position_t from, lf_position_t to)
{
    assert_int_equal(lf_place_at(player, from, SLIDE), LF_PLACE_COMMITTED);
    return lf_walk_to(player, to.origin.x, to.origin.y);
}

// The doorway is a cell of its own, 0.4 m deep, between the land cell and the hall.
static void a_door_blocks_from_both_sides_whichever_cell_owns_it(void **state)
{
    const struct {
        lf_position_t position;
        uint32_t cells[2];
    } doors[] = {
        {lf_at(0xA9B4002E, 131.4f, 126.29f, 94.2f), {0xA9B4002E, 0xA9B40103}},
        {lf_at(0xA9B40103, 131.4f, 126.31f, 94.2f), {0xA9B4002E, 0xA9B40103}},
        {lf_at(0xA9B40100, 131.4f, 126.71f, 94.2f), {0xA9B40100, 0xA9B40103}},
    };
    lf_body_t *player = lf_field_player(*state, OUTSIDE);
    for (size_t i = 0; i < LF_COUNT(doors); i++) {
        lf_body_t *door = lf_field_object(*state, DOOR, 0, doors[i].position);
        lf_check_cells(door, doors[i].cells, 2);
        assert_false(gets_through(player, OUTSIDE, HALL));
        assert_false(gets_through(player, HALL, OUTSIDE));
        lf_body_set_ethereal(door, true);
        assert_true(gets_through(player, OUTSIDE, HALL));
        assert_true(gets_through(player, HALL, OUTSIDE));
    }
}

static void a_door_that_closes_on_someone_waits_until_they_are_clear(void **state)
{
    const lf_position_t doorway = lf_at(0xA9B40103, 131.4f, 126.5f, 94.205f);
    lf_body_t *door = lf_field_object(*state, DOOR, LF_STATE_ETHEREAL, doorway);
    lf_body_t *player = lf_field_player(*state, doorway);
    lf_body_set_ethereal(door, false);
    lf_walk(door, 0, 0, 3);
    assert_true(door->state & LF_STATE_ETHEREAL);
    assert_false(lf_body_at_rest(door));

    assert_true(lf_walk_to(player, 131.4f, 128.2f));
    lf_walk(door, 0, 0, 1);
    assert_false(door->state & LF_STATE_ETHEREAL);
    assert_true(lf_body_at_rest(door));
    assert_false(lf_walk_to(player, 131.4f, 123));
}

static void a_door_blocks_where_its_parts_are_posed(void **state)
{
    lf_body_t *door = lf_field_object(*state, DOOR, 0, lf_at(0xA9B40025, 100, 102, 94));
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40025, 100, 100, 94));
    lf_frame_t aside = door->model->parts[0].frame;
    aside.origin.x -= 4;
    lf_body_pose(door, &aside, 1);
    assert_cells(door, 0xA9B40025, 0xA9B4001D);
    assert_true(lf_walk_to(player, 100, 104));
    assert_false(gets_through(player, lf_at(0xA9B40025, 96, 100, 94), lf_at(0, 96, 104, 94)));
}

static void furniture_and_outer_walls_block(void **state)
{
    lf_body_t *player = lf_field_player(*state, HALL);
    assert_false(gets_through(player, HALL, lf_at(0, 127.3f, 127.5f, 0)));
    assert_false(gets_through(player, lf_at(0xA9B4002E, 140, 133, 94), lf_at(0, 135, 133, 0)));
    assert_near(player->position.origin.x, 137.5, 0.11);
}

// The rock is in the back room, and its sphere comes through the floor into the cellar.
static void an_object_in_a_cell_that_is_not_reached_is_never_tested(void **state)
{
    lf_body_t *rock = lf_field_object(*state, ROCK, 0, lf_at(0xA9B40101, 127, 132.6f, 94.2f));
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40106, 129, 132.6f, 91.155f));
    lf_body_set_scale(rock, 3);
    assert_cells(rock, 0xA9B40101);
    assert_true(lf_walk_to(player, 127, 132.6f));
}

static void a_moving_body_is_listed_as_a_fresh_one_would_be(void **state)
{
    lf_body_t *walker = lf_field_player(*state, HALL);
    lf_body_t *fresh = lf_field_player(*state, HALL);
    for (int i = 0; i < 25; i++) {
        lf_move_report_t report;
        lf_body_update(walker, 0.1f, lf_vec3(0, -0.23f, 0), LF_QUAT_IDENTITY, &report);
        assert_int_equal(lf_place_at(fresh, walker->position, SLIDE), LF_PLACE_COMMITTED);
        uint32_t cells[8];
        lf_check_cells(walker, cells, lf_body_cells(fresh, cells, LF_COUNT(cells)));
    }
    assert_cells(walker, 0xA9B4002E);
}

// The town's tree stands 0.1 m short of its northern border.
static void check_tree_on_border(lf_field_t *field, uint16_t first, uint16_t second)
{
    lf_field_install(field, first);
    lf_field_install(field, second);
    lf_body_t *player = lf_field_player(field, lf_at(0xA9B50031, 155.1f, 3, 94));
    assert_false(lf_walk_to(player, 155.1f, 0.55f));
    assert_near(player->position.origin.y, 0.82, 0.06);

    lf_world_remove(field->world, TOWN);
    assert_int_equal(lf_place_at(player, lf_at(0xA9B50031, 155.1f, 3, 94), SLIDE),
                     LF_PLACE_COMMITTED);
    assert_true(lf_walk_to(player, 155.1f, 0.55f));
}

static void a_static_on_a_border_blocks_beyond_it_when_loaded_first(void **state)
{
    check_tree_on_border(*state, TOWN, 0xA9B5);
}

static void a_static_on_a_border_blocks_beyond_it_when_loaded_last(void **state)
{
    check_tree_on_border(*state, 0xA9B5, TOWN);
}

static void a_body_is_listed_in_a_landblock_that_loads_after_it(void **state)
{
    lf_field_install(*state, 0xAAB4);
    lf_body_t *giant = lf_field_body(*state, HUMAN, 0, 4.5f);
    assert_int_equal(lf_place_at(giant, lf_at(0xAAB40003, 0.3f, 60.5f, 94), SLIDE),
                     LF_PLACE_COMMITTED);
    assert_cells(giant, 0xAAB40003);

    lf_field_install(*state, TOWN);
    uint32_t cells[8];
    assert_in_range(lf_body_cells(giant, cells, LF_COUNT(cells)), 3, 8);
    assert_int_equal(cells[1], 0xA9B4003B);
    assert_int_equal(cells[2], 0xA9B40122); // the doorway of the cottage there
}

static size_t count_shadows(const lf_world_t *world, uint32_t cell)
{
    size_t count = 0;
    for (const lf_shadow_t *shadow = lf_shadows_first(&world->shadows, cell); shadow;
         shadow = lf_shadows_next(shadow))
        count++;
    return count;
}

static void a_crowd_leaves_no_entry_behind(void **state)
{
    const uint64_t seed = 7;
    print_message("seed %d\n", (int)seed);
    lf_random_t random = {seed};
    lf_field_t *field = *state;
    lf_field_install(field, TOWN);
    for (int i = 0; i < 3000; i++) {
        if (i % 10 == 0)
            lf_field_body(field, i % 100 ? BARREL : 0x0100010A, 0, 1);
        lf_body_t *body =
            field->bodies.items[lf_random_below(&random, (uint32_t)field->bodies.count)];
        const lf_position_t position = lf_at(0xA9B40001, lf_random_between(&random, 0, 192),
                                             lf_random_between(&random, 0, 192), 200);
        if (i % 7)
            lf_body_put(body, &position);
        else
            lf_body_leave_world(body);
    }

    size_t expected[LF_LAST_LAND_CELL + 1] = {0};
    LF_ARRAY_EACH (lf_body_t *, body, &field->bodies) {
        uint32_t cells[16];
        for (size_t i = lf_body_cells(*body, cells, LF_COUNT(cells)); i-- > 0;)
            expected[lf_cell_index(cells[i])]++;
    }
    for (int index = 1; index <= LF_LAST_LAND_CELL; index++)
        assert_int_equal(count_shadows(field->world, lf_cell_id(TOWN, (uint16_t)index)),
                         expected[index]);
}

static void a_body_may_span_more_cells_than_is_usual(void **state)
{
    lf_body_t *door = lf_field_object(*state, 0x02000105, 0, lf_at(0xA9B40025, 100, 100, 120));
    assert_true(door->model->part_count >= 2);
    const lf_frame_t spread[] = {{{-30, -30, 0}, LF_QUAT_IDENTITY},
                                 {{30, 30, 0}, LF_QUAT_IDENTITY}};
    lf_body_pose(door, spread, LF_COUNT(spread));
    uint32_t cells[32];
    assert_int_equal(lf_body_cells(door, cells, LF_COUNT(cells)), 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_field_test(a_sphere_outdoors_is_in_every_land_cell_that_it_overlaps),
        lf_field_test(furniture_is_in_its_own_room_or_in_both_if_astride_a_portal),
        lf_field_test(a_cottage_does_not_block_the_way_out_of_its_cellar),
        lf_field_test(cells_change_at_each_threshold_with_no_jump),
        lf_field_test(a_body_that_leaves_a_building_takes_the_land_cell_under_it),
        lf_field_test(a_door_blocks_from_both_sides_whichever_cell_owns_it),
        lf_field_test(a_door_that_closes_on_someone_waits_until_they_are_clear),
        lf_field_test(a_door_blocks_where_its_parts_are_posed),
        lf_field_test(furniture_and_outer_walls_block),
        lf_field_test(an_object_in_a_cell_that_is_not_reached_is_never_tested),
        lf_field_test(a_moving_body_is_listed_as_a_fresh_one_would_be),
        lf_field_test(a_static_on_a_border_blocks_beyond_it_when_loaded_first),
        lf_field_test(a_static_on_a_border_blocks_beyond_it_when_loaded_last),
        lf_field_test(a_body_is_listed_in_a_landblock_that_loads_after_it),
        lf_field_test(a_crowd_leaves_no_entry_behind),
        lf_field_test(a_body_may_span_more_cells_than_is_usual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
