// Doors, creatures and other players, on the whole client against the sandbox. What the sandbox's
// own objects never do, a puppet does: an object of which the test has the sandbox tell the client.
#include "trial.h"

#include "demo/creatures/creatures.h"
#include "demo/props/props.h"
#include "game/command.h"
#include "game/state.h"
#include "motion/move_to.h"
#include "support/runs.h"

#define PUPPET LF_FIRST_INJECTED_ID
#define RUN_METRES_A_SECOND 4.0f // at a run rate of 1

enum {
    CREATURE_STATE = LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS | LF_STATE_EDGE_SLIDE,
    DOOR_STATE = LF_STATE_HAS_BSP | LF_STATE_REPORT_COLLISIONS,
};

// ---- Puppets

typedef struct puppet {
    lf_seat_t *seat;
    uint32_t id;
    uint16_t stamp; // serves as each of its stamps
} puppet_t;

static void tell(const puppet_t *puppet, lf_msg_t message)
{
    lf_sandbox_send(puppet->seat->lab->sandbox, puppet->seat->player, &message);
}

static lf_wire_movement_t posture(uint32_t command)
{
    return (lf_wire_movement_t){.interpreted = {.flags = LF_INTERPRETED_FORWARD_COMMAND,
                                                .forward_command = (uint16_t)command}};
}

static lf_wire_movement_t run_to(uint32_t target, lf_position_t goal)
{
    return (lf_wire_movement_t){
        .movement_type = target ? LF_WIRE_MOVE_TO_OBJECT : LF_WIRE_MOVE_TO_POSITION,
        .move_to = {.target = target,
                    .cell = goal.cell,
                    .origin = goal.origin,
                    .params = LF_MOVE_CAN_WALK | LF_MOVE_CAN_RUN | LF_MOVE_TOWARDS,
                    .speed = 1,
                    .distance_to_object = 0.6f,
                    .fail_distance = 1000,
                    .run_rate = 1},
    };
}

static puppet_t create(lf_seat_t *seat, uint32_t id, lf_wire_physics_t physics)
{
    const puppet_t puppet = {seat, id, 0};
    physics.flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_POSITION |
                    (physics.motion_table ? LF_WIRE_PHYSICS_MOTION_TABLE : 0) |
                    (physics.has_movement ? LF_WIRE_PHYSICS_MOVEMENT : 0);
    const bool lives = physics.motion_table == LF_HUMAN_MOTION_TABLE;
    const lf_msg_create_object_t message = {
        .object = id,
        .physics = physics,
        .weenie = {.name = "Puppet", .item_type = lives ? LF_ITEM_TYPE_CREATURE : 0}};
    tell(&puppet, (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = message});
    return puppet;
}

static puppet_t create_creature(lf_seat_t *seat, uint32_t id, lf_position_t position,
                                lf_wire_movement_t movement)
{
    return create(seat, id,
                  (lf_wire_physics_t){.setup = LF_HUMAN_SETUP,
                                      .motion_table = LF_HUMAN_MOTION_TABLE,
                                      .state = CREATURE_STATE,
                                      .position = position,
                                      .has_movement = true,
                                      .movement = movement});
}

static void move(puppet_t *puppet, lf_position_t position, bool contact)
{
    const lf_msg_update_position_t update = {.object = puppet->id,
                                             .flags = contact ? LF_POSITION_GROUNDED : 0,
                                             .position = position,
                                             .position_seq = ++puppet->stamp};
    tell(puppet, (lf_msg_t){LF_MSG_UPDATE_POSITION, .update_position = update});
}

static void animate(puppet_t *puppet, lf_wire_movement_t movement)
{
    const lf_msg_update_motion_t update = {
        .object = puppet->id, .movement_seq = ++puppet->stamp, .movement = movement};
    tell(puppet, (lf_msg_t){LF_MSG_UPDATE_MOTION, .update_motion = update});
}

static void launch(puppet_t *puppet, lf_vec3_t velocity)
{
    const lf_msg_vector_update_t update = {
        .object = puppet->id, .velocity = velocity, .vector_seq = ++puppet->stamp};
    tell(puppet, (lf_msg_t){LF_MSG_VECTOR_UPDATE, .vector_update = update});
}

