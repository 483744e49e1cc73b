// Gain, pan and the choice of a row, against the figures of the retail client.
#include "render/camera.h"
#include "render/sound/acoustics.h"
#include "support/test.h"

#define LISTENER ((lf_position_t){0xA9B40019, {84, 7, 94}, LF_QUAT_IDENTITY})

static double decibels(float gain)
{
    return 20 * log10f(gain);
}

static lf_ears_t hear(lf_position_t listener, lf_vec3_t offset, float volume, float setting)
{
    const lf_position_t place = {listener.cell, .origin = lf_vec3_add(listener.origin, offset)};
    return lf_sound_ears(lf_sound_place(&listener, &place, volume), setting);
}

static void gain_falls_by_whole_decibels_and_ends_at_95_metres(LF_UNUSED void **state)
{
    static const float cases[][2] = {{0, 0}, {5, 0}, {6, -3}, {10, -12}, {20, -24}, {94, -50}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        const lf_ears_t ears = hear(LISTENER, lf_vec3(0, cases[i][0], 0), 1, 1);
        assert_near(decibels(ears.left), cases[i][1], 1e-3);
        assert_near(decibels(ears.right), cases[i][1], 1e-3);
    }
    assert_false(lf_ears_hear(hear(LISTENER, lf_vec3(0, 95, 0), 1, 1)));
    assert_near(decibels(hear(LISTENER, lf_vec3(0, 0, 10), 1, 1).left), -12, 1e-3);
}

static void a_volume_over_1_carries_further_but_is_no_louder(LF_UNUSED void **state)
{
    assert_near(decibels(hear(LISTENER, lf_vec3(0, 10, 0), 4, 1).left), 0, 1e-3);
    assert_near(decibels(hear(LISTENER, lf_vec3(0, 1, 0), 4, 0.5f).left), -6, 1e-3);
    assert_near(decibels(hear(LISTENER, lf_vec3(0, 1, 0), 1, 0.1f).left), -20, 1e-3);
    assert_false(lf_ears_hear(hear(LISTENER, lf_vec3(0, 1, 0), 1, 0)));
}

static void the_far_ear_is_quieter_from_5_metres_on(LF_UNUSED void **state)
{
    // A bearing, and how much louder the right ear is.
    static const float cases[][2] = {{0, 0},    {30, 7},  {45, 10},   {90, 15},
                                     {135, 10}, {180, 0}, {270, -15}, {350, -2}};
    for (int heading = 0; heading < 360; heading += 120) {
        lf_position_t listener = LISTENER;
        listener.rotation = lf_camera_rotation((float)heading, -25);
        for (size_t i = 0; i < LF_COUNT(cases); i++) {
            const lf_quat_t turn = lf_quat_from_heading((float)heading + cases[i][0]);
            const lf_ears_t far = hear(listener, lf_quat_rotate(turn, lf_vec3(0, 10, 0)), 1, 1);
            assert_near(decibels(far.right) - decibels(far.left), cases[i][1], 1e-3);
            assert_near(decibels(fmaxf(far.left, far.right)), -12, 1e-3);
            const lf_ears_t near = hear(listener, lf_quat_rotate(turn, lf_vec3(0, 4.9f, 0)), 1, 1);
            assert_true(near.left == 1 && near.right == 1);
        }
    }
}

static void a_sound_carries_across_a_landblocks_border(LF_UNUSED void **state)
{
    const lf_position_t south = {0xA9B30020, .origin = {84, 189, 94}};
    assert_near(decibels(lf_sound_ears(lf_sound_place(&LISTENER, &south, 1), 1).left), -12, 1e-3);
}

static void a_volume_that_is_no_number_or_negative_is_silence(LF_UNUSED void **state)
{
    assert_false(lf_ears_hear(hear(LISTENER, lf_vec3(0, 1, 0), NAN, 1)));
    assert_false(lf_ears_hear(hear(LISTENER, lf_vec3(0, 1, 0), -1, 1)));
    assert_false(lf_ears_hear(hear(LISTENER, lf_vec3(NAN, 1, 0), 1, 1)));
    assert_near(hear(LISTENER, lf_vec3(0, 1, 0), INFINITY, 1).left, 1, 0);
}

static void rows_play_by_their_probability_and_the_last_of_several_never(LF_UNUSED void **state)
{
    const lf_dat_sound_t rows[] = {{0, 0, 1, 1}, {1, 0, 0.5f, 1}, {2, 0, 1, 1}};
    const lf_dat_sound_event_t events[] = {{7, 3, rows}, {8, 1, &rows[2]}, {9, 0, NULL}};
    const lf_dat_sound_table_t table = {.event_count = LF_COUNT(events), .events = events};
    lf_random_t random = {1};
    int counts[3] = {0};
    for (int i = 0; i < 100000; i++) {
        const lf_dat_sound_t *row = lf_sound_pick(&table, 7, &random);
        counts[row ? row->wave : 0] += row != NULL;
    }
    assert_in_range(counts[0], 49000, 51000);
    assert_in_range(counts[1], 24000, 26000);
    assert_int_equal(counts[2], 0);
    assert_ptr_equal(lf_sound_pick(&table, 8, &random), &rows[2]);
    assert_null(lf_sound_pick(&table, 9, &random));
    assert_null(lf_sound_pick(&table, 10, &random));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gain_falls_by_whole_decibels_and_ends_at_95_metres),
        cmocka_unit_test(a_volume_over_1_carries_further_but_is_no_louder),
        cmocka_unit_test(the_far_ear_is_quieter_from_5_metres_on),
        cmocka_unit_test(a_sound_carries_across_a_landblocks_border),
        cmocka_unit_test(a_volume_that_is_no_number_or_negative_is_silence),
        cmocka_unit_test(rows_play_by_their_probability_and_the_last_of_several_never),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
