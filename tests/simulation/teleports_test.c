// Teleports, corrections and odd cells, on the whole client against the sandbox.
#include "trial.h"

#include "demo/creatures/creatures.h"
#include "demo/indoors/sites.h"
#include "demo/land/region.h"
#include "demo/land/terrain.h"
#include "game/state.h"
#include "support/runs.h"

#define SLOW_LOAD_NS (500 * LF_MILLISECOND)

static const char *const starts[] = {"start", "cooper_cellar", "dungeon_crypt"};

static void two_hundred_hasty_teleports_and_a_relog_all_arrive(void **state)
{
    lf_trial_t *trial = *state;
    trial->config.streaming.delay_ns = SLOW_LOAD_NS;
    trial->config.sandbox.faults.loss = 0.05;
    lf_seat_t *seat = lf_trial_begin(trial, lf_trial_place(trial, "start"));
    lf_random_t random = {trial->config.seed};
    lf_position_t last;
    for (int i = 0; i < 200; i++) {
        last = lf_trial_place(trial, starts[lf_random_below(&random, LF_COUNT(starts))]);
        lf_seat_command(seat, "@teleloc", &last);
        lf_trial_run(trial, lf_random_unit(&random));
    }
    lf_trial_settle(seat);
    assert_at(lf_seat_here(seat), last, 0.01);
    assert_true(LF_TRACED(seat, PORTAL, SUPERSEDED) > 0);
    assert_int_equal(LF_TRACED(seat, PORTAL, COMMIT) + LF_TRACED(seat, PORTAL, SUPERSEDED), 200);

    const lf_position_t far_town = lf_trial_place(trial, "far_town");
    lf_seat_command(seat, "@teleloc", &far_town);
    while (LF_TRACED(seat, PORTAL, BEGIN) == 200)
        lf_trial_run(trial, TICK_SECONDS);
    lf_seat_log_off(seat);
    lf_trial_settle(seat);
    assert_int_equal(LF_TRACED(seat, PORTAL, CANCELLED), 1);

    lf_trial_enter(seat);
    assert_at(lf_seat_here(seat), far_town, 0.01);
    lf_trial_hold(seat, FORWARD, 1);
    const lf_sandbox_view_t view = lf_seat_view(seat);
    assert_true(lf_position_distance(&view.position, &far_town) > 3);
}

static void script_starts_in_the_right_cell_despite_slow_loads(void **state)
{
    const char *script = lf_scratch_text(*state, "cell.lua", "print('in', bot.position().cell)");
    lf_layout_t layout = lf_layout_make();
    for (size_t i = 0; i < LF_COUNT(starts); i++) {
        const lf_position_t *start = &lf_layout_place(&layout, starts[i])->position;
        const lf_loc_text_t loc = lf_loc_format(start);
        lf_process_t run =
            LF_RUN("--sim", "1", "--load-delay", "500", "--start", loc.text, "--script", script);
        assert_exit_code(&run, 0);
        char *expected = lf_format("in\t%u\n", start->cell);
        assert_contains(run.out, expected);
        free(expected);
        lf_process_free(&run);
    }
    lf_layout_free(&layout);
}

static void recall_without_a_destination_leaves_chat_and_log_off_working(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const lf_sandbox_view_t view = lf_seat_view(seat);
    const lf_msg_player_teleport_t teleport = {(uint16_t)(view.stamps.teleport_seq + 1)};
    const lf_msg_set_state_t hide = {seat->player, view.state | LF_STATE_HIDDEN,
                                     view.stamps.instance_seq,
                                     (uint16_t)(view.stamps.state_seq + 1)};
    lf_sandbox_send(trial->lab.sandbox, seat->player,
                    &(lf_msg_t){LF_MSG_PLAYER_TELEPORT, .player_teleport = teleport});
    lf_sandbox_send(trial->lab.sandbox, seat->player,
                    &(lf_msg_t){LF_MSG_SET_STATE, .set_state = hide});
    lf_trial_run(trial, 10);
    assert_int_equal(LF_TRACED(seat, PORTAL, BEGIN), 0);
    assert_int_equal(seat->scene.waiting.reason, LF__WAITING__FOR__DESTINATION);

    lf_seat_say(seat, "Is anyone there?");
    lf_trial_run(trial, 0.1);
    assert_string_equal(seat->chat.text, "Is anyone there?");
    lf_seat_log_off(seat);
    lf_trial_run(trial, 3);
    assert_int_equal(seat->stage, LF_SEAT_OUT);
}