static void swing(puppet_t *door, bool open)
{
    animate(door, posture(open ? LF_COMMAND_ON : LF_COMMAND_OFF));
    const lf_msg_set_state_t update = {.object = door->id,
                                       .state = DOOR_STATE | (open ? LF_STATE_ETHEREAL : 0),
                                       .state_seq = ++door->stamp};
    tell(door, (lf_msg_t){LF_MSG_SET_STATE, .set_state = update});
}

static lf_position_t raised(lf_position_t position, float metres)
{
    position.origin.z += metres;
    return position;
}

static bool is_on_ground(const lf_seat_t *seat, uint32_t id)
{
    return lf_seat_pose(seat, id).flags & LF__POSE__FLAG__ON_WALKABLE;
}

// Whether the player, running north from 4 m short of it, gets past (10, 20).
static bool gets_past(lf_seat_t *seat)
{
    lf_trial_teleport(seat, lf_plain(10, 16, 0));
    lf_trial_hold(seat, FORWARD, 1.5);
    return lf_seat_here(seat).origin.y > 20;
}

// ---- Things

static void player_falls_onto_a_solid_object_high_above_the_floor_and_rests(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t hall = lf_trial_place(trial, "dungeon_great_hall");
    lf_seat_t *seat = lf_trial_begin(trial, hall);
    create(seat, PUPPET, (lf_wire_physics_t){.setup = LF_PROP_TOMB, .position = raised(hall, 4)});
    lf_trial_teleport(seat, raised(hall, 8));
    assert_true(is_on_ground(seat, seat->player));
    assert_at(lf_seat_here(seat), raised(hall, 4 + lf_prop_bulk(LF_PROP_TOMB).high.z), 0.1);
}

static void item_with_gravity_falls_to_the_ground_and_one_without_stays(void **state)
{
    lf_seat_t *seat = lf_trial_begin(*state, lf_plain(10, 10, 0));
    const lf_position_t first = lf_plain(14, 10, 0);
    const lf_position_t second = raised(lf_plain(18, 10, 0), 1);
    create(seat, PUPPET,
           (lf_wire_physics_t){
               .setup = LF_BOAR_SETUP, .state = LF_STATE_GRAVITY, .position = raised(first, 1)});
    create(seat, PUPPET + 1, (lf_wire_physics_t){.setup = LF_BOAR_SETUP, .position = second});
    lf_trial_run(*state, 0.1);
    assert_false(is_on_ground(seat, PUPPET));
    lf_trial_run(*state, 2);
    assert_at(lf_seat_where(seat, PUPPET), first, 0.01);
    assert_true(lf_seat_pose(seat, PUPPET).flags & LF__POSE__FLAG__AT_REST);
    assert_at(lf_seat_where(seat, PUPPET + 1), second, 0.001);
}

// ---- Doors

// The sandbox's own, at (10, 20). The seat's player stands beside it.
static uint32_t hang_door(lf_seat_t *seat)
{
    const lf_position_t position = lf_plain(10, 20, 0);
    lf_seat_command(seat, "@door", &position);
    lf_trial_teleport(seat, lf_plain(11.8f, 20, 270));
    lf_sandbox_view_t door;
    assert_true(lf_sandbox_view_named(seat->lab->sandbox, "Door", &door));
    return door.id;
}

static void door_opened_from_150_metres_away_can_be_run_through(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *porter = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_seat_t *runner = porter + 1;
    const uint32_t door = hang_door(porter);
    lf_trial_enter(runner);
    assert_false(gets_past(runner));

    lf_trial_teleport(runner, lf_plain(10, -130, 0));
    lf_seat_use(porter, door);
    lf_trial_run(trial, 3);
    lf_seat_steer(runner, (Lf__Steer){.kind = LF__STEER__KIND__GO,
                                      .amount = 0.5f,
                                      .goal = &(Lf__Position){
                                          .cell = 0xC95B0002, .x = 10, .y = 30, .qw = 1}});
    lf_trial_run(trial, 25);
    assert_at(lf_seat_here(runner), lf_plain(10, 30, 0), 0.6);
}

