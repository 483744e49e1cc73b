// The arithmetic of gaits, jumps, the interpolation queue and the leash, with no world.
#include "motion/interpolation.h"
#include "motion/leash.h"
#include "motion/move_to.h"
#include "support/test.h"

static lf_position_t at(float x, float y)
{
    return (lf_position_t){0xC95B0001, {x, y, 12}, LF_QUAT_IDENTITY};
}

static void assert_gait(lf_keys_t keys, uint32_t command, float forward, float sidestep, float turn)
{
    const lf_gait_t gait = lf_gait_from_keys(0, &keys, 2);
    assert_int_equal(gait.forward.command, command);
    assert_near(gait.forward.speed, forward, 1e-5);
    assert_near(gait.sidestep, sidestep, 1e-5);
    assert_near(gait.turn, turn, 1e-5);
}

static void keys_become_commands(void **state LF_UNUSED)
{
    assert_gait((lf_keys_t){1, 1, 1, false, 0}, LF_COMMAND_WALK_FORWARD, 1, 1.248f, 1);
    assert_gait((lf_keys_t){-1, -1, -1, false, 0}, LF_COMMAND_WALK_FORWARD, -0.65f, -1.248f, -1);
    assert_gait((lf_keys_t){1, 1, 1, true, 0}, LF_COMMAND_RUN_FORWARD, 2, 2.496f, 1.5f);
    assert_gait((lf_keys_t){-1, -2, -1, true, 0}, LF_COMMAND_WALK_FORWARD, -1.3f, -3, -1.5f);
    assert_gait((lf_keys_t){.posture = LF_COMMAND_SITTING}, LF_COMMAND_SITTING, 1, 0, 0);
}

static void burden_is_load_over_capacity(void **state LF_UNUSED)
{
    assert_near(lf_burden(15000, 100, 0), 1, 1e-6);
    assert_near(lf_burden(10500, 100, 2), 0.5, 1e-6);
    assert_near(lf_burden(15000, 100, 9), 0.5, 1e-6);
    assert_near(lf_burden(1, 0, 0), LF_BURDEN_IMMOBILE, 0);
}

static void run_rate_follows_skill_and_burden(void **state LF_UNUSED)
{
    assert_near(lf_run_rate(&(lf_movement_skills_t){.run_skill = 200, .burden = 1}), 2.375, 1e-5);
    assert_near(lf_run_rate(&(lf_movement_skills_t){.run_skill = 200, .burden = 1.5f}), 1.6875,
                1e-5);
    assert_near(lf_run_rate(&(lf_movement_skills_t){.run_skill = 200, .burden = 3}), 1, 0);
    assert_near(lf_run_rate(&(lf_movement_skills_t){.run_skill = 800}), 4.5, 0);
    assert_near(lf_run_rate(&(lf_movement_skills_t){.run_skill = 900}), 3.25, 1e-5);
}

static float jump_height(lf_movement_skills_t skills, float power)
{
    const float speed = lf_jump_speed(&skills, power);
    return speed * speed / 19.6f;
}

static void jump_follows_skill_power_and_burden(void **state LF_UNUSED)
{
    assert_near(jump_height((lf_movement_skills_t){.jump_skill = 325}, 1), 4.49, 1e-4);
    assert_near(jump_height((lf_movement_skills_t){.jump_skill = 325, .burden = 1.5f}, 0.5f),
                1.1225, 1e-4);
    assert_near(jump_height((lf_movement_skills_t){.jump_skill = 325}, 0), 0.35, 1e-5);
    assert_near(jump_height((lf_movement_skills_t){.jump_skill = 0}, 1), 0.35, 1e-5);
    assert_int_equal(lf_jump_stamina(&(lf_movement_skills_t){.burden = 0.3f}, 1), 9);
    assert_int_equal(lf_jump_stamina(&(lf_movement_skills_t){.burden = 0.3f}, 0), 2);
}

static void take_off_velocity_is_cut_to_the_run_rate(void **state LF_UNUSED)
{
    const lf_gait_t walk = {0, {LF_COMMAND_WALK_FORWARD, -0.5f}, 1, 0};
    assert_vec3_near(lf_gait_velocity(&walk, 1), 1.25f, -1.56f, 0, 1e-5);
    const lf_gait_t run = {0, {LF_COMMAND_RUN_FORWARD, 1}, 2.4f, 0};
    assert_vec3_near(lf_gait_velocity(&run, 1), 2.4f, 3.2f, 0, 1e-5);
}

