// Placing and moving bodies, in what ACE's cases leave out.
#include "collision/camera.h"
#include "field.h"

#define SQUARE lf_at(0xA9B40025, 100, 100, 94.005f)

// ---- Placing ----

static void a_failed_placement_says_why_and_changes_nothing(void **state)
{
    lf_body_t *player = lf_field_player(*state, SQUARE);
    lf_field_install(*state, DUNGEON);
    lf_world_mark_absent(player->world, 0xA5B4);
    player->velocity = lf_vec3(1, 2, 0);
    const struct {
        lf_position_t position;
        lf_place_outcome_t outcome;
        uint16_t landblock;
    } failures[] = {
        {lf_at(0xC95B0001, 10, 10, 12), LF_PLACE_NOT_LOADED, FAR_TOWN},
        {lf_at(0xC95B0100, 80, 35, 12.3f), LF_PLACE_NOT_LOADED, FAR_TOWN},
        {lf_at(0xA9B40039, 200, 10, 94), LF_PLACE_NOT_LOADED, 0xAAB4},
        {lf_at(0xA9B40100, 200, 10, 94), LF_PLACE_NOT_LOADED, 0xAAB4},
        {lf_at(0xA5B40001, 10, 10, 94), LF_PLACE_NO_SUCH_CELL, 0},
        {lf_at(0xA9B40999, 10, 10, 94), LF_PLACE_NO_SUCH_CELL, 0},
        {lf_at(0xA9B40041, 10, 10, 94), LF_PLACE_NO_SUCH_CELL, 0},
        {lf_at(0x00000001, -1, 10, 6), LF_PLACE_NO_SUCH_CELL, 0},
        {lf_at(0xA9B40001, NAN, 10, 94), LF_PLACE_NO_SUCH_CELL, 0},
        {lf_at(0x00070100, 70, -90, 0), LF_PLACE_NO_ROOM, 0},
        {lf_at(0x00070100, 1e30f, -1e30f, 0), LF_PLACE_NO_ROOM, 0},
    };
    for (size_t i = 0; i < LF_COUNT(failures); i++) {
        const lf_place_result_t result = lf_body_place(player, &failures[i].position, SLIDE);
        assert_int_equal(result.outcome, failures[i].outcome);
        assert_int_equal(result.landblock, failures[i].landblock);
        assert_vec3_near(player->position.origin, 100, 100, 94.005f, 0.001);
        assert_vec3_near(player->velocity, 1, 2, 0, 0);
        assert_true(player->on_walkable);
        assert_cells(player, 0xA9B40025);
    }

    lf_field_install(*state, FAR_TOWN);
    assert_int_equal(lf_place_at(player, failures[0].position, SLIDE), LF_PLACE_COMMITTED);
    assert_vec3_near(player->velocity, 1, 2, 0, 0);
}

static void only_the_first_bodies_of_a_crowded_cell_are_met(void **state)
{
    const lf_position_t aside = lf_at(0xA9B40025, 104, 100, 94.005f);
    lf_body_t *player = lf_field_body(*state, HUMAN, WALKER, 1);
    lf_body_t *first = lf_field_object(*state, BARREL, 0, aside);
    for (int i = 1; i < LF_MAX_BODIES_MET; i++)
        lf_field_object(*state, BARREL, 0, aside);
    lf_field_object(*state, BARREL, 0, SQUARE);
    assert_int_equal(lf_place_at(player, SQUARE, LF_PLACE_PLACEMENT), LF_PLACE_COMMITTED);

    lf_body_leave_world(first);
    assert_int_equal(lf_place_at(player, SQUARE, LF_PLACE_PLACEMENT), LF_PLACE_NO_ROOM);
}

static void a_body_is_put_where_no_search_could_place_it(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0x00070100, 70, -60, 0.005f));
    const lf_position_t rock = lf_at(0x00070100, 70, -90, 0);
    assert_int_equal(lf_body_put(player, &rock).outcome, LF_PLACE_COMMITTED);
    assert_vec3_near(player->position.origin, 70, -90, 0, 0);
    assert_false(player->contact.valid);
    lf_walk(player, 0, 0, 30);
    assert_vec3_near(player->position.origin, 70, -90, 0, 0);
}

