// The tick, placing, and bodies that the server moves.
#include "dat/cell.h"
#include "demo/cache.h"
#include "demo/layout.h"
#include "motion/figure.h"
#include "support/test.h"
#include "yard.h"

#define OUTCOME(name) LF__PLACED__OUTCOME__##name
#define OPTION(name) LF__SET_POSITION__OPTION__##name
#define FLAG(name) LF__POSE__FLAG__##name

enum {
    PLAYER = LF_YARD_PLAYER,
    REMOTE = 0x70000001,
    SECOND = LF_TICKS_PER_SECOND
};

static void follow(lf_yard_t *yard, lf_position_t position, bool contact)
{
    lf_send_follow(
        LF_TO_PHYSICS(yard),
        &(Lf__Follow){.object = REMOTE, .position = LF_POSITION(&position), .contact = contact});
    lf_yard_run(yard, 0);
}

static Lf__Movement going(uint32_t forward, float speed)
{
    Lf__Movement movement = lf_yard_standing();
    movement.forward = forward & UINT16_MAX;
    movement.forward_speed = speed;
    return movement;
}

static bool rests(const lf_yard_t *yard, uint32_t object)
{
    return lf_yard_pose(yard, object).flags & FLAG(AT_REST);
}

// ---- The tick

static void only_what_moves_is_ticked(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    assert_true(rests(yard, REMOTE));
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);

    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    lf_yard_run(yard, 2);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_pose), 2 * SECOND);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), 2 * SECOND);
    assert_false(rests(yard, PLAYER));

    lf_yard_press(yard, 0);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_true(rests(yard, PLAYER));
}

static void late_tick_runs_at_most_six_in_a_row(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    const int stalls[] = {4, 3 * SECOND};
    for (size_t i = 0; i < LF_COUNT(stalls); i++) {
        yard->heard.count = 0;
        lf_actor_pause(yard->physics);
        lf_yard_tick(yard, stalls[i]);
        lf_actor_resume(yard->physics);
        lf_yard_run(yard, 0);
        assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), LF_MIN(stalls[i], 6));
    }
}

static void crowd_too_large_for_one_turn_gets_each_tick_once_though_clients_leave(void **state)
{
    enum {
        CLIENTS = 700
    };
    lf_yard_t *yard = *state;
    const uint16_t landblock = lf_cell_landblock(lf_yard_at(0, 0, 0).cell);
    for (yard->client = 2; yard->client <= CLIENTS; yard->client++) {
        lf_yard_install(yard, landblock);
        lf_yard_enter(yard, PLAYER, lf_yard_at(0, 0, 0));
        lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
        yard->heard.count = 0;
    }
    for (yard->client = 3; yard->client <= CLIENTS; yard->client += 7)
        lf_send_reset_world(LF_TO_PHYSICS(yard), &(Lf__ResetWorld){0});
    lf_yard_tick(yard, 3);
    for (yard->client = 2; yard->client <= CLIENTS; yard->client++)
        assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), yard->client % 7 == 3 ? 0 : 3);
}

static void woken_body_takes_up_its_loop_where_viewers_have_it(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    lf_yard_run(yard, 4);
    follow(yard, lf_yard_at(5, 0, 90), true);
    lf_yard_tick(yard, 1);
    // Its 30 frames play at 10 a second.
    assert_near(lf_yard_pose(yard, REMOTE).frame, 10 + 10.0 / SECOND, 0.01);
}

static void clients_have_worlds_of_their_own(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(0, 2, 0));
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    yard->client = 2;
    lf_yard_create(yard, PLAYER, lf_yard_human(), NULL);
    assert_int_equal(lf_yard_place(yard, PLAYER, lf_yard_at(0, 2, 0), 0)->outcome,
                     OUTCOME(NOT_LOADED));
    lf_yard_install(yard, LF_YARD_LANDBLOCK);
    lf_yard_place(yard, PLAYER, lf_yard_at(0, 2, 0), 0);
    assert_vec3_near(lf_yard_where(yard, PLAYER), 0, 2, 0, 0.001);
    lf_yard_run(yard, 1);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), 0);

    yard->client = 1;
    lf_send_reset_world(LF_TO_PHYSICS(yard), &(Lf__ResetWorld){0});
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(lf_system_handle_count(yard->system), 2);
}