static void door_that_is_created_open_blocks_only_once_it_is_closed(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *porter = lf_trial_begin(trial, lf_plain(10, 19.3f, 0));
    lf_seat_t *newcomer = porter + 1;
    const uint32_t door = hang_door(porter);
    lf_seat_use(porter, door);
    lf_trial_run(trial, 3);

    lf_seat_keys(newcomer, FORWARD);
    lf_seat_log_in(newcomer);
    while (!lf_scene_is_playing(&newcomer->scene))
        lf_trial_run(trial, TICK_SECONDS);
    lf_trial_hold(newcomer, FORWARD, 0.5);
    assert_true(lf_seat_here(newcomer).origin.y > 21);

    lf_seat_use(porter, door);
    lf_trial_run(trial, 3);
    assert_false(gets_past(newcomer));
}

static void door_that_flickers_before_a_runner_ends_open_and_frees_the_runner(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 16, 0));
    puppet_t door = create(seat, PUPPET,
                           (lf_wire_physics_t){.setup = LF_DOOR_SETUP,
                                               .motion_table = LF_DOOR_MOTION_TABLE,
                                               .state = DOOR_STATE,
                                               .position = lf_plain(10, 20, 0),
                                               .has_movement = true,
                                               .movement = posture(LF_COMMAND_OFF)});
    assert_false(gets_past(seat));
    lf_trial_teleport(seat, lf_plain(10, 16, 0));
    lf_seat_keys(seat, FORWARD);
    while (lf_seat_here(seat).origin.y < 19.2f)
        lf_trial_run(trial, TICK_SECONDS);
    for (int i = 0; i < 3; i++) {
        swing(&door, i != 1);
        lf_trial_run(trial, 0.045);
    }
    lf_trial_hold(seat, FORWARD, 3);
    assert_true(lf_seat_here(seat).origin.y > 22);
    assert_true(gets_past(seat));
}

// ---- Creatures

// The dungeon's passage to the balcony runs south between x = 38 and 42. They come two abreast.
static lf_position_t in_passage(uint32_t rank, float advance)
{
    const uint32_t row = rank / 2;
    return (lf_position_t){0x00070107,
                           {rank % 2 ? 38.6f : 41.4f, -40.6f - 1.2f * (float)row - advance, 0.005f},
                           lf_quat_from_heading(180)};
}

static void ten_chasers_stay_out_of_the_walls_and_end_where_the_server_says(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_trial_place(trial, "dungeon_balcony"));
    puppet_t pack[10];
    for (uint32_t i = 0; i < LF_COUNT(pack); i++)
        pack[i] = create_creature(seat, PUPPET + i, in_passage(i, 0),
                                  run_to(seat->player, lf_seat_here(seat)));
    for (int tick = 1; tick <= 120; tick++) {
        lf_trial_run(trial, TICK_SECONDS);
        for (uint32_t i = 0; i < LF_COUNT(pack); i++) {
            const lf_position_t position = lf_seat_where(seat, pack[i].id);
            assert_true(lf_cell_is_indoors(position.cell));
            assert_near(position.origin.x, 40, 1.55);
            if (tick % 30 == 0)
                move(&pack[i], in_passage(i, fminf((float)tick / 8, 8)), true);
        }
    }
    for (uint32_t i = 0; i < LF_COUNT(pack); i++)
        animate(&pack[i], posture(LF_COMMAND_READY));
    for (int second = 0; second < 4; second++) {
        lf_trial_run(trial, 1);
        for (uint32_t i = 0; i < LF_COUNT(pack); i++)
            move(&pack[i], in_passage(i, 8), true);
    }
    for (uint32_t i = 0; i < LF_COUNT(pack); i++)
        assert_at(lf_seat_where(seat, pack[i].id), in_passage(i, 8), 0.2);
}