static void a_body_that_leaves_the_world_stops_blocking_and_can_resume(void **state)
{
    lf_body_t *other = lf_field_player(*state, lf_at(0xA9B40025, 102, 100, 94));
    other->traits = LF_TRAIT_CREATURE;
    lf_body_t *player = lf_field_player(*state, SQUARE);
    const lf_position_t left_at = other->position;
    lf_body_leave_world(other);
    assert_false(lf_body_in_world(other));
    assert_true(lf_walk_to(player, 104, 100));

    assert_true(lf_body_resume(other, &left_at));
    assert_true(other->on_walkable);
    assert_false(lf_walk_to(player, 102, 100));
}

static void odd_scales_and_velocities_do_no_harm(void **state)
{
    const float numbers[] = {0, -1, 1e-30f, 1e30f, INFINITY, NAN};
    lf_field_object(*state, CRATE, 0, SQUARE);
    for (size_t i = 0; i < LF_COUNT(numbers); i++) {
        lf_body_t *body = lf_field_body(*state, i % 2 ? HUMAN : DOOR, WALKER, numbers[i]);
        lf_place_at(body, SQUARE, SLIDE);
        lf_body_set_scale(body, 1);
        assert_int_equal(lf_place_at(body, lf_at(0xA9B40025, 110, 110, 99), SLIDE),
                         LF_PLACE_COMMITTED);
        body->velocity = body->spin = lf_vec3(numbers[i], 0, 0);
        lf_walk(body, numbers[i], 0, 60);
        assert_true(lf_position_is_valid(&body->position));
        lf_body_leave_world(body);
    }
}

// ---- Borders ----

static void a_step_off_the_map_is_refused(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0x00000001, 0.3f, 5, 0));
    lf_walk(player, -12, 0, 30);
    assert_int_equal(player->position.cell, 0x00000001);
    assert_near(player->position.origin.x, 0.3, 0.001);
    assert_true(player->on_walkable);

    player = lf_field_player(*state, lf_at(0xFEFE0040, 191.7f, 180, 0));
    lf_walk(player, 12, 0, 30);
    assert_int_equal(player->position.cell, 0xFEFE0040);
    assert_near(player->position.origin.x, 191.7, 0.001);
    assert_true(player->on_walkable);
}

static void assert_on_far_town_ground(const lf_body_t *body)
{
    const lf_vec3_t origin = body->position.origin;
    assert_true(origin.x >= 0 && origin.x < 192 && origin.y >= 0 && origin.y < 192);
    assert_near(origin.z, 12.005, 0.001);
    assert_true(body->on_walkable);
}

static void check_border(lf_field_t *field, lf_position_t start, lf_vec3_t velocity,
                         uint16_t beyond)
{
    lf_body_t *player = lf_field_player(field, start);
    player->velocity = velocity;
    bool refused = false;
    for (int i = 0; i < 40; i++) {
        refused |= lf_tick(player, 0, 0).refused;
        assert_int_equal(lf_cell_landblock(player->position.cell), FAR_TOWN);
        assert_on_far_town_ground(player);
    }
    assert_true(refused);

    lf_field_install(field, beyond);
    uint16_t landblock = FAR_TOWN;
    int crossings = 0;
    for (int i = 0; i < 40; i++) {
        lf_tick(player, velocity.x / 3, velocity.y / 3);
        crossings += lf_cell_landblock(player->position.cell) != landblock;
        landblock = lf_cell_landblock(player->position.cell);
        assert_on_far_town_ground(player);
    }
    assert_int_equal(crossings, 1);
    assert_int_equal(landblock, beyond);
}