static void remote_out_of_range_waits_for_the_player(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(70, 70, 270));
    lf_yard_move(yard, REMOTE, going(LF_COMMAND_WALK_FORWARD, 1));
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 70, 70, 0, 0.001);

    lf_yard_place(yard, PLAYER, lf_yard_at(10, 10, 0), 0);
    lf_yard_run(yard, 1);
    assert_near(lf_yard_where(yard, REMOTE).x, 70 - 2.6, 0.05);
}

// ---- Placing

static void body_waiting_for_a_landblock_is_suspended_and_can_resume(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t missing = {0x10100001, {5, 5, 0}, LF_QUAT_IDENTITY};
    lf_yard_enter(yard, REMOTE, lf_yard_at(0, 2, 45));
    const Lf__Placed *placed = lf_yard_place(yard, REMOTE, missing, 0);
    assert_int_equal(placed->outcome, OUTCOME(NOT_LOADED));
    assert_int_equal(placed->landblock, 0x1010);

    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    lf_yard_run(yard, 2);
    assert_near(lf_yard_where(yard, PLAYER).x, 0, 0);
    assert_true(lf_yard_where(yard, PLAYER).y > 7);

    lf_yard_install(yard, 0x1010);
    assert_true(((const Lf__LandblockReady *)lf_yard_last(yard, LF_TYPE_landblock_ready))->absent);
    assert_int_equal(lf_yard_place(yard, REMOTE, missing, 0)->outcome, OUTCOME(NO_SUCH_CELL));
    assert_vec3_near(lf_yard_where(yard, REMOTE), 0, 2, 0, 0.001);
    assert_near(lf_yard_heading(yard, REMOTE), 45, 0.001);
    assert_int_equal(lf_yard_pose(yard, REMOTE).flags,
                     FLAG(CONTACT) | FLAG(ON_WALKABLE) | FLAG(AT_REST));
}

static void parked_force_keeps_the_bodys_heading(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t north = lf_yard_at(0, 150, 0);
    lf_send_turn(LF_TO_PHYSICS(yard), &(Lf__Turn){.degrees = 90});
    lf_yard_place(yard, PLAYER, north, OPTION(KEEP_HEADING));
    lf_yard_install(yard, lf_cell_landblock(north.cell));
    lf_yard_place(yard, PLAYER, north, OPTION(KEEP_HEADING));
    assert_near(lf_yard_where(yard, PLAYER).y, 150, 0.001);
    assert_near(lf_yard_heading(yard, PLAYER), 90, 0.001);
}

static void place_with_no_room_is_taken_only_without_a_sweep(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t rock = {0x00070100, {300, 300, -50}, LF_QUAT_IDENTITY};
    lf_yard_install(yard, 0x0007);
    assert_int_equal(lf_yard_place(yard, PLAYER, rock, 0)->outcome, OUTCOME(NO_ROOM));
    assert_vec3_near(lf_yard_where(yard, PLAYER), 0, 0, 0, 0.001);
    assert_int_equal(lf_yard_place(yard, PLAYER, rock, OPTION(NO_SWEEP))->outcome,
                     OUTCOME(COMMITTED));
    assert_true(lf_yard_pose(yard, PLAYER).flags & FLAG(IN_DUNGEON));
}

static void removing_a_landblock_evicts_its_bodies(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t north = lf_yard_at(0, 95, 0);
    lf_yard_install(yard, lf_cell_landblock(north.cell));
    lf_yard_enter(yard, REMOTE, north);
    lf_send_remove_landblock(LF_TO_PHYSICS(yard),
                             &(Lf__RemoveLandblock){.landblock = lf_cell_landblock(north.cell)});
    follow(yard, north, true);
    lf_yard_run(yard, 1);
    assert_int_equal(lf_yard_pose(yard, REMOTE).position.cell, 0);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_pose), 1);
}

