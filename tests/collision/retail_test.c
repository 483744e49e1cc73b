// Where the retail client differs from ACE, so that ACE's cases cannot be the judge.
#include "collision/move/transition.h"
#include "field.h"

static lf_move_report_t move(lf_body_t *body, float x, float y, float z)
{
    lf_move_report_t report = {0};
    lf_body_move(body, lf_vec3(x, y, z), &report);
    return report;
}

static void objects_are_tested_oldest_first(void **state)
{
    lf_body_t *older =
        lf_field_object(*state, BARREL, LF_STATE_ETHEREAL, lf_at(0xA9B40025, 101, 100, 94));
    lf_body_t *newer =
        lf_field_object(*state, BARREL, LF_STATE_ETHEREAL, lf_at(0xA9B40025, 101, 100, 94));
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40025, 100, 100, 94));
    const lf_move_report_t report = move(player, 0.4f, 0, 0);
    assert_int_equal(report.touched_count, 2);
    assert_ptr_equal(report.touched[0], older);
    assert_ptr_equal(report.touched[1], newer);
}

static void a_sweep_leaves_no_cell_behind_in_its_list(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B4001D, 90, 100, 94));
    move(player, 12, 0, 0);
    assert_cells(player, 0xA9B40025);
}

// The pit is 3.2 m square and begins at y -41.6.
static void a_step_over_a_precipice_keeps_its_part_along_the_edge(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0x00070108, 30, -41.5f, 0.005f));
    move(player, 0.3f, 0.3f, 0);
    assert_vec3_near(player->position.origin, 30.3f, -41.5f, 0.005f, 0.001);
    assert_true(player->on_walkable);
}

static void a_walker_is_turned_along_the_top_of_a_cliff(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA8B50015, 71.9f, 108, 130));
    move(player, 0.3f, 0.3f, 0);
    assert_vec3_near(player->position.origin, 71.9f, 108.3f, 130.005f, 0.001);
    assert_true(player->on_walkable);
}

static void a_walker_is_turned_along_the_foot_of_a_cliff(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA8B50025, 97, 104, 94));
    lf_walk(player, -3, 3, 60);
    assert_near(player->position.origin.x, 96, 0.15);
    assert_true(player->position.origin.y > 107);
    assert_true(player->on_walkable);
}

static void a_mover_that_may_leave_edges_is_lifted_out_of_a_steep_slope(void **state)
{
    lf_body_t *body = lf_field_player(*state, lf_at(0xA8B50025, 96.1f, 108, 94));
    lf_body_set_state(body, LF_STATE_GRAVITY);
    assert_true(move(body, -0.4f, 0, 0).left_ground);
    const lf_terrain_t *terrain = lf_landblock_terrain(lf_world_landblock(body->world, 0xA8B5));
    const lf_vec3_t *origin = &body->position.origin;
    assert_true(origin->z < lf_terrain_height_at(terrain, origin->x, origin->y) - 0.3f);

    move(body, 0, 0, -0.01f);
    assert_near(origin->z, lf_terrain_height_at(terrain, origin->x, origin->y), 0.01);
}

// The normal of this ramp leans, so its level part is shorter than 1.
static void a_sliding_normal_takes_out_all_of_the_next_step_against_it(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B4000B, 41.6f, 55.7f, 94));
    move(player, 0.6f, 0.6f, 0);
    assert_true(player->sliding);
    assert_vec3_near(player->slide_normal, 0, -1, 0, 0.001);
}

// In ACE each of these attempts would leave "hit the environment" behind, and so collide.
static void a_failed_search_forgets_what_its_attempts_hit(void **state)
{
    lf_field_install(*state, TOWN);
    lf_body_t *body = lf_field_body(*state, HUMAN, WALKER, 1);
    const lf_position_t sunken = lf_at(0xA9B40109, 63.777f, 134.706f, 93.999f);
    const lf_place_result_t sliding = lf_body_place(body, &sunken, SLIDE);
    const lf_place_result_t fixed = lf_body_place(body, &sunken, LF_PLACE_PLACEMENT);
    assert_int_equal(sliding.outcome, LF_PLACE_NO_ROOM);
    assert_false(sliding.collided);
    assert_int_equal(fixed.outcome, LF_PLACE_NO_ROOM);
    assert_true(fixed.collided);
}

static void the_contact_plane_on_a_scaled_part_is_its_true_plane(void **state)
{
    lf_body_set_scale(lf_field_object(*state, CRATE, 0, lf_at(0xA9B40025, 100, 100, 94)), 2.5f);
    const lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40025, 100, 100, 96.6f));
    assert_near(player->position.origin.z, 96.505, 0.001);
    assert_near(lf_plane_distance(&player->contact.plane, lf_vec3(100, 100, 96.5f)), 0, 0.001);
}