static void key_released_after_running_into_a_portal_stays_released(void **state)
{
    lf_trial_t *trial = *state;
    trial->config.streaming.delay_ns = SLOW_LOAD_NS;
    trial->config.sandbox.demo_world = true;
    lf_seat_t *seat = lf_trial_begin(trial, lf_trial_place(trial, "undercroft_steps"));
    lf_seat_keys(seat, FORWARD);
    for (int tick = 0; tick < 90 && !LF_TRACED(seat, PORTAL, DEFERRED); tick++)
        lf_trial_run(trial, TICK_SECONDS);
    assert_int_equal(seat->scene.waiting.reason, LF__WAITING__FOR__LANDBLOCK);
    assert_int_not_equal(seat->motion.forward, 0);

    lf_seat_keys(seat, 0);
    lf_trial_run(trial, 3);
    assert_at(lf_seat_here(seat), lf_trial_place(trial, "dungeon_entrance"), 0.01);
    assert_int_equal(seat->motion.forward, 0);
}

// The player runs north, and is moved 40 m east. Gives the first report made there.
static lf_report_t move_a_runner(lf_trial_t *trial, const char *command)
{
    trial->config.sandbox.faults.latency_ns = 300 * LF_MILLISECOND;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_seat_keys(seat, FORWARD);
    lf_trial_run(trial, 2);
    const lf_position_t destination = lf_plain(50, 10, 0);
    lf_seat_command(seat, command, &destination);
    lf_trial_run(trial, 0.299);
    const size_t first = seat->reports.count;
    lf_trial_run(trial, 0.002);

    float north = 10;
    for (int tick = 0; tick < 90; tick++) {
        const lf_position_t here = lf_seat_here(seat);
        assert_near(here.origin.x, 50, 0.001);
        assert_true(here.origin.y >= north && here.origin.y < north + 0.5f);
        north = here.origin.y;
        lf_trial_run(trial, TICK_SECONDS);
    }
    assert_true(north > 20);
    assert_int_equal(LF_TRACED(seat, PORTAL, BEGIN) + LF_TRACED(seat, FORCE, BEGIN), 1);
    assert_true(seat->reports.count > first + 1);
    for (size_t i = first; i < seat->reports.count; i++) {
        const lf_report_t *report = &seat->reports.items[i];
        assert_near(report->position.origin.x, 50, 0.001);
        assert_int_equal(report->teleport_stamp + report->force_stamp, 1);
    }
    lf_seat_keys(seat, 0);
    return seat->reports.items[first];
}

static void teleported_runner_moves_once_and_reports_nothing_old(void **state)
{
    assert_int_equal(move_a_runner(*state, "@teleloc").teleport_stamp, 1);
}

static void forced_runner_moves_once_and_reports_nothing_old(void **state)
{
    assert_int_equal(move_a_runner(*state, "@force").force_stamp, 1);
}

static void assert_tele_stands(lf_seat_t *seat, uint32_t land_cell)
{
    char *line = lf_format("@tele %s", lf_loc_format_map(land_cell).text);
    lf_seat_say(seat, line);
    free(line);
    lf_lab_run(seat->lab, 1);
    lf_trial_settle(seat);
    lf_pose_t pose = lf_seat_pose(seat, seat->player);
    assert_true(pose.flags & LF__POSE__FLAG__ON_WALKABLE);
    assert_true(lf_position_normalize(&pose.position));
    assert_int_equal(pose.position.cell, land_cell);
}

static void map_coordinates_lead_to_firm_ground_or_are_refused(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_position_t inn = lf_trial_place(trial, "inn_hall");
    assert_true(lf_position_normalize(&inn));
    assert_tele_stands(seat, inn.cell);
    assert_tele_stands(seat, 0xA9B50001);
    assert_tele_stands(seat, 0xA9B30040);

    lf_seat_say(seat, "@tele 103N, 0E");
    lf_trial_run(trial, 1);
    assert_contains(seat->chat.text, "That is no place: ");
    assert_int_equal(LF_TRACED(seat, PORTAL, BEGIN), 3);
}