static void ground_plane_is_given_in_the_bodys_own_landblock(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_install(yard, 0xA7B4);
    lf_yard_install(yard, 0xA7B5);
    lf_yard_place(yard, PLAYER, (lf_position_t){0xA7B50031, {156, 3, 97}, {0, 0, 0, 1}}, 0);
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD | LF__KEYS__KEY__WALK);
    for (int i = 0; i < 2 * SECOND; i++) {
        lf_yard_tick(yard, 1);
        const lf_pose_t pose = lf_yard_pose(yard, PLAYER);
        assert_true(pose.flags & FLAG(CONTACT));
        assert_near(lf_plane_distance(&pose.ground, pose.position.origin), 0, 0.3);
    }
    assert_int_equal(lf_cell_landblock(lf_yard_pose(yard, PLAYER).position.cell), 0xA7B4);
}

static void item_with_gravity_falls_and_one_without_stays(void **state)
{
    lf_yard_t *yard = *state;
    for (uint32_t falls = 0; falls <= 1; falls++) {
        const Lf__Traits rock = {
            .setup = 0x02000101, .state = falls * LF_STATE_GRAVITY, .scale = 1};
        lf_position_t up = lf_yard_at(10, 10 * (float)falls, 0);
        up.origin.z += 2;
        lf_yard_create(yard, REMOTE + falls, rock, NULL);
        lf_yard_place(yard, REMOTE + falls, up, 0);
    }
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_near(lf_yard_where(yard, REMOTE).z, 2, 0.001);
    // Its sphere reaches 0.74 m below its origin.
    assert_near(lf_yard_where(yard, REMOTE + 1).z, 0.735, 0.01);
}

static void player_comes_to_rest_on_a_solid_object(void **state)
{
    lf_yard_t *yard = *state;
    lf_position_t above = lf_yard_at(10, 0, 0);
    lf_yard_create(yard, REMOTE, (Lf__Traits){.setup = 0x02000103, .scale = 3}, NULL);
    lf_yard_place(yard, REMOTE, above, OPTION(NO_SWEEP));
    above.origin.z += 15;
    lf_yard_place(yard, PLAYER, above, 0);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_vec3_near(lf_yard_where(yard, PLAYER), 10, 0, 3 * 1.1f, 0.01); // a barrel's height
}

static void guarded_house_keeps_out_only_our_player_until_admitted(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t doorway = {0xCA5C0103, {65.0432f, 59.4841f, 12.205f}, LF_QUAT_IDENTITY};
    lf_dat_env_cell_t cell;
    lf_error_t error;
    assert_ok(lf_dat_load_env_cell(yard->dat, doorway.cell, &yard->arena, &cell, &error), &error);
    lf_yard_install(yard, 0xCA5C);
    Lf__Traits visitor = lf_yard_human();
    visitor.description_flags = 0x8;
    lf_yard_create(yard, REMOTE, visitor, NULL);
    assert_int_equal(lf_yard_place(yard, REMOTE, doorway, 0)->outcome, OUTCOME(COMMITTED));
    assert_int_equal(lf_yard_place(yard, PLAYER, doorway, 0)->outcome, OUTCOME(NO_ROOM));
    lf_send_admission(LF_TO_PHYSICS(yard),
                      &(Lf__Admission){.object = cell.restriction, .admitted = true});
    assert_int_equal(lf_yard_place(yard, PLAYER, doorway, 0)->outcome, OUTCOME(COMMITTED));
}

// ---- Remotes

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
            Lf__Movement movement = going(legs[leg].forward, legs[leg].speed);
            movement.sidestep = legs[leg].sidestep != 0 ? 0xF : 0;
            movement.sidestep_speed = legs[leg].sidestep;
            movement.turn = legs[leg].turn != 0 ? 0xD : 0;
            movement.turn_speed = legs[leg].turn;
            lf_yard_move(yard, REMOTE, movement);
        }
        if (tick % ticks_between_updates == 0)
            sent = true_position(yard);
        if (tick % ticks_between_updates == LATENCY)
            follow(yard, sent, true);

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
    follow(yard, lf_yard_at(9, 0, 120), false);
    lf_yard_tick(yard, 1);
    assert_near(lf_yard_heading(yard, REMOTE), 120, 0.001);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 0, 0, 0.001);

    lf_yard_move(
        yard, REMOTE,
        (Lf__Movement){.kind = LF__MOVEMENT__KIND__TURN_TO_OBJECT, .target = PLAYER, .speed = 1});
    follow(yard, lf_yard_at(5, 0, 10), true);
    lf_yard_tick(yard, 1);
    assert_near(lf_yard_heading(yard, REMOTE), 120, 5);
    lf_yard_run(yard, 3);
    assert_near(lf_yard_heading(yard, REMOTE), 270, 0.001);
}