static float sled_speed_after_a_second(lf_field_t *field, lf_position_t start, lf_vec3_t velocity)
{
    lf_body_t *sled = lf_field_player(field, start);
    lf_body_set_state(sled, WALKER | LF_STATE_SLEDDING);
    sled->velocity = velocity;
    lf_walk(sled, 0, 0, 30);
    assert_true(sled->on_walkable);
    return hypotf(sled->velocity.x, sled->velocity.y);
}

static void a_sled_gains_speed_down_a_slope_and_stops_on_the_level(void **state)
{
    const lf_position_t slope = lf_at(0xA7B50031, 156, 20, 0);
    assert_true(sled_speed_after_a_second(*state, slope, lf_vec3(0, -3, -2.5f)) > 5);
    const lf_position_t square = lf_at(0xA9B40025, 100, 100, 94);
    assert_near(sled_speed_after_a_second(*state, square, lf_vec3(0, 3, 0)), 0, 0.001);
}

enum {
    PLAYER_ID = 0x50000001,
    MONARCH = 0x50000099,
};

static uint32_t restriction_of(const lf_world_t *world, uint32_t cell)
{
    const lf_cell_t *found = lf_world_cell(world, cell);
    assert_non_null(found);
    assert_int_not_equal(found->restriction, 0);
    return found->restriction;
}

static void a_barrier_admits_its_owner_guests_and_allegiance(void **state)
{
    const uint32_t guests[] = {7, PLAYER_ID};
    const struct {
        lf_barrier_t barrier;
        bool admits;
    } houses[] = {
        {{.owner = 1}, false},
        {{.owner = 1, .monarch = 2, .guests = guests, .guest_count = 1}, false},
        {{.owner = 0}, true},
        {{.owner = 1, .open = true}, true},
        {{.owner = PLAYER_ID}, true},
        {{.owner = 1, .guests = guests, .guest_count = 2}, true},
        {{.owner = 1, .monarch = MONARCH}, true},
    };
    lf_body_t *player = lf_field_player(*state, lf_at(0xCA5C001B, 74, 58, 12));
    player->id = PLAYER_ID;
    player->monarch = MONARCH;
    const lf_position_t outside = player->position;
    const uint32_t house = restriction_of(player->world, 0xCA5C0013);
    for (size_t i = 0; i < LF_COUNT(houses); i++) {
        lf_world_set_barrier(player->world, house, &houses[i].barrier);
        assert_int_equal(lf_place_at(player, outside, SLIDE), LF_PLACE_COMMITTED);
        assert_int_equal(lf_walk_to(player, 69, 58), houses[i].admits);
    }
}

static void a_barrier_of_an_unknown_house_stops_players_at_every_step(void **state)
{
    lf_field_install(*state, 0xCA5C);
    lf_body_t *body = lf_field_body(*state, HUMAN, WALKER, 1);
    assert_int_equal(lf_place_at(body, lf_at(0xCA5C0013, 69, 58, 12), SLIDE), LF_PLACE_COMMITTED);
    assert_true(lf_walk_to(body, 69, 56));

    body->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER;
    const uint32_t house = restriction_of(body->world, 0xCA5C0013);
    lf_world_set_barrier(body->world, house, &(lf_barrier_t){.open = true});
    assert_true(lf_walk_to(body, 69, 58));
    lf_world_set_barrier(body->world, house, NULL);
    assert_false(lf_walk_to(body, 69, 56));
}

static void parts_are_registered_across_a_landblock_border(void **state)
{
    lf_field_install(*state, 0xAAB4);
    const lf_body_t *crate = lf_field_object(*state, CRATE, 0, lf_at(0xA9B4003C, 191.8f, 84, 94));
    assert_cells(crate, 0xA9B4003C, 0xAAB40004);
}

static void a_walker_squeezed_from_straight_above_stays(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40025, 100, 100, 94));
    lf_field_object(*state, ROCK, 0, lf_at(0xA9B40025, 100, 100, 96.4f));
    move(player, 0.2f, 0, 0);
    assert_vec3_near(player->position.origin, 100, 100, 94.005f, 0.001);
}

// In ACE, any sphere in the cell spoils the landing of a mover that has no head.
static void a_ball_lands_unhindered_by_a_sphere_that_it_does_not_touch(void **state)
{
    lf_field_object(*state, CRATE, 0, lf_at(0xA9B40025, 100, 100, 94));
    lf_field_object(*state, ROCK, 0, lf_at(0xA9B40025, 105, 100, 94));
    lf_body_t *ball = lf_field_body(*state, ROCK, 0, 0.2f);
    assert_int_equal(lf_place_at(ball, lf_at(0xA9B40025, 100, 100, 95.3f), SLIDE),
                     LF_PLACE_COMMITTED);
    move(ball, 0, 0, -0.2f);
    assert_vec3_near(ball->position.origin, 100, 100, 95.148f, 0.001);
    assert_true(ball->on_walkable);
}