static void destination_in_a_neighbouring_cell_is_found_and_a_missing_one_named(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const lf_position_t hall = lf_trial_place(trial, "dungeon_great_hall");
    lf_position_t destination = hall;
    destination.cell--; // the stairs that lead into it
    lf_trial_teleport(seat, destination);
    assert_at(lf_seat_here(seat), hall, 0.01);

    destination.cell = lf_cell_id(LF_DUNGEON_LANDBLOCK, 0x0999);
    lf_seat_command(seat, "@teleloc", &destination);
    lf_trial_run(trial, 1);
    assert_contains(seat->complaint.text, "0x00070999 [30.000000 -68.000000 ");
    assert_false(lf_scene_is_playing(&seat->scene));
    lf_trial_teleport(seat, lf_plain(10, 10, 0));
    assert_at(lf_seat_here(seat), lf_plain(10, 10, 0), 0.01);
}

static void landblock_that_the_files_lack_is_named_once_and_left_by_a_teleport(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_seat_command(seat, "@teleloc 0x10100001 [10 10 0]", NULL);
    lf_trial_run(trial, 20);
    assert_int_equal(seat->complaints, 1);
    assert_contains(seat->complaint.text, "client_cell_1.dat");
    assert_contains(seat->complaint.text, "0x1010FFFF");
    assert_int_equal(LF_TRACED(seat, PORTAL, REJECTED), 1);
    lf_trial_teleport(seat, lf_plain(20, 10, 0));
    assert_at(lf_seat_here(seat), lf_plain(20, 10, 0), 0.01);
}

static size_t count_shown(const lf_seat_t *seat)
{
    size_t count = 0;
    LF_MAP_EACH (const lf_scene_object_t, object, &seat->scene.objects)
        count += object->shown;
    return count;
}

static void runner_teleported_to_a_border_crosses_once_and_returns_to_the_dungeon(void **state)
{
    lf_trial_t *trial = *state;
    trial->config.streaming.delay_ns = SLOW_LOAD_NS;
    trial->config.sandbox.demo_world = true;
    const lf_position_t hall = lf_trial_place(trial, "dungeon_great_hall");
    lf_seat_t *seat = lf_trial_begin(trial, hall);
    const size_t shown = count_shown(seat);
    assert_true(shown > 2);
    lf_seat_keys(seat, FORWARD);
    lf_trial_run(trial, 0.5);
    const lf_position_t border = lf_plain(14.8f, 0.3f, 180);
    lf_seat_command(seat, "@teleloc", &border);
    lf_trial_run(trial, 0.51);

    uint16_t landblock = LF_TERRAIN_FAR_TOWN;
    int crossings = 0;
    for (int tick = 0; tick < 150; tick++) {
        const lf_position_t here = lf_seat_here(seat);
        assert_true(here.origin.z >= LF_TERRAIN_FAR_TOWN_Z);
        crossings += lf_cell_landblock(here.cell) != landblock;
        landblock = lf_cell_landblock(here.cell);
        lf_trial_run(trial, TICK_SECONDS);
    }
    assert_int_equal(crossings, 1);
    assert_int_equal(landblock, 0xC95A);
    lf_trial_hold(seat, 0, 0);

    lf_trial_teleport(seat, hall);
    assert_int_equal(lf_seat_view(seat).positions_refused, 0);
    assert_int_equal(count_shown(seat), shown);
}

// ---- Cells that the demo world lacks

// Rooms of 4 m by 4 m, in a row to the east.
static void add_corridor(lf_sites_t *sites, uint32_t first_cell, lf_vec3_t corner, int rooms)
{
    lf_interior_t corridor = {.first_cell = first_cell, .frame = {corner, LF_QUAT_IDENTITY}};
    for (int i = 0; i < rooms; i++)
        LF_ARRAY_PUSH(&corridor.rooms,
                      (lf_room_t){.low = {4 * (float)i, 0, 0}, .high = {4 * (float)i + 4, 4, 3}});
    lf_sites_add_dungeon(sites, &corridor);
    lf_interior_free(&corridor);
}

static int write_odd_world(void **folder)
{
    lf_scratch_setup(folder);
    lf_builder_t builder = {0};
    lf_sites_t sites = {.builder = &builder};
    lf_region_build(&builder);
    lf_human_build(&builder);
    add_corridor(&sites, 0x00010FFF, lf_vec3(178, -72, 0), 32);
    add_corridor(&sites, 0x10100100, lf_vec3(186, 50, 20), 2);
    add_corridor(&sites, 0x11100100, lf_vec3(-2, 50, 20), 2);
    add_corridor(&sites, 0xFEFE0100, lf_vec3(0, 0, -20), 1); // gives the map's corner its ground
    lf_sites_finish(&sites);
    lf_terrain_build(&builder);
    lf_error_t error;
    assert_ok(lf_builder_save(&builder, *folder, &error), &error);
    lf_builder_free(&builder);
    return 0;
}