static void remote_that_cannot_follow_asks_once_to_be_placed(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(0, 91, 0));
    follow(yard, lf_yard_at(0, 99, 0), true); // over the edge of what is loaded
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
    follow(yard, lf_yard_at(8, 8, 0), false);
    lf_yard_tick(yard, 1);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 0, 1.275f, 0.01);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_needs_placing), 0);

    lf_yard_tick(yard, SECOND / 3);
    follow(yard, lf_yard_at(5, 1, 0), true);
    assert_true(((const Lf__NeedsPlacing *)lf_yard_last(yard, LF_TYPE_needs_placing))->landing);
    lf_yard_place(yard, REMOTE, lf_yard_at(5, 1, 0), OPTION(ZERO_VELOCITY));
    assert_true(lf_yard_pose(yard, REMOTE).flags & FLAG(ON_WALKABLE));
    lf_yard_run(yard, 1);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 5, 1, 0, 0.001);
    assert_true(rests(yard, REMOTE));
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
    assert_false(rests(yard, REMOTE));
    assert_true(rests(yard, PLAYER));
    lf_yard_run(yard, 1);
    assert_true(rests(yard, REMOTE));
}

// ---- Doors and postures, which only the demo world has

static int setup_demo(void **state)
{
    char *folder;
    lf_error_t error;
    assert_ok(lf_demo_folder(&folder, &error), &error);
    lf_yard_t *yard = *state = lf_yard_open(folder);
    free(folder);
    lf_yard_install(yard, LF_YARD_LANDBLOCK);
    lf_yard_enter(yard, PLAYER, lf_yard_at(0, 0, 0));
    return 0;
}

static void add_door(lf_yard_t *yard, uint32_t command)
{
    const Lf__Traits door = {
        .setup = LF_DOOR_SETUP, .motion_table = LF_DOOR_MOTION_TABLE, .scale = 1};
    Lf__Movement movement = going(command, 1);
    lf_yard_create(yard, REMOTE, door, &movement);
    lf_yard_place(yard, REMOTE, lf_yard_at(0, 1.5f, 0), 0);
}

static bool player_gets_through(lf_yard_t *yard, double seconds)
{
    lf_yard_place(yard, PLAYER, lf_yard_at(0, 0, 0), 0);
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    lf_yard_run(yard, seconds);
    lf_yard_press(yard, 0);
    return lf_yard_where(yard, PLAYER).y > 1.5f;
}

static void door_created_open_is_passable_until_it_has_closed(void **state)
{
    add_door(*state, LF_COMMAND_ON);
    assert_true(rests(*state, REMOTE));
    assert_true(player_gets_through(*state, 0.8));
    lf_yard_move(*state, REMOTE, going(LF_COMMAND_OFF, 1));
    lf_yard_run(*state, 3);
    assert_false(player_gets_through(*state, 2));
}

static void door_opened_from_afar_is_passable_at_once(void **state)
{
    add_door(*state, LF_COMMAND_OFF);
    assert_false(player_gets_through(*state, 2));
    lf_yard_place(*state, PLAYER, lf_yard_at(-90, -90, 0), 0);
    lf_yard_move(*state, REMOTE, going(LF_COMMAND_ON, 1));
    lf_yard_tick(*state, 1);
    assert_true(rests(*state, REMOTE));
    assert_true(player_gets_through(*state, 0.8));
}

static void runner_held_square_by_a_door_goes_on_when_it_opens(void **state)
{
    add_door(*state, LF_COMMAND_OFF);
    lf_yard_press(*state, LF__KEYS__KEY__FORWARD);
    lf_yard_run(*state, 1);
    const float held_at = lf_yard_where(*state, PLAYER).y;
    for (int i = 0; i < SECOND; i++) {
        lf_yard_tick(*state, 1);
        assert_vec3_near(lf_yard_where(*state, PLAYER), 0, held_at, 0, 0.001);
    }
    lf_yard_move(*state, REMOTE, going(LF_COMMAND_ON, 1));
    lf_yard_run(*state, 1.5);
    assert_true(lf_yard_where(*state, PLAYER).y > 2.5f);
}