static void an_unloaded_landblock_to_the_south_is_a_wall_until_it_loads(void **state)
{
    check_border(*state, lf_at(0xC95B0001, 14.8f, 0.3f, 12), lf_vec3(3.637f, -11.276f, 0), 0xC95A);
}

static void an_unloaded_landblock_to_the_east_is_a_wall_until_it_loads(void **state)
{
    check_border(*state, lf_at(0xC95B0039, 191.7f, 14.8f, 12), lf_vec3(11.276f, 3.637f, 0), 0xCA5B);
}

static void an_origin_a_hair_over_a_border_stays_in_its_landblock(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xC95B0001, 14.8f, 0.1f, 12));
    lf_move_report_t report;
    lf_body_move(player, lf_vec3(0, -0.1001f, 0), &report);
    assert_int_equal(player->position.cell, 0xC95B0001);
    assert_on_far_town_ground(player);
}

// The ground rises 2 m a cell northward, through z 12 at the far town's southern border.
static void slope_far_town(lf_builder_t *builder)
{
    const size_t heights_at = 8 + 2 * LF_TERRAIN_VERTICES;
    lf_writer_t *north = lf_map_get(&builder->cell, 0xC95BFFFF);
    lf_writer_t *south = lf_map_get(&builder->cell, 0xC95AFFFF);
    for (int vertex = 0; vertex < LF_TERRAIN_VERTICES; vertex++) {
        const int y = vertex % LF_TERRAIN_SIDE;
        north->bytes[heights_at + vertex] = (uint8_t)(6 + y);
        south->bytes[heights_at + vertex] = (uint8_t)LF_MAX(y - 2, 0);
    }
}

static void contact_holds_down_a_slope_across_a_border(void **state)
{
    lf_builder_t builder = {0};
    lf_field_copy_records(*state, &builder);
    slope_far_town(&builder);
    lf_field_switch(*state, &builder);
    lf_field_install(*state, 0xC95A);
    lf_body_t *player = lf_field_player(*state, lf_at(0xC95B0001, 14.8f, 1, 12));

    const lf_contact_t north = player->contact;
    assert_int_equal(north.cell, 0xC95B0001);
    const lf_vec3_t south = lf_vec3(14.8f, 191.9f, 12 - 0.1f / 12);
    const lf_vec3_t carried = lf_vec3_sub(south, lf_cell_offset(0xC95A0008, north.cell));
    assert_near(lf_plane_distance(&north.plane, carried), 0, 0.001);

    for (int i = 0; i < 20; i++) {
        lf_tick(player, 0, -4);
        const lf_position_t *position = &player->position;
        const float y = position->origin.y + lf_cell_offset(north.cell, position->cell).y;
        assert_true(player->on_walkable);
        assert_int_equal(player->contact.cell, position->cell);
        assert_near(position->origin.z, 12.005f + y / 12, 0.003);
    }
    assert_int_equal(player->position.cell, 0xC95A0008);
}

static void a_walk_is_the_same_on_equal_ground_anywhere(void **state)
{
    lf_builder_t builder = {0};
    lf_writer_t *copy = lf_builder_cell(&builder, 0x1020FFFF);
    lf_field_copy_records(*state, &builder);
    const lf_writer_t *original = lf_map_get(&builder.cell, 0xC95BFFFF);
    lf_write_u32(copy, 0); // Nothing stands on it.
    lf_write_bytes(copy, original->bytes + 8, original->size - 8);
    lf_field_switch(*state, &builder);

    lf_body_t *here = lf_field_player(*state, lf_at(0xC95B0001, 14.8f, 10, 12));
    lf_body_t *there = lf_field_player(*state, lf_at(0x10200001, 14.8f, 10, 12));
    for (int i = 0; i < 150; i++) {
        if (i == 50) {
            lf_field_install(*state, TOWN);
            lf_body_launch(here, lf_vec3(3, 1, 5));
            lf_body_launch(there, lf_vec3(3, 1, 5));
        }
        lf_tick(here, 3.7f, 0.9f);
        lf_tick(there, 3.7f, 0.9f);
        assert_memory_equal(&here->position.origin, &there->position.origin, sizeof(lf_vec3_t));
    }
    assert_int_equal(here->position.cell, 0xC95B0009);
}

