#include "base/random.h"
#include "support/test.h"

static const uint32_t home = 0xC95B0001;

static lf_position_t at(uint32_t cell, float x, float y)
{
    return (lf_position_t){cell, {x, y, 12}, LF_QUAT_IDENTITY};
}

static void check_normalizes(float x, float y, uint32_t cell, float new_x, float new_y)
{
    lf_position_t position = at(home, x, y);
    assert_true(lf_position_normalize(&position));
    assert_int_equal(position.cell, cell);
    assert_vec3_near(position.origin, new_x, new_y, 12, 0.001);
}

static void offsets_count_whole_landblocks(LF_UNUSED void **state)
{
    assert_vec3_near(lf_cell_offset(home, 0xC95B0008), 0, 0, 0, 0);
    assert_vec3_near(lf_cell_offset(home, 0xC95A0001), 0, -192, 0, 0);
    assert_vec3_near(lf_cell_offset(home, 0xCA5B0001), 192, 0, 0, 0);
    assert_vec3_near(lf_cell_offset(home, 0xCA5C0001), 192, 192, 0, 0);
}

static void normalizing_carries_id_and_origin_together(LF_UNUSED void **state)
{
    check_normalizes(14.8f, 0.3f, home, 14.8f, 0.3f);
    check_normalizes(14.8f, -0.1f, 0xC95A0008, 14.8f, 191.9f);
    check_normalizes(14.8f, -0.0001f, home, 14.8f, 0);
    check_normalizes(192, 0, 0xCA5B0001, 0, 0);
    check_normalizes(-6.124f, -30.186f, 0xC85A003F, 185.876f, 161.814f);
}

static void normalizing_off_the_map_fails_and_changes_nothing(LF_UNUSED void **state)
{
    const lf_position_t outside[] = {at(0x00000001, -0.1f, 5), at(0xFEFE0040, 192.1f, 180),
                                     at(home, 1e30f, 0), at(0xC95B0041, 5, 5)};
    for (size_t i = 0; i < LF_COUNT(outside); i++) {
        lf_position_t position = outside[i];
        assert_false(lf_position_normalize(&position));
        assert_int_equal(position.cell, outside[i].cell);
        assert_true(lf_vec3_is_zero(lf_vec3_sub(position.origin, outside[i].origin)));
    }
}

static void a_normalized_origin_lies_in_its_cell_even_beside_a_border(LF_UNUSED void **state)
{
    lf_random_t random = {1};
    print_message("seed %u\n", (unsigned)random.state);
    for (int i = 0; i < 100000; i++) {
        const float border = 24 * ((float)lf_random_below(&random, 40) - 20);
        const float nudge = lf_random_between(&random, -1, 1) * (i % 2 ? 1e-5f : 1e-3f);
        lf_position_t position = at(home, border + nudge, 5);
        assert_true(lf_position_normalize(&position));
        assert_int_equal((int)floor(position.origin.x / 24.0), lf_land_cell_x(position.cell) % 8);
    }
}

static void normalizing_keeps_the_point_and_a_second_time_changes_nothing(LF_UNUSED void **state)
{
    lf_random_t random = {192};
    print_message("seed %u\n", (unsigned)random.state);
    for (int i = 0; i < 100000; i++) {
        const float x = lf_random_between(&random, -2000, 2000);
        const lf_position_t given = at(home, x, lf_random_between(&random, -2000, 2000));
        lf_position_t once = given;
        assert_true(lf_position_normalize(&once));
        assert_near(lf_position_distance(&given, &once), 0, 0.001);
        lf_position_t twice = once;
        assert_true(lf_position_normalize(&twice));
        assert_int_equal(twice.cell, once.cell);
        assert_near(lf_position_distance(&once, &twice), 0, LF_EPSILON);
    }
}

static void invalid_ids_numbers_and_rotations_are_told_apart(LF_UNUSED void **state)
{
    lf_position_t position = at(0x00070145, 70, -83);
    assert_true(lf_position_is_valid(&position));
    position.rotation.w = 1.001f;
    assert_false(lf_position_is_valid(&position));
    position.rotation.w = NAN;
    assert_false(lf_position_is_valid(&position));

    const lf_position_t invalid[] = {at(0, 1, 1), at(0xFF000001, 1, 1), at(0xC95BFFFE, 1, 1),
                                     at(home, NAN, 1), at(home, 1, INFINITY)};
    for (size_t i = 0; i < LF_COUNT(invalid); i++)
        assert_false(lf_position_is_valid(&invalid[i]));
}

static void headings_run_clockwise_from_north(LF_UNUSED void **state)
{
    assert_near(lf_quat_heading((lf_quat_t){0.996917f, 0, 0, -0.078459f}), 9, 0.001);
    assert_vec3_near(lf_quat_rotate(lf_quat_from_heading(90), lf_vec3(0, 1, 0)), 1, 0, 0, 1e-6);
    assert_near(lf_heading_turn(350, 10), 20, 1e-4);
    assert_near(lf_heading_turn(0, 180), 180, 0);
    assert_near(lf_heading_wrap(-1e-9f), 0, 0);
}

static void a_servers_rotation_of_any_finite_length_is_repaired(LF_UNUSED void **state)
{
    static const float lengths[] = {1e-45f, 1e-30f, 0.5f, 1, 1e19f, 3e38f};
    lf_position_t position = at(home, 10, 10);
    for (size_t i = 0; i < LF_COUNT(lengths); i++) {
        position.rotation = (lf_quat_t){lengths[i], 0, 0, -lengths[i]};
        const lf_position_t repaired = lf_position_repaired(position);
        assert_true(lf_position_is_valid(&repaired));
        assert_near(lf_quat_heading(repaired.rotation), 90, 0.001);
    }
    position.rotation = (lf_quat_t){0};
    assert_near(lf_position_repaired(position).rotation.w, 1, 0);
    position.rotation = (lf_quat_t){0.9999f, 0, 0, 0};
    assert_near(lf_position_repaired(position).rotation.w, 0.9999f, 0);
    position.rotation = (lf_quat_t){INFINITY, 0, 0, 0};
    position = lf_position_repaired(position);
    assert_false(lf_position_is_valid(&position));
}

static void a_cell_number_past_the_last_land_cell_is_repaired(LF_UNUSED void **state)
{
    const lf_position_t repaired = lf_position_repaired(at(0xC95B0041, 192, 10));
    assert_int_equal(repaired.cell, 0xCA5B0001);
    assert_vec3_near(repaired.origin, 0, 10, 12, 0);
    assert_int_equal(lf_position_repaired(at(0, 10, 10)).cell, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offsets_count_whole_landblocks),
        cmocka_unit_test(normalizing_carries_id_and_origin_together),
        cmocka_unit_test(normalizing_off_the_map_fails_and_changes_nothing),
        cmocka_unit_test(a_normalized_origin_lies_in_its_cell_even_beside_a_border),
        cmocka_unit_test(normalizing_keeps_the_point_and_a_second_time_changes_nothing),
        cmocka_unit_test(invalid_ids_numbers_and_rotations_are_told_apart),
        cmocka_unit_test(a_servers_rotation_of_any_finite_length_is_repaired),
        cmocka_unit_test(a_cell_number_past_the_last_land_cell_is_repaired),
        cmocka_unit_test(headings_run_clockwise_from_north),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