static void door_that_flickers_ends_in_its_last_state(void **state)
{
    add_door(*state, LF_COMMAND_OFF);
    lf_yard_press(*state, LF__KEYS__KEY__FORWARD);
    const uint32_t commands[] = {LF_COMMAND_ON, LF_COMMAND_OFF, LF_COMMAND_ON};
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        lf_yard_move(*state, REMOTE, going(commands[i], 1));
        lf_yard_run(*state, 0.05);
    }
    lf_yard_run(*state, 2);
    assert_true(rests(*state, REMOTE));
    assert_true(lf_yard_where(*state, PLAYER).y > 2.5f);
}

static void default_animation_loops_without_ticks(void **state)
{
    lf_yard_create(*state, REMOTE, (Lf__Traits){.setup = LF_PORTAL_SETUP, .scale = 1}, NULL);
    lf_yard_place(*state, REMOTE, lf_yard_at(5, 0, 0), 0);
    const lf_pose_t pose = lf_yard_pose(*state, REMOTE);
    assert_true(pose.animation && pose.high_frame > 0 && rests(*state, REMOTE));
    assert_near(pose.frames_per_second, 30, 0);
}

static void posture_in_a_create_shows_at_once(void **state)
{
    lf_yard_t *yard = *state;
    Lf__Movement lying = going(LF_COMMAND_SLEEPING, 1);
    lf_yard_create(yard, REMOTE, lf_yard_human(), &lying);
    lf_yard_place(yard, REMOTE, lf_yard_at(5, 0, 0), 0);
    assert_true(rests(yard, REMOTE));

    lf_yard_press(yard, LF__KEYS__KEY__LIE);
    lf_yard_tick(yard, 1);
    assert_int_not_equal(lf_yard_pose(yard, PLAYER).animation,
                         lf_yard_pose(yard, REMOTE).animation);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(lf_yard_pose(yard, PLAYER).animation, lf_yard_pose(yard, REMOTE).animation);
}

#define demo_test(test) cmocka_unit_test_setup_teardown(test, setup_demo, lf_yard_teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_yard_test(only_what_moves_is_ticked),
        lf_yard_test(late_tick_runs_at_most_six_in_a_row),
        lf_yard_test(crowd_too_large_for_one_turn_gets_each_tick_once_though_clients_leave),
        lf_yard_test(woken_body_takes_up_its_loop_where_viewers_have_it),
        lf_yard_test(clients_have_worlds_of_their_own),
        lf_yard_test(remote_out_of_range_waits_for_the_player),
        lf_yard_test(body_waiting_for_a_landblock_is_suspended_and_can_resume),
        lf_yard_test(parked_force_keeps_the_bodys_heading),
        lf_yard_test(place_with_no_room_is_taken_only_without_a_sweep),
        lf_yard_test(removing_a_landblock_evicts_its_bodies),
        lf_yard_test(ground_plane_is_given_in_the_bodys_own_landblock),
        lf_yard_test(item_with_gravity_falls_and_one_without_stays),
        lf_yard_test(player_comes_to_rest_on_a_solid_object),
        lf_yard_test(guarded_house_keeps_out_only_our_player_until_admitted),
        lf_yard_test(remote_moves_smoothly_on_updates_a_second_apart),
        lf_yard_test(remote_moves_smoothly_on_updates_two_seconds_apart),
        lf_yard_test(remote_takes_a_heading_at_once_unless_a_move_to_steers_it),
        lf_yard_test(remote_that_cannot_follow_asks_once_to_be_placed),
        lf_yard_test(remote_jump_is_drawn_by_gravity_and_ended_by_the_server),
        lf_yard_test(remote_in_flight_keeps_its_speed_spins_and_lands_by_itself),
        lf_yard_test(creature_created_on_its_way_runs_from_the_first_tick),
        lf_yard_test(gesture_plays_once_for_its_stamp),
        demo_test(door_created_open_is_passable_until_it_has_closed),
        demo_test(door_opened_from_afar_is_passable_at_once),
        demo_test(runner_held_square_by_a_door_goes_on_when_it_opens),
        demo_test(door_that_flickers_ends_in_its_last_state),
        demo_test(default_animation_loops_without_ticks),
        demo_test(posture_in_a_create_shows_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