static void a_body_whose_landblock_is_removed_stays_until_it_is_back(void **state)
{
    lf_body_t *player = lf_field_player(*state, SQUARE);
    lf_world_remove(player->world, TOWN);
    assert_true(lf_tick(player, 3, 0).refused);
    assert_vec3_near(player->position.origin, 100, 100, 94.005f, 0.001);
    lf_field_install(*state, TOWN);
    assert_true(lf_walk_to(player, 102, 100));
}

// ---- Updating ----

static void a_jump_is_reported_as_it_lands(void **state)
{
    lf_body_t *player = lf_field_player(*state, SQUARE);
    assert_true(lf_body_at_rest(player));
    lf_body_launch(player, lf_vec3(0, 0, 5));
    assert_false(lf_body_at_rest(player));
    int ticks = 1;
    float top = 0;
    for (; ticks < 100 && !lf_tick(player, 0, 0).landed; ticks++)
        top = fmaxf(top, player->position.origin.z);
    assert_int_equal(ticks, 31);
    assert_near(top - 94.005f, 1.275, 0.01);
    lf_walk(player, 0, 0, 10); // It bounces a little.
    assert_true(lf_body_at_rest(player));
}

static void an_item_with_gravity_falls_and_rests_and_others_stay(void **state)
{
    lf_field_install(*state, TOWN);
    lf_body_t *falls =
        lf_field_object(*state, ROCK, LF_STATE_GRAVITY, lf_at(0xA9B40025, 100, 100, 95.74f));
    lf_body_t *staying[] = {
        lf_field_object(*state, ROCK, 0, lf_at(0xA9B40025, 104, 100, 96)),
        lf_field_object(*state, BARREL, LF_STATE_GRAVITY, lf_at(0xA9B40025, 108, 100, 96)),
        lf_field_object(*state, ROCK, LF_STATE_GRAVITY | LF_STATE_FROZEN,
                        lf_at(0xA9B40025, 112, 100, 96)),
        lf_field_object(*state, ROCK, LF_STATE_GRAVITY | LF_STATE_HIDDEN,
                        lf_at(0xA9B40025, 116, 100, 96)),
        lf_field_object(*state, ROCK, LF_STATE_GRAVITY | LF_STATE_STATIC,
                        lf_at(0xA9B40025, 100, 110, 96)),
    };
    assert_false(lf_body_at_rest(falls));
    lf_walk(falls, 0, 0, 30);
    assert_near(falls->position.origin.z, 94.74, 0.001);
    assert_true(lf_body_at_rest(falls));

    for (size_t i = 0; i < LF_COUNT(staying); i++) {
        lf_walk(staying[i], 0, 0, 30);
        assert_near(staying[i]->position.origin.z, 96, 0);
        assert_true(lf_body_at_rest(staying[i]));
    }
}

static void a_body_rests_on_a_solid_object_over_a_pit(void **state)
{
    lf_body_t *lid = lf_field_object(*state, TABLE, 0, lf_at(0x00070109, 30, -40, -0.95f));
    lf_body_t *player = lf_field_player(*state, lf_at(0x00070108, 30, -40, 2.5f));
    assert_false(player->contact.valid);
    lf_walk(player, 0, 0, 60);
    assert_near(player->position.origin.z, -0.045, 0.001);
    assert_true(lf_body_at_rest(player));

    lf_body_leave_world(lid);
    lf_body_launch(player, lf_vec3(0, 0, 1));
    lf_walk(player, 0, 0, 60);
    assert_int_equal(player->position.cell, 0x0007010A);
    assert_near(player->position.origin.z, -5.995, 0.001);
}