static void creature_created_on_its_way_runs_at_once_and_blends_later_positions(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    puppet_t runner =
        create_creature(seat, PUPPET, lf_plain(20, 10, 0), run_to(0, lf_plain(20, 60, 0)));
    lf_trial_run(trial, 0.01);
    for (int tick = 1; tick <= 120; tick++) {
        const lf_position_t before = lf_seat_where(seat, PUPPET);
        lf_trial_run(trial, TICK_SECONDS);
        const lf_position_t after = lf_seat_where(seat, PUPPET);
        const float step = lf_position_distance(&before, &after);
        assert_true(step > 0.05f && step <= 3 * RUN_METRES_A_SECOND * TICK_SECONDS + 0.01);
        if (tick % 30 == 0) // The server has it a metre ahead.
            move(&runner, lf_plain(20, 11 + RUN_METRES_A_SECOND * (float)tick / 30, 0), true);
    }
    assert_true(lf_seat_where(seat, PUPPET).origin.y > 26);
    assert_int_equal(LF_TRACED(seat, REMOTE, BEGIN), 1);
}

static void script_lists_creatures_where_they_are_and_not_where_they_appeared(void **state)
{
    lf_process_t run =
        lf_simulate(*state, "bot.command('@teleloc 0xC95B0001 [10 10 12.005]')\n"
                            "bot.wait(2); bot.command('@spawn 5'); bot.wait(0.5)\n"
                            "local first, moved = {}, 0\n"
                            "for _, o in ipairs(bot.objects()) do\n"
                            "  if o.id >= 0x80000000 and o.position.x < 30 then\n"
                            "    first[o.id] = o.position end end\n"
                            "bot.wait(20)\n"
                            "for _, o in ipairs(bot.objects()) do\n"
                            "  local a, b = first[o.id], o.position\n"
                            "  if a and math.abs(a.x - b.x) + math.abs(a.y - b.y) > 1"
                            "  then moved = moved + 1 end end\n"
                            "print(moved .. ' have moved')\n");
    assert_exit_code(&run, 0);
    assert_contains(run.out, "5 have moved");
    lf_process_free(&run);
}

static void creatures_created_before_the_dungeon_loads_are_all_shown_once_it_has(void **state)
{
    lf_trial_t *trial = *state;
    trial->config.streaming.delay_ns = 500 * LF_MILLISECOND;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const lf_position_t ramp = lf_trial_place(trial, "dungeon_ramp_head");
    lf_seat_command(seat, "@teleloc", &ramp);
    lf_trial_run(trial, 0.1);
    for (uint32_t i = 0; i < 5; i++) {
        const float along = 3 * (float)(i + 1);
        const lf_position_t slope = {
            ramp.cell + 1, {48 + along, -68, -5.9f - 6 * along / 16}, LF_QUAT_IDENTITY};
        create_creature(seat, PUPPET + i, slope, posture(LF_COMMAND_READY));
    }
    lf_trial_run(trial, 0.1);
    assert_int_equal(LF_TRACED(seat, REMOTE, DEFERRED), 5);
    lf_trial_run(trial, 2);
    for (uint32_t i = 0; i < 5; i++) {
        assert_true(is_on_ground(seat, PUPPET + i));
        assert_near(lf_seat_where(seat, PUPPET + i).origin.x, 51 + 3 * i, 0.5);
    }
}

static void remote_that_leaves_for_a_dungeon_vanishes_and_stops_blocking(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    puppet_t guard = create_creature(seat, PUPPET, lf_plain(10, 20, 0), posture(LF_COMMAND_READY));
    assert_false(gets_past(seat));
    move(&guard, lf_trial_place(trial, "dungeon_crypt"), true);
    lf_trial_run(trial, 0);
    assert_false(lf_seat_shows(seat, PUPPET));
    assert_true(gets_past(seat));
    assert_null(lf_map_get(&seat->installed, LF_DUNGEON_LANDBLOCK));
}

static size_t count_shown(const lf_seat_t *seat, const char *name)
{
    size_t count = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &seat->scene.objects)
        count += object->shown && strcmp(lf_game_model_name(&seat->model, object->id), name) == 0;
    return count;
}