static int setup_in_odd_world(void **state)
{
    const char *folder = *state;
    lf_trial_setup(state);
    lf_trial_t *trial = *state;
    lf_dat_close(trial->dat);
    lf_error_t error;
    assert_ok(lf_dat_open(folder, &trial->dat, &error), &error);
    return 0;
}

static lf_position_t facing_east(uint32_t cell, float x, float y, float floor)
{
    return (lf_position_t){cell, {x, y, floor + LF_FOOT_CLEARANCE}, lf_quat_from_heading(90)};
}

static void far_end_of_a_large_dungeon_is_reported_indoors_and_uncorrected(void **state)
{
    lf_seat_t *seat = lf_trial_begin(*state, facing_east(0x00010FFF, 180, -70, 0));
    lf_trial_hold(seat, FORWARD, 25);
    assert_int_equal(lf_seat_view(seat).position.cell, 0x0001101E);
    assert_true(seat->reports.count >= 32);
    LF_ARRAY_EACH (const lf_report_t, report, &seat->reports) {
        const float middle = 180 + 4 * (float)(report->position.cell - 0x00010FFF);
        assert_near(report->position.origin.x, middle, 2.01);
        assert_near(report->position.origin.y, -70, 0.01);
    }
    assert_int_equal(lf_seat_view(seat).positions_refused, 0);
    assert_int_equal(seat->installed.count, 1);
}

static void rooms_across_a_border_keep_their_own_origins_with_no_leap(void **state)
{
    const lf_position_t east = facing_east(0x11100100, 0.4f, 52, 20);
    const lf_position_t west = facing_east(0x10100101, 191.5f, 52, 20);
    lf_seat_t *seat = lf_trial_begin(*state, east);
    for (int i = 0; i < 4; i++) {
        const lf_position_t *destination = i % 2 ? &east : &west;
        const lf_position_t before = lf_seat_here(seat);
        lf_seat_command(seat, i < 2 ? "@force" : "@teleloc", destination);
        lf_trial_settle(seat);
        const lf_scene_object_t *player = lf_scene_player(&seat->scene);
        assert_at(lf_scene_position_at(player, 0), *destination, 0.01);
        assert_near(lf_position_distance(&before, &player->pose.position), 0.9, 0.01);
        assert_at(seat->reports.items[seat->reports.count - 1].position, *destination, 0.01);
    }
    assert_int_equal(lf_seat_view(seat).positions_refused, 0);
}

static void last_cell_of_the_map_can_be_stood_in(void **state)
{
    assert_tele_stands(lf_trial_begin(*state, lf_plain(10, 10, 0)), 0xFEFE0040);
}

#define odd_world_test(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, setup_in_odd_world, lf_trial_teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_trial_test(two_hundred_hasty_teleports_and_a_relog_all_arrive),
        lf_scratch_test(script_starts_in_the_right_cell_despite_slow_loads),
        lf_trial_test(recall_without_a_destination_leaves_chat_and_log_off_working),
        lf_trial_test(key_released_after_running_into_a_portal_stays_released),
        lf_trial_test(teleported_runner_moves_once_and_reports_nothing_old),
        lf_trial_test(forced_runner_moves_once_and_reports_nothing_old),
        lf_trial_test(map_coordinates_lead_to_firm_ground_or_are_refused),
        lf_trial_test(destination_in_a_neighbouring_cell_is_found_and_a_missing_one_named),
        lf_trial_test(landblock_that_the_files_lack_is_named_once_and_left_by_a_teleport),
        lf_trial_test(runner_teleported_to_a_border_crosses_once_and_returns_to_the_dungeon),
    };
    const struct CMUnitTest odd_world_tests[] = {
        odd_world_test(far_end_of_a_large_dungeon_is_reported_indoors_and_uncorrected),
        odd_world_test(rooms_across_a_border_keep_their_own_origins_with_no_leap),
        odd_world_test(last_cell_of_the_map_can_be_stood_in),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return failures + cmocka_run_group_tests(odd_world_tests, write_odd_world, lf_scratch_teardown);
}