static void root_motion_follows_the_turn_and_the_scale(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40025, 104, 110, 94));
    lf_body_set_scale(player, 0.5f);
    lf_move_report_t report;
    // Half a circle to the right, of radius 2.
    for (int i = 0; i < 180; i++) {
        const lf_vec3_t offset = lf_body_root_offset(player, lf_vec3(0, 4 * LF_PI / 180, 0));
        lf_body_update(player, TICK, offset, lf_quat_from_heading(1), &report);
    }
    assert_near(lf_quat_heading(player->position.rotation), 180, 0.01);
    assert_vec3_near(player->position.origin, 108, 110, 94, 0.05);

    lf_body_launch(player, lf_vec3(0, 0, 1));
    assert_vec3_near(lf_body_root_offset(player, lf_vec3(0, 1, 0)), 0, 0, 0, 0);
}

static void a_body_turns_where_it_cannot_move(void **state)
{
    lf_body_t *player = lf_field_player(*state, lf_at(0xC95B0001, 14.8f, 0.05f, 12));
    lf_move_report_t report;
    lf_body_update(player, TICK, lf_vec3(0, -0.1f, 0), lf_quat_from_heading(30), &report);
    assert_true(report.refused);
    lf_body_update(player, TICK, lf_vec3(0, 0, 0), lf_quat_from_heading(30), &report);
    assert_near(lf_quat_heading(player->position.rotation), 60, 0.01);
    assert_vec3_near(player->position.origin, 14.8f, 0.05f, 12.005f, 0.001);
}

static void spin_turns_a_body_until_it_lands(void **state)
{
    lf_body_t *player = lf_field_player(*state, SQUARE);
    lf_body_launch(player, lf_vec3(0, 0, 5));
    player->spin = lf_vec3(0, 0, -LF_PI / 2);
    lf_walk(player, 0, 0, 15);
    assert_near(lf_quat_heading(player->position.rotation), 45, 0.01);
    lf_walk(player, 0, 0, 60);
    assert_near(lf_quat_heading(player->position.rotation), 93, 0.01);
}

static void a_missile_faces_its_path_and_hits_only_its_target(void **state)
{
    const uint32_t flight = LF_STATE_MISSILE | LF_STATE_ALIGN_PATH | LF_STATE_INELASTIC;
    lf_body_t *bystander = lf_field_player(*state, lf_at(0xA9B40025, 103, 100, 94));
    lf_body_t *target = lf_field_player(*state, lf_at(0xA9B40025, 106, 100, 94));
    bystander->id = 1;
    target->id = 2;
    lf_body_t *arrow = lf_field_object(*state, ROCK, flight, lf_at(0xA9B40025, 100, 100, 95));
    lf_body_set_scale(arrow, 0.1f);
    arrow->target = target->id;
    arrow->velocity = lf_vec3(20, 0, -2);

    lf_move_report_t report = {0};
    for (int i = 0; i < 30 && !report.touched_count; i++)
        report = lf_tick(arrow, 0, 0);
    assert_int_equal(report.touched_count, 1);
    assert_ptr_equal(report.touched[0], target);
    assert_vec3_near(lf_quat_rotate(arrow->position.rotation, lf_vec3(0, 1, 0)), 0.995f, 0,
                     -0.0995f, 0.001);
    assert_int_equal(arrow->state, LF_STATE_INELASTIC);
    assert_true(lf_body_at_rest(arrow));
}

static void players_block_each_other_only_if_both_fight_or_one_is_free(void **state)
{
    const struct {
        uint32_t mover, other;
        bool passes;
    } pairs[] = {
        {0, 0, true},
        {LF_TRAIT_PK, 0, true},
        {LF_TRAIT_PK, LF_TRAIT_PK_LITE, true},
        {LF_TRAIT_PK, LF_TRAIT_PK, false},
        {LF_TRAIT_PK_LITE, LF_TRAIT_PK_LITE, false},
        {0, LF_TRAIT_FREE, false},
    };
    lf_body_t *other = lf_field_player(*state, lf_at(0xA9B40025, 102, 100, 94));
    lf_body_t *mover = lf_field_player(*state, SQUARE);
    for (size_t i = 0; i < LF_COUNT(pairs); i++) {
        mover->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER | pairs[i].mover;
        other->traits = LF_TRAIT_CREATURE | LF_TRAIT_PLAYER | pairs[i].other;
        assert_int_equal(lf_place_at(mover, SQUARE, SLIDE), LF_PLACE_COMMITTED);
        assert_int_equal(lf_walk_to(mover, 102, 100), pairs[i].passes);
    }
}