static void town_has_each_object_once_after_a_long_and_a_short_absence(void **state)
{
    lf_trial_t *trial = *state;
    trial->config.sandbox.demo_world = true;
    lf_seat_t *seat = lf_trial_begin(trial, trial->layout.start);
    const size_t doors = count_shown(seat, "Door");
    const size_t villagers = count_shown(seat, "Villager");
    assert_true(doors > 10 && villagers > 0);
    static const double absences[] = {180, 10};
    for (size_t i = 0; i < LF_COUNT(absences); i++) {
        lf_trial_teleport(seat, lf_trial_place(trial, "dungeon_entrance"));
        lf_trial_run(trial, absences[i]);
        assert_int_equal(count_shown(seat, "Door"), 0);
        lf_trial_teleport(seat, trial->layout.start);
        assert_int_equal(count_shown(seat, "Door"), doors);
        assert_int_equal(count_shown(seat, "Villager"), villagers);
    }
}

static void jump_is_drawn_by_gravity_whatever_positions_come_from_the_air(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    puppet_t jumper = create_creature(seat, PUPPET, lf_plain(20, 10, 0), posture(LF_COMMAND_READY));
    lf_trial_run(trial, 0.1);
    launch(&jumper, lf_vec3(0, 4, 5));
    float top = 0;
    for (int tick = 1; tick <= 25; tick++) {
        lf_trial_run(trial, TICK_SECONDS);
        const lf_position_t position = lf_seat_where(seat, PUPPET);
        assert_near(position.origin.x, 20, 0.001);
        assert_near(position.origin.y, 10 + 4 * tick * TICK_SECONDS, 0.01);
        top = fmaxf(top, position.origin.z - lf_plain(0, 0, 0).origin.z);
        move(&jumper, raised(lf_plain(22, 10, 0), 3), false);
    }
    assert_near(top, 1.28, 0.02);
    move(&jumper, lf_plain(20, 14, 0), true);
    lf_trial_run(trial, 0);
    assert_true(is_on_ground(seat, PUPPET));
    lf_trial_run(trial, 1);
    assert_at(lf_seat_where(seat, PUPPET), lf_plain(20, 14, 0), 0.001);
}

static void position_that_comes_as_a_jumper_touches_down_outlasts_its_bounce(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    puppet_t jumper = create_creature(seat, PUPPET, lf_plain(20, 10, 0), posture(LF_COMMAND_READY));
    lf_trial_run(trial, 0.1);
    launch(&jumper, lf_vec3(0, 0, 6));
    do
        lf_trial_run(trial, TICK_SECONDS);
    while (!is_on_ground(seat, PUPPET));
    move(&jumper, lf_plain(20, 13, 0), true);
    lf_trial_run(trial, TICK_SECONDS);
    assert_false(is_on_ground(seat, PUPPET));
    lf_trial_run(trial, 2);
    assert_at(lf_seat_where(seat, PUPPET), lf_plain(20, 13, 0), 0.05);
}

// ---- Other players

static void newcomer_sees_at_once_that_a_player_lies(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *sleeper = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_seat_t *newcomer = sleeper + 1;
    const uint32_t standing = lf_seat_pose(sleeper, sleeper->player).animation;
    lf_trial_hold(sleeper, LF__KEYS__KEY__LIE, 0.1);
    const uint32_t lying = lf_seat_pose(sleeper, sleeper->player).animation;
    assert_int_not_equal(lying, standing);

    lf_seat_log_in(newcomer);
    for (int poll = 0; poll < 5000 && !lf_seat_shows(newcomer, sleeper->player); poll++)
        lf_trial_run(trial, 0.001);
    assert_int_equal(lf_seat_pose(newcomer, sleeper->player).animation, lying);
}

// What the watcher saw of another player while that one held some keys.
typedef struct sighting {
    int still_ticks; // after the first third of a second, in which the keys take hold
    float longest_step, sharpest_turn, greatest_lag, greatest_height;
} sighting_t;

static sighting_t watch(lf_seat_t *watcher, lf_seat_t *mover, uint32_t keys, int ticks)
{
    sighting_t seen = {0};
    lf_seat_keys(mover, keys);
    for (int tick = 0; tick < ticks; tick++) {
        const lf_position_t before = lf_seat_where(watcher, mover->player);
        lf_lab_run(watcher->lab, TICK_SECONDS);
        const lf_position_t after = lf_seat_where(watcher, mover->player);
        const lf_position_t truth = lf_seat_here(mover);
        const float step = lf_position_distance(&before, &after);
        const float turn =
            lf_heading_turn(lf_quat_heading(before.rotation), lf_quat_heading(after.rotation));
        seen.still_ticks += tick >= 10 && step < 0.001f;
        seen.longest_step = fmaxf(seen.longest_step, step);
        seen.sharpest_turn = fmaxf(seen.sharpest_turn, fabsf(turn));
        seen.greatest_lag = fmaxf(seen.greatest_lag, lf_position_distance(&after, &truth));
        seen.greatest_height =
            fmaxf(seen.greatest_height, after.origin.z - lf_plain(0, 0, 0).origin.z);
    }
    return seen;
}