static void postures_and_wind_ups_forbid_jumping(void **state LF_UNUSED)
{
    const uint32_t forbidden[] = {LF_COMMAND_FALLEN, LF_COMMAND_SITTING, 0x40000016, 0x40000039,
                                  0x1000006F,        0x10000078,         0x10000134};
    const uint32_t allowed[] = {0, LF_COMMAND_READY, LF_COMMAND_WAVE, 0x40000019, 0x10000079};
    for (size_t i = 0; i < LF_COUNT(forbidden); i++)
        assert_true(lf_command_forbids_jump(forbidden[i]));
    for (size_t i = 0; i < LF_COUNT(allowed); i++)
        assert_false(lf_command_forbids_jump(allowed[i]));
}

// ---- The interpolation queue. The body stands at (10, 10).

static void push(lf_interpolation_t *queue, float north)
{
    const lf_position_t body = at(10, 10);
    const lf_position_t node = at(10, 10 + north);
    lf_interpolation_push(queue, &body, &node, false);
}

// One tick of a tenth of a second.
static float correction(lf_interpolation_t *queue, float root, float top_speed, bool sticking)
{
    const lf_position_t body = at(10, 10);
    const lf_interpolation_step_t tick = {&body, {0, root, 0}, top_speed, 0.1f, sticking};
    return lf_interpolation_correct(queue, &tick).y;
}

static float first_correction(float node, float root, float top_speed)
{
    lf_interpolation_t queue = {0};
    push(&queue, node);
    return correction(&queue, root, top_speed, false);
}

static void correction_is_cut_to_twice_the_top_speed(void **state LF_UNUSED)
{
    assert_near(first_correction(1, 0, 4), 0.8, 0.001);
    assert_near(first_correction(0.3f, 0, 4), 0.3, 0.001);
    assert_near(first_correction(1, 0, 0), 0.75, 0.001);
}

static void correction_is_measured_after_root_motion(void **state LF_UNUSED)
{
    assert_near(first_correction(2, 0.4f, 4), 0.8, 0.001);
    assert_near(first_correction(1, 0.4f, 4), 0.6, 0.001);
}

static void queue_keeps_the_newest_twenty_distinct_nodes(void **state LF_UNUSED)
{
    lf_interpolation_t queue = {0};
    for (int i = 1; i <= 21; i++)
        push(&queue, (float)i);
    assert_int_equal(queue.count, 20);
    assert_near(queue.nodes[0].origin.y, 12, 0);
    push(&queue, 21.04f);
    assert_near(queue.nodes[0].origin.y, 12, 0);
    assert_near(queue.nodes[19].origin.y, 31.04, 0.001);
    push(&queue, 0.04f);
    assert_true(lf_interpolation_is_idle(&queue));
}

static bool snaps(uint32_t cell, float metres, bool is_player)
{
    const lf_position_t body = {cell, {10, 10, 0}, LF_QUAT_IDENTITY};
    const lf_position_t node = {cell, {10, 10 + metres, 0}, LF_QUAT_IDENTITY};
    lf_interpolation_t queue = {0};
    lf_interpolation_push(&queue, &body, &node, is_player);
    return lf_interpolation_take_stall(&queue);
}

static void node_beyond_the_snap_distance_stalls_at_once(void **state LF_UNUSED)
{
    assert_true(snaps(0xC95B0001, 101, false));
    assert_false(snaps(0xC95B0001, 99, false));
    assert_true(snaps(0x00070100, 21, false));
    assert_false(snaps(0x00070100, 21, true));
    assert_true(snaps(0x00070100, 26, true));
}

// The tick on which a body that cannot move stalls, or 0 if it never does.
static int stall_tick(lf_interpolation_t *queue, bool sticking)
{
    for (int tick = 1; tick <= 100; tick++) {
        const int failures = queue->failures;
        correction(queue, 0, 4, sticking);
        assert_true(queue->failures == failures || (tick >= 10 && tick % 5 == 0));
        if (lf_interpolation_take_stall(queue))
            return tick;
    }
    return 0;
}