static void the_probe_for_support_leaves_the_backup_alone(void **state)
{
    const lf_body_t *player = lf_field_player(*state, lf_at(0x00070108, 30, -42, 0.005f));
    lf_transition_t transition;
    assert_true(lf_transition_sweep(&transition, player, lf_vec3(0, 0, 0), LF_QUAT_IDENTITY));

    // The foot's rim catches the pit's edge, but the probe finds nothing under its centre.
    transition.trial.origin = lf_vec3(30, -41.3f, 0.2f);
    assert_false(lf_trial_descend(&transition, 0.6f, LF_WALKABLE_Z));
    assert_non_null(transition.floor.polygon);
    assert_vec3_near(transition.saved.origin, 30, -41.3f, 0.2f, 0);
}

static void a_wedged_body_is_given_a_floor_and_stays_wedged(void **state)
{
    lf_field_object(*state, ROCK, 0, lf_at(0xA9B40025, 100, 100, 102));
    lf_body_t *body = lf_field_object(*state, HUMAN, WALKER, lf_at(0xA9B40025, 100, 100, 100));
    lf_walk(body, 0, 0, 10);
    assert_vec3_near(body->position.origin, 100, 100, 100, 0);
    assert_true(body->on_walkable);
    assert_true(lf_body_at_rest(body));
    assert_int_equal(body->stall, 3);
}

static void pitch_scenes(lf_builder_t *builder, lf_quat_t pitch)
{
    const size_t first_rotation = 24, object_bytes = 76;
    for (uint32_t id = 0x12000001; lf_builder_has_portal(builder, id); id++) {
        lf_writer_t *scene = lf_map_get(&builder->portal, id);
        for (size_t at = first_rotation; at < scene->size; at += object_bytes)
            memcpy(scene->bytes + at, &pitch, sizeof pitch);
    }
}

static void scenery_keeps_its_pitch_whichever_way_it_faces(void **state)
{
    const float pitch = lf_radians(2.2f);
    lf_builder_t builder = {0};
    lf_field_copy_records(*state, &builder);
    pitch_scenes(&builder, lf_quat_from_turn(lf_vec3(pitch, 0, 0)));
    lf_field_switch(*state, &builder);

    size_t turned = 0;
    const lf_scenery_t *scenery = lf_landblock_scenery(lf_field_install(*state, 0xABB5));
    LF_ARRAY_EACH (const lf_scenery_object_t, object, scenery) {
        const lf_quat_t rotation = object->position.rotation;
        assert_near(lf_quat_rotate(rotation, lf_vec3(0, 1, 0)).z, sinf(pitch), 1e-5);
        assert_near(lf_quat_rotate(rotation, lf_vec3(1, 0, 0)).z, 0, 1e-5);
        turned += fabsf(lf_heading_turn(0, lf_quat_heading(rotation))) > 45;
    }
    assert_true(turned > 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_field_test(objects_are_tested_oldest_first),
        lf_field_test(a_sweep_leaves_no_cell_behind_in_its_list),
        lf_field_test(a_step_over_a_precipice_keeps_its_part_along_the_edge),
        lf_field_test(a_walker_is_turned_along_the_top_of_a_cliff),
        lf_field_test(a_walker_is_turned_along_the_foot_of_a_cliff),
        lf_field_test(a_mover_that_may_leave_edges_is_lifted_out_of_a_steep_slope),
        lf_field_test(a_sliding_normal_takes_out_all_of_the_next_step_against_it),
        lf_field_test(a_failed_search_forgets_what_its_attempts_hit),
        lf_field_test(the_contact_plane_on_a_scaled_part_is_its_true_plane),
        lf_field_test(a_sled_gains_speed_down_a_slope_and_stops_on_the_level),
        lf_field_test(a_barrier_admits_its_owner_guests_and_allegiance),
        lf_field_test(a_barrier_of_an_unknown_house_stops_players_at_every_step),
        lf_field_test(parts_are_registered_across_a_landblock_border),
        lf_field_test(a_walker_squeezed_from_straight_above_stays),
        lf_field_test(a_ball_lands_unhindered_by_a_sphere_that_it_does_not_touch),
        lf_field_test(the_probe_for_support_leaves_the_backup_alone),
        lf_field_test(a_wedged_body_is_given_a_floor_and_stays_wedged),
        lf_field_test(scenery_keeps_its_pitch_whichever_way_it_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