static void an_ethereal_mover_is_stopped_by_statics_alone(void **state)
{
    lf_body_t *barrel = lf_field_object(*state, BARREL, 0, lf_at(0xA9B40025, 102, 100, 94));
    lf_field_object(*state, BARREL, LF_STATE_STATIC, lf_at(0xA9B40025, 105, 100, 94));
    lf_body_t *ghost = lf_field_player(*state, SQUARE);
    lf_body_set_ethereal(ghost, true);
    assert_true(lf_walk_to(ghost, 102, 100));
    const lf_move_report_t report = lf_tick(ghost, 1, 0);
    assert_int_equal(report.touched_count, 1);
    assert_ptr_equal(report.touched[0], barrel);
    assert_false(lf_walk_to(ghost, 105, 100));
}

static void trying_a_move_finds_its_end_and_changes_nothing(void **state)
{
    lf_field_object(*state, CRATE, 0, lf_at(0xA9B40025, 102, 100, 94));
    lf_body_t *player = lf_field_player(*state, SQUARE);
    lf_position_t end;
    assert_false(lf_body_try_move(player, lf_vec3(481, 0, 0), &end));
    assert_true(lf_body_try_move(player, lf_vec3(3, 0.3f, 0), &end));
    assert_vec3_near(player->position.origin, 100, 100, 94.005f, 0.001);
    assert_true(end.origin.x < 101.1f);

    lf_move_report_t report;
    lf_body_move(player, lf_vec3(3, 0.3f, 0), &report);
    assert_memory_equal(&player->position, &end, sizeof end);
}

// ---- The camera ----

static lf_position_t eye_from(lf_field_t *field, lf_position_t pivot, float x, float y, float z)
{
    lf_position_t eye = {0};
    assert_true(lf_camera_sweep(field->world, &pivot, lf_vec3(x, y, z), 0.3f, &eye));
    return eye;
}

static void the_camera_stops_at_walls_objects_and_ground_but_not_creatures(void **state)
{
    const lf_position_t pivot = lf_at(0xA9B40025, 100, 100, 95);
    lf_field_player(*state, lf_at(0xA9B40025, 102, 100, 94));
    lf_field_object(*state, BARREL, 0, lf_at(0xA9B40025, 100, 102, 94));
    assert_vec3_near(eye_from(*state, pivot, 3, 0, 0).origin, 103, 100, 95, 0.001);
    assert_vec3_near(eye_from(*state, pivot, 0, 3, 0).origin, 100, 101.3f, 95, 0.002);
    assert_vec3_near(eye_from(*state, pivot, -2, 0, -2).origin, 99.3f, 100, 94.3f, 0.002);

    const lf_position_t eye = eye_from(*state, lf_at(0xA9B40100, 134, 128, 95.7f), 0, -3, 0);
    assert_int_equal(eye.cell, 0xA9B40100);
    assert_near(eye.origin.y, 127, 0.002);
}

static void the_camera_takes_the_cell_that_it_ends_in(void **state)
{
    lf_field_install(*state, TOWN);
    const lf_position_t outside = eye_from(*state, lf_at(0xA9B40100, 131.4f, 128, 95.7f), 0, -3, 0);
    assert_int_equal(outside.cell, 0xA9B4002E);
    assert_near(outside.origin.y, 125, 0.001);
    assert_int_equal(eye_from(*state, outside, 0, 3, 0).cell, 0xA9B40100);

    // The feet are in the cellar, and the eye goes up the hatch through the terrain's plane.
    const lf_position_t above = eye_from(*state, lf_at(0xA9B40106, 132, 134.9f, 93.6f), 0, 0, 2);
    assert_int_equal(above.cell, 0xA9B40101);
    assert_near(above.origin.z, 95.6, 0.001);

    const lf_position_t unloaded = lf_at(0xC95B0001, 10, 10, 13);
    lf_position_t eye;
    assert_false(
        lf_camera_sweep(((lf_field_t *)*state)->world, &unloaded, lf_vec3(1, 0, 0), 0.3f, &eye));
}

