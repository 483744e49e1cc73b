// Bodies that the server moves.
#include "motion/animated_body.h"
#include "short_names.h"
#include "support/test.h"
#include "yard.h"

// The remote as its own client has it, which is a second client here.
static lf_position_t true_position(lf_yard_t *yard)
{
    yard->client = 2;
    const lf_position_t position = lf_yard_pose(yard, PLAYER).position;
    yard->client = 1;
    return position;
}

static void follow_legs(lf_yard_t *yard, int ticks_between_updates)
{
    static const struct {
        uint32_t keys, forward;
        float speed, sidestep, turn;
    } legs[] = {
        {LF__KEYS__KEY__WALK | LF__KEYS__KEY__FORWARD, LF_COMMAND_WALK_FORWARD, 1, 0, 0},
        {LF__KEYS__KEY__WALK | LF__KEYS__KEY__BACKWARD, LF_COMMAND_WALK_FORWARD, -0.65f, 0, 0},
        {LF__KEYS__KEY__WALK | LF__KEYS__KEY__STEP_LEFT, LF_COMMAND_READY, 1, -1.248f, 0},
        {LF__KEYS__KEY__WALK | LF__KEYS__KEY__STEP_RIGHT, LF_COMMAND_READY, 1, 1.248f, 0},
        {LF__KEYS__KEY__FORWARD, LF_COMMAND_RUN_FORWARD, 2, 0, 0},
        {LF__KEYS__KEY__FORWARD | LF__KEYS__KEY__TURN_RIGHT, LF_COMMAND_RUN_FORWARD, 2, 0, 1.5f},
    };
    // It starts a metre from the truth, and hears of everything three ticks late.
    enum {
        LATENCY = 3,
        LEG = 5 * SECOND
    };
    lf_yard_enter(yard, REMOTE, lf_yard_at(21, 0, 0));
    yard->client = 2;
    lf_yard_install(yard, LF_YARD_LANDBLOCK);
    lf_yard_enter(yard, PLAYER, lf_yard_at(20, 0, 0));
    lf_send_run_rate(LF_TO_PHYSICS(yard), &(Lf__RunRate){.rate = 2});
    lf_position_t sent = true_position(yard);

    for (int tick = 0; tick < (int)LF_COUNT(legs) * LEG; tick++) {
        const size_t leg = tick / LEG;
        yard->client = 2;
        if (tick % LEG == 0)
            lf_yard_press(yard, legs[leg].keys);
        yard->client = 1;
        if (tick % LEG == LATENCY) {
            Lf__Movement movement = lf_yard_going(legs[leg].forward, legs[leg].speed);
            movement.sidestep = legs[leg].sidestep != 0 ? 0xF : 0;
            movement.sidestep_speed = legs[leg].sidestep;
            movement.turn = legs[leg].turn != 0 ? 0xD : 0;
            movement.turn_speed = legs[leg].turn;
            lf_yard_move(yard, REMOTE, movement);
        }
        if (tick % ticks_between_updates == 0)
            sent = true_position(yard);
        if (tick % ticks_between_updates == LATENCY)
            lf_yard_follow(yard, sent, true);

        const lf_vec3_t before = lf_yard_where(yard, REMOTE);
        lf_yard_tick(yard, 1);
        const float step = lf_vec3_length(lf_vec3_sub(lf_yard_where(yard, REMOTE), before));
        const float top_speed = legs[leg].forward == LF_COMMAND_RUN_FORWARD ? 8 : 4;
        assert_true(step <= 3 * top_speed / SECOND + 0.001f);
        if (tick % LEG > SECOND)
            assert_true(step > 0.001f);
        if (tick % ticks_between_updates == LATENCY && legs[leg].turn == 0)
            assert_near(lf_yard_heading(yard, REMOTE), lf_quat_heading(sent.rotation), 0.001);
    }
    assert_int_equal(lf_yard_count(yard, LF_TYPE_needs_placing), 0);
    const lf_position_t truth = true_position(yard);
    const lf_pose_t seen = lf_yard_pose(yard, REMOTE);
    assert_true(lf_position_distance(&truth, &seen.position) < 8.0f * (LATENCY + 2) / SECOND);
}

static void remote_moves_smoothly_on_updates_a_second_apart(void **state)
{
    follow_legs(*state, SECOND);
}

static void remote_moves_smoothly_on_updates_two_seconds_apart(void **state)
{
    follow_legs(*state, 2 * SECOND + 2);
}

static void remote_takes_a_heading_at_once_unless_a_move_to_steers_it(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    lf_yard_follow(yard, lf_yard_at(9, 0, 120), false);
    lf_yard_tick(yard, 1);
    assert_near(lf_yard_heading(yard, REMOTE), 120, 0.001);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 0, 0, 0.001);

    lf_yard_move(
        yard, REMOTE,
        (Lf__Movement){.kind = LF__MOVEMENT__KIND__TURN_TO_OBJECT, .target = PLAYER, .speed = 1});
    lf_yard_follow(yard, lf_yard_at(5, 0, 10), true);
    lf_yard_tick(yard, 1);
    assert_near(lf_yard_heading(yard, REMOTE), 120, 5);
    lf_yard_run(yard, 3);
    assert_near(lf_yard_heading(yard, REMOTE), 270, 0.001);
}