static void assert_smooth(sighting_t seen)
{
    const float top_speed = 8.1f; // of a new character
    assert_int_equal(seen.still_ticks, 0);
    assert_true(seen.longest_step <= 3 * top_speed * TICK_SECONDS);
    assert_true(seen.sharpest_turn < 15);
    assert_true(seen.greatest_lag < 2);
}

static void players_see_each_other_walk_run_turn_and_jump_smoothly(void **state)
{
    static const uint32_t legs[] = {
        FORWARD | LF__KEYS__KEY__WALK,
        LF__KEYS__KEY__BACKWARD,
        LF__KEYS__KEY__STEP_LEFT,
        LF__KEYS__KEY__STEP_RIGHT,
        FORWARD,
        FORWARD | LF__KEYS__KEY__TURN_RIGHT,
    };
    lf_trial_t *trial = *state;
    trial->config.sandbox.faults.latency_ns = 25 * LF_MILLISECOND;
    lf_seat_t *seats = lf_trial_begin(trial, lf_plain(-60, -60, 0));
    lf_trial_enter(seats + 1);
    for (int turn = 0; turn < 2; turn++) {
        lf_seat_t *mover = seats + turn;
        lf_seat_t *watcher = seats + !turn;
        const uint32_t placings = LF_TRACED(watcher, REMOTE, BEGIN);
        const uint32_t reports = lf_seat_view(mover).positions_taken;
        for (size_t i = 0; i < LF_COUNT(legs); i++)
            assert_smooth(watch(watcher, mover, legs[i], 150));
        assert_int_equal(LF_TRACED(watcher, REMOTE, BEGIN), placings);
        assert_in_range(lf_seat_view(mover).positions_taken - reports, 25, 45); // in 30 s

        assert_smooth(watch(watcher, mover, FORWARD | LF__KEYS__KEY__JUMP, 30));
        const sighting_t leap = watch(watcher, mover, FORWARD, 75);
        assert_smooth(leap);
        assert_true(leap.greatest_height > 1);
        assert_true(is_on_ground(watcher, mover->player));
        lf_trial_hold(mover, 0, 2);
        assert_at(lf_seat_where(watcher, mover->player), lf_seat_here(mover), 0.06);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_trial_test(player_falls_onto_a_solid_object_high_above_the_floor_and_rests),
        lf_trial_test(item_with_gravity_falls_to_the_ground_and_one_without_stays),
        lf_trial_test(door_opened_from_150_metres_away_can_be_run_through),
        lf_trial_test(door_that_is_created_open_blocks_only_once_it_is_closed),
        lf_trial_test(door_that_flickers_before_a_runner_ends_open_and_frees_the_runner),
        lf_trial_test(ten_chasers_stay_out_of_the_walls_and_end_where_the_server_says),
        lf_trial_test(creature_created_on_its_way_runs_at_once_and_blends_later_positions),
        lf_scratch_test(script_lists_creatures_where_they_are_and_not_where_they_appeared),
        lf_trial_test(creatures_created_before_the_dungeon_loads_are_all_shown_once_it_has),
        lf_trial_test(remote_that_leaves_for_a_dungeon_vanishes_and_stops_blocking),
        lf_trial_test(town_has_each_object_once_after_a_long_and_a_short_absence),
        lf_trial_test(jump_is_drawn_by_gravity_whatever_positions_come_from_the_air),
        lf_trial_test(position_that_comes_as_a_jumper_touches_down_outlasts_its_bounce),
        lf_trial_test(newcomer_sees_at_once_that_a_player_lies),
        lf_trial_test(players_see_each_other_walk_run_turn_and_jump_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