static void the_cell_that_holds_a_point_is_found_from_a_neighbour(void **state)
{
    const lf_field_t *field = *state;
    lf_field_install(*state, DUNGEON);
    lf_position_t position = lf_at(0x00070100, 60, -60, 1);
    assert_true(lf_world_find_cell(field->world, &position));
    assert_int_equal(position.cell, 0x00070101);
    position.origin.y = -90;
    assert_false(lf_world_find_cell(field->world, &position));
}

// A walker can keep the cell that it stepped up from, and then no cell holds a step straight up.
static void a_jump_that_is_refused_all_the_way_up_ends_on_the_ground(void **state)
{
    const lf_position_t spot = lf_at(0xA9B40100, 129.32733f, 129.64711f, 97.405f);
    lf_body_t *player = lf_field_player(*state, spot);
    const lf_contact_t floor = player->contact;
    assert_true(lf_body_stand(player, &spot, &floor));
    lf_body_launch(player, lf_vec3(0, 0, 2.5f));
    for (int tick = 0; tick < 30 && !player->on_walkable; tick++) {
        assert_true(lf_tick(player, 0, 0).refused);
        lf_body_unjam(player);
    }
    assert_true(lf_body_at_rest(player));
    assert_true(lf_walk_to(player, 129.33f, 128));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_field_test(a_failed_placement_says_why_and_changes_nothing),
        lf_field_test(only_the_first_bodies_of_a_crowded_cell_are_met),
        lf_field_test(a_body_is_put_where_no_search_could_place_it),
        lf_field_test(a_body_that_leaves_the_world_stops_blocking_and_can_resume),
        lf_field_test(a_jump_that_is_refused_all_the_way_up_ends_on_the_ground),
        lf_field_test(odd_scales_and_velocities_do_no_harm),
        lf_field_test(a_step_off_the_map_is_refused),
        lf_field_test(an_unloaded_landblock_to_the_south_is_a_wall_until_it_loads),
        lf_field_test(an_unloaded_landblock_to_the_east_is_a_wall_until_it_loads),
        lf_field_test(an_origin_a_hair_over_a_border_stays_in_its_landblock),
        lf_field_test(contact_holds_down_a_slope_across_a_border),
        lf_field_test(a_walk_is_the_same_on_equal_ground_anywhere),
        lf_field_test(a_body_whose_landblock_is_removed_stays_until_it_is_back),
        lf_field_test(a_jump_is_reported_as_it_lands),
        lf_field_test(an_item_with_gravity_falls_and_rests_and_others_stay),
        lf_field_test(a_body_rests_on_a_solid_object_over_a_pit),
        lf_field_test(root_motion_follows_the_turn_and_the_scale),
        lf_field_test(a_body_turns_where_it_cannot_move),
        lf_field_test(spin_turns_a_body_until_it_lands),
        lf_field_test(a_missile_faces_its_path_and_hits_only_its_target),
        lf_field_test(players_block_each_other_only_if_both_fight_or_one_is_free),
        lf_field_test(an_ethereal_mover_is_stopped_by_statics_alone),
        lf_field_test(trying_a_move_finds_its_end_and_changes_nothing),
        lf_field_test(the_camera_stops_at_walls_objects_and_ground_but_not_creatures),
        lf_field_test(the_camera_takes_the_cell_that_it_ends_in),
        lf_field_test(the_cell_that_holds_a_point_is_found_from_a_neighbour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