static void remote_that_cannot_follow_asks_once_to_be_placed(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(0, 91, 0));
    lf_yard_follow(yard, lf_yard_at(0, 99, 0), true); // over the edge of what is loaded
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_needs_placing), 1);
    const Lf__NeedsPlacing *request = lf_yard_last(yard, LF_TYPE_needs_placing);
    assert_int_equal(request->op, yard->last_op);
    assert_false(request->landing);
}

static void launch(lf_yard_t *yard, lf_vec3_t velocity, float spin)
{
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    lf_send_vector_update(LF_TO_PHYSICS(yard),
                          &(Lf__VectorUpdate){.object = REMOTE,
                                              .velocity = LF_VECTOR(velocity),
                                              .spin = LF_VECTOR(lf_vec3(0, 0, spin))});
}

static void remote_jump_is_drawn_by_gravity_and_ended_by_the_server(void **state)
{
    lf_yard_t *yard = *state;
    launch(yard, lf_vec3(0, 0, 5), 0);
    lf_yard_tick(yard, SECOND / 2);
    lf_yard_follow(yard, lf_yard_at(8, 8, 0), false);
    lf_yard_tick(yard, 1);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 0, 1.275f, 0.01);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_needs_placing), 0);

    lf_yard_tick(yard, SECOND / 3);
    lf_yard_follow(yard, lf_yard_at(5, 1, 0), true);
    assert_true(((const Lf__NeedsPlacing *)lf_yard_last(yard, LF_TYPE_needs_placing))->landing);
    lf_yard_place(yard, REMOTE, lf_yard_at(5, 1, 0), OPTION(ZERO_VELOCITY));
    assert_true(lf_yard_pose(yard, REMOTE).flags & FLAG(ON_WALKABLE));
    lf_yard_run(yard, 1);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 1, 0, 0.001);
    assert_true(lf_yard_rests(yard, REMOTE));
}

static void remote_in_flight_keeps_its_speed_spins_and_lands_by_itself(void **state)
{
    lf_yard_t *yard = *state;
    launch(yard, lf_vec3(0, 4, 5), -1);
    lf_yard_tick(yard, SECOND);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 4, 0.1f, 0.01);
    assert_near(lf_yard_heading(yard, REMOTE), lf_degrees(1), 0.01);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_near(lf_yard_where(yard, REMOTE).z, 0, 0.001);
    assert_true(lf_yard_pose(yard, REMOTE).flags & FLAG(ON_WALKABLE));
}

static void creature_created_on_its_way_runs_from_the_first_tick(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t player = lf_yard_at(0, 0, 0);
    Lf__Movement order = {.kind = LF__MOVEMENT__KIND__MOVE_TO_OBJECT,
                          .target = PLAYER,
                          .cell = player.cell,
                          .x = player.origin.x,
                          .y = player.origin.y,
                          .z = player.origin.z,
                          .params = 0x1EE0F,
                          .distance_to_object = 0.6f,
                          .fail_distance = 100,
                          .speed = 1,
                          .walk_run_threshold = 1,
                          .run_rate = 2};
    lf_yard_create(yard, REMOTE, lf_yard_human(), &order);
    lf_yard_place(yard, REMOTE, lf_yard_at(30, 0, 272), 0);
    lf_yard_tick(yard, 1);
    assert_near(lf_yard_where(yard, REMOTE).x, 30 - 8.0 / SECOND, 0.001);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_true(lf_vec3_length(lf_yard_where(yard, REMOTE)) < 2);
}

static void gesture_plays_once_for_its_stamp(void **state)
{
    lf_yard_t *yard = *state;
    Lf__Movement standing = lf_yard_standing();
    Lf__Gesture *wave = &(Lf__Gesture){.command = 0x87, .stamp = 5, .speed = 1};
    Lf__MotionUpdate update = {
        .object = REMOTE, .movement = &standing, .n_gestures = 1, .gestures = &wave};
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    lf_send_motion_update(LF_TO_PHYSICS(yard), &update);
    lf_send_motion_update(LF_TO_PHYSICS(yard), &update);
    wave->autonomous = true;
    update.object = PLAYER;
    lf_send_motion_update(LF_TO_PHYSICS(yard), &update);
    lf_yard_run(yard, 1);
    assert_false(lf_yard_rests(yard, REMOTE));
    assert_true(lf_yard_rests(yard, PLAYER));
    lf_yard_run(yard, 1);
    assert_true(lf_yard_rests(yard, REMOTE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_yard_test(remote_moves_smoothly_on_updates_a_second_apart),
        lf_yard_test(remote_moves_smoothly_on_updates_two_seconds_apart),
        lf_yard_test(remote_takes_a_heading_at_once_unless_a_move_to_steers_it),
        lf_yard_test(remote_that_cannot_follow_asks_once_to_be_placed),
        lf_yard_test(remote_jump_is_drawn_by_gravity_and_ended_by_the_server),
        lf_yard_test(remote_in_flight_keeps_its_speed_spins_and_lands_by_itself),
        lf_yard_test(creature_created_on_its_way_runs_from_the_first_tick),
        lf_yard_test(gesture_plays_once_for_its_stamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
