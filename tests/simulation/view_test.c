// Client and sandbox each work out what is in view. The view checker has them agree.
#include "trial.h"

enum {
    SEEDS = 6,
    MOVES = 14,
};

// The first two are out of each other's view, and the third sees both. Then come a room that is
// seen from outside, and open ground.
static const char *const haunts[] = {"dungeon_storeroom",  "dungeon_library", "dungeon_guardroom",
                                     "cooper_cellar_foot", "market",          "far_town"};

// Beside the place, so that it stops nobody from standing there.
static uint32_t hang_door(lf_trial_t *trial, lf_seat_t *seat, lf_position_t position)
{
    position.origin.x += 1;
    position.rotation = lf_quat_from_heading(90);
    lf_seat_command(seat, "@door", &position);
    lf_trial_run(trial, 0.1);
    uint32_t newest = 0;
    lf_sandbox_view_t view;
    for (uint32_t cursor = 0; lf_sandbox_view_next(trial->lab.sandbox, &cursor, &view);) {
        if (strcmp(view.name, "Door") == 0)
            newest = LF_MAX(newest, view.id);
    }
    return newest;
}

static void what_is_deleted_some_rooms_away_is_gone_on_return(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t store = lf_trial_place(trial, "dungeon_storeroom");
    lf_seat_t *seat = lf_trial_begin(trial, store);
    const uint32_t kept = hang_door(trial, seat, store), deleted = hang_door(trial, seat, store);
    lf_trial_teleport(seat, lf_trial_place(trial, "dungeon_library"));
    lf_trial_run(trial, 24);
    assert_non_null(lf_scene_find(&seat->scene, kept));
    lf_trial_run(trial, 7);
    assert_null(lf_scene_find(&seat->scene, kept));

    lf_lab_delete(&trial->lab, deleted);
    lf_trial_teleport(seat, store);
    assert_true(lf_seat_shows(seat, kept));
    assert_null(lf_scene_find(&seat->scene, deleted));
}

// The player is back after 20 s, and hears of that only after `delay` has begun and ended.
static void return_in_time_and_hear_of_it_late(lf_trial_t *trial, void (*delay)(lf_lab_t *, bool))
{
    const lf_position_t home = lf_plain(10, 10, 0), market = lf_trial_place(trial, "market");
    lf_seat_t *seat = lf_trial_begin(trial, home);
    const uint32_t door = hang_door(trial, seat, home);
    lf_trial_run(trial, 3);
    lf_seat_command(seat, "@teleloc", &market);
    lf_trial_run(trial, 20);
    delay(&trial->lab, true);
    lf_seat_command(seat, "@teleloc", &home);
    lf_trial_run(trial, 20);
    delay(&trial->lab, false);
    lf_trial_run(trial, 8);
    assert_true(lf_seat_shows(seat, door));
}

static void cut_link(lf_lab_t *lab, bool begins)
{
    lf_lab_set_faults(lab, (lf_udp_faults_t){.loss = begins});
}

static void stall_placement(lf_lab_t *lab, bool begins)
{
    lf_lab_stall(lab, begins ? lab->pipeline.shards[0].placement : NULL);
}

static void an_outage_drops_nothing_that_the_server_remembers(void **state)
{
    return_in_time_and_hear_of_it_late(*state, cut_link);
}

static void a_stall_drops_nothing_that_the_server_remembers(void **state)
{
    return_in_time_and_hear_of_it_late(*state, stall_placement);
}

static void player_who_goes_some_rooms_away_and_logs_off_leaves_no_ghost(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_trial_place(trial, "dungeon_storeroom"));
    lf_seat_t *other = seat + 1;
    lf_trial_enter(other);
    assert_true(lf_seat_shows(seat, other->player));
    lf_trial_teleport(other, lf_trial_place(trial, "dungeon_library"));
    lf_trial_run(trial, 31);
    lf_seat_log_off(other);
    lf_trial_run(trial, 8);
    assert_null(lf_scene_find(&seat->scene, other->player));
}

// The server holds its creates back for a second after a teleport, and sends this one all the same.
static void what_is_deleted_just_after_an_arrival_leaves_no_ghost(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t home = lf_plain(10, 10, 0);
    lf_seat_t *seat = lf_trial_begin(trial, home);
    const uint32_t kept = hang_door(trial, seat, home), deleted = hang_door(trial, seat, home);
    lf_trial_teleport(seat, lf_trial_place(trial, "market"));
    lf_trial_run(trial, 35);

    lf_seat_command(seat, "@teleloc", &home);
    lf_trial_run(trial, 0.5);
    assert_null(lf_scene_find(&seat->scene, kept));
    lf_lab_delete(&trial->lab, deleted);
    lf_trial_run(trial, 2);
    assert_true(lf_seat_shows(seat, kept));
    assert_null(lf_scene_find(&seat->scene, deleted));
}

// The server has forgotten the door after 25 s, and holds its create back. The client still has it.
static void what_is_deleted_just_after_a_late_return_leaves_no_ghost(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t home = lf_plain(10, 10, 0), market = lf_trial_place(trial, "market");
    lf_seat_t *seat = lf_trial_begin(trial, home);
    const uint32_t door = hang_door(trial, seat, home);
    lf_seat_command(seat, "@teleloc", &market);
    lf_trial_run(trial, 26);

    lf_seat_command(seat, "@teleloc", &home);
    lf_trial_run(trial, 0.5);
    assert_non_null(lf_scene_find(&seat->scene, door));
    lf_lab_delete(&trial->lab, door);
    lf_trial_run(trial, 2);
    assert_null(lf_scene_find(&seat->scene, door));
}