static void blocked_body_stalls_at_its_last_node_or_its_fourth(void **state LF_UNUSED)
{
    lf_interpolation_t queue = {0};
    push(&queue, 2);
    assert_int_equal(stall_tick(&queue, false), 10);

    for (int i = 2; i <= 7; i++)
        push(&queue, (float)i);
    assert_int_equal(stall_tick(&queue, false), 25);
    assert_true(lf_interpolation_is_idle(&queue));
}

static void sticking_or_nearly_there_is_no_failure(void **state LF_UNUSED)
{
    lf_interpolation_t queue = {0};
    push(&queue, 0.15f);
    assert_int_equal(stall_tick(&queue, false), 0);
    assert_true(lf_interpolation_is_idle(&queue));
    push(&queue, 2);
    assert_int_equal(stall_tick(&queue, true), 0);
}

static void reaching_the_last_node_clears_the_failures(void **state LF_UNUSED)
{
    lf_interpolation_t queue = {0};
    push(&queue, 2);
    push(&queue, 3);
    for (int tick = 0; tick < 10; tick++)
        correction(&queue, 0, 4, false);
    assert_int_equal(queue.failures, 1);
    const lf_position_t there = at(10, 12.96f);
    const lf_interpolation_step_t tick = {.position = &there, .top_speed = 4, .seconds = 0.1f};
    assert_true(lf_vec3_is_zero(lf_interpolation_correct(&queue, &tick)));
    assert_true(lf_interpolation_is_idle(&queue));
}

static void leash_slows_and_then_stops_a_body(void **state LF_UNUSED)
{
    lf_position_t body = at(10, 10);
    const lf_position_t anchor = at(10, 40);
    lf_leash_t leash = {0};
    assert_near(lf_leash_restrain(&leash, lf_vec3(0, 99, 0)).y, 99, 0);
    assert_false(lf_leash_forbids_jump(&leash));

    leash = lf_leash_armed(&body, &anchor);
    assert_near(lf_leash_restrain(&leash, lf_vec3(0, 0.2f, 0)).y, 0.1, 0.001);
    assert_near(leash.strayed, 30.1, 0.001);
    assert_false(lf_leash_forbids_jump(&leash));

    body.cell = 0xC95B0100;
    leash = lf_leash_armed(&body, &anchor);
    assert_near(lf_leash_restrain(&leash, lf_vec3(0, 0.2f, 0)).y, 0, 0);
    assert_true(lf_leash_forbids_jump(&leash));
}

static float edge_distance(float north, float up)
{
    const lf_position_t here = at(10, 10);
    lf_position_t there = at(10, 10 + north);
    there.origin.z += up;
    return lf_extent_distance(&(lf_extent_t){&here, 1, 2}, &(lf_extent_t){&there, 1, 1});
}

static void distance_between_edges_counts_the_vertical_gap(void **state LF_UNUSED)
{
    assert_near(edge_distance(5, 0), 3, 1e-4);
    assert_near(edge_distance(0, 6), hypot(4, 4), 1e-4);
    assert_near(edge_distance(0, -6), hypot(4, 5), 1e-4);
    assert_near(edge_distance(1, 0), -hypot(1, 2), 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_become_commands),
        cmocka_unit_test(burden_is_load_over_capacity),
        cmocka_unit_test(run_rate_follows_skill_and_burden),
        cmocka_unit_test(jump_follows_skill_power_and_burden),
        cmocka_unit_test(take_off_velocity_is_cut_to_the_run_rate),
        cmocka_unit_test(postures_and_wind_ups_forbid_jumping),
        cmocka_unit_test(correction_is_cut_to_twice_the_top_speed),
        cmocka_unit_test(correction_is_measured_after_root_motion),
        cmocka_unit_test(queue_keeps_the_newest_twenty_distinct_nodes),
        cmocka_unit_test(node_beyond_the_snap_distance_stalls_at_once),
        cmocka_unit_test(blocked_body_stalls_at_its_last_node_or_its_fourth),
        cmocka_unit_test(sticking_or_nearly_there_is_no_failure),
        cmocka_unit_test(reaching_the_last_node_clears_the_failures),
        cmocka_unit_test(leash_slows_and_then_stops_a_body),
        cmocka_unit_test(distance_between_edges_counts_the_vertical_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