// Its cell is a room, but its origin is just over the landblock's border. A teleport that is
// refused releases the neighbouring landblock, and keeps the room's.
static void object_that_needs_the_next_landblock_is_shown_again_on_return(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t room = {0xA9B40102, {63.25f, 1.9f, 94.155f}, lf_quat_from_heading(172)};
    lf_seat_t *seat = lf_trial_begin(trial, room);
    lf_seat_command(seat, "@create 130", NULL); // 2 m ahead
    lf_trial_run(trial, 0.5);
    lf_sandbox_view_t shirt;
    assert_true(lf_sandbox_view_named(trial->lab.sandbox, "Shirt", &shirt));
    assert_true(lf_cell_is_indoors(shirt.position.cell) && shirt.position.origin.y < 0);
    assert_true(lf_seat_shows(seat, shirt.id));
    lf_seat_command(seat, "@teleloc 0x10100001 [10 10 0]", NULL);
    lf_trial_run(trial, 1);
    assert_false(lf_seat_shows(seat, shirt.id));
    lf_trial_teleport(seat, room);
    assert_true(lf_seat_shows(seat, shirt.id));
}

static void nothing_is_forgotten_from_a_cell_that_the_files_lack(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t home = lf_plain(10, 10, 0);
    lf_seat_t *seat = lf_trial_begin(trial, home);
    const uint32_t door = hang_door(trial, seat, home);
    static const char *const commands[] = {"@teleloc 0x00070999 [30 -68 0]",
                                           "@teleloc 0xC95B0999 [30 68 0]"};
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        lf_seat_command(seat, commands[i], NULL);
        lf_trial_run(trial, 40);
        assert_true(lf_sandbox_sees(trial->lab.sandbox, seat->player, door));
        lf_trial_teleport(seat, home);
        assert_true(lf_seat_shows(seat, door));
    }
}

// The door's create is held back for a second, and so comes when the player is already there.
static void nor_is_what_was_created_in_such_a_cell(void **state)
{
    lf_trial_t *trial = *state;
    const lf_position_t home = lf_plain(10, 10, 0), market = lf_trial_place(trial, "market");
    lf_seat_t *seat = lf_trial_begin(trial, market);
    const uint32_t door = hang_door(trial, seat, home);
    assert_null(lf_scene_find(&seat->scene, door));
    lf_seat_command(seat, "@teleloc", &home);
    lf_trial_run(trial, 0.5);
    lf_seat_command(seat, "@teleloc 0x00070999 [30 -68 0]", NULL);
    lf_trial_run(trial, 40);
    lf_trial_teleport(seat, home);
    assert_true(lf_seat_shows(seat, door));
}

// Stays are short, long, or close to the server's 25 s and our 30.
static double draw_stay(lf_random_t *random)
{
    static const float bounds[][2] = {{0, 3}, {8, 14}, {22, 32}, {22, 32}};
    const float *range = bounds[lf_random_below(random, LF_COUNT(bounds))];
    return lf_random_between(random, range[0], range[1]);
}

static uint32_t draw_haunt(lf_random_t *random)
{
    return lf_random_below(random, lf_random_chance(random, 0.5) ? 2 : LF_COUNT(haunts));
}

static void roam(lf_trial_t *trial, lf_random_t *random)
{
    lf_seat_t *seats = lf_trial_begin(trial, lf_trial_place(trial, haunts[0]));
    lf_trial_enter(seats + 1);
    uint32_t doors[LF_COUNT(haunts)];
    for (size_t i = 0; i < LF_COUNT(haunts); i++)
        doors[i] = hang_door(trial, seats, lf_trial_place(trial, haunts[i]));

    for (int move = 0; move < MOVES; move++) {
        lf_seat_t *seat = seats + lf_random_below(random, 2);
        const uint32_t to = draw_haunt(random);
        lf_trial_teleport(seat, lf_trial_place(trial, haunts[to]));
        lf_trial_run(trial, draw_stay(random));

        const uint32_t renewed = draw_haunt(random);
        lf_lab_delete(&trial->lab, doors[renewed]);
        doors[renewed] = hang_door(trial, seat, lf_trial_place(trial, haunts[renewed]));
    }
}

static void roaming_players_keep_no_ghost_and_miss_nothing(void **state)
{
    const uint64_t first = ((lf_trial_t *)*state)->config.seed;
    for (uint64_t seed = first; seed < first + SEEDS; seed++) {
        if (seed != first) {
            lf_trial_teardown(state);
            lf_trial_setup(state);
        }
        print_message("seed %d\n", (int)seed);
        lf_trial_t *trial = *state;
        trial->config.seed = seed;
        trial->config.streaming.delay_ns = seed % 2 ? 0 : 1500 * LF_MILLISECOND;
        trial->config.sandbox.faults =
            (lf_udp_faults_t){.loss = seed % 3 ? 0 : 0.05, .latency_ns = 40 * LF_MILLISECOND};
        roam(trial, &(lf_random_t){seed});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_trial_test(what_is_deleted_some_rooms_away_is_gone_on_return),
        lf_trial_test(an_outage_drops_nothing_that_the_server_remembers),
        lf_trial_test(a_stall_drops_nothing_that_the_server_remembers),
        lf_trial_test(player_who_goes_some_rooms_away_and_logs_off_leaves_no_ghost),
        lf_trial_test(what_is_deleted_just_after_an_arrival_leaves_no_ghost),
        lf_trial_test(what_is_deleted_just_after_a_late_return_leaves_no_ghost),
        lf_trial_test(object_that_needs_the_next_landblock_is_shown_again_on_return),
        lf_trial_test(nothing_is_forgotten_from_a_cell_that_the_files_lack),
        lf_trial_test(nor_is_what_was_created_in_such_a_cell),
        lf_trial_test(roaming_players_keep_no_ghost_and_miss_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
