// What the session makes of messages in the world, both ways, and of a capture.
#include "base/file.h"
#include "game/command.h"
#include "game/object.h"
#include "proto_values/values.h"
#include "session/playback.h"
#include "stage.h"
#include "support/cases.h"
#include "support/scratch.h"

#define VISIT LF_TEST_DATA "/wire/lossy.pcap"

static const lf_position_t somewhere = {0xA9B40019, {84, 7, 94}, {0.6f, 0, 0, 0.8f}};

// The one message that placement gets for it, which must be of this type.
static const void *translated(stage_t *stage, lf_msg_t message, uint32_t type)
{
    const size_t before = stage->told.count;
    server_send(&stage->server, &message);
    stage_run(stage, 0);
    assert_int_equal(stage->told.count, before + 1);
    assert_int_equal(stage->told.items[before].type, type);
    return stage->told.items[before].body;
}

static void assert_somewhere(lf_position_t position)
{
    assert_int_equal(position.cell, somewhere.cell);
    assert_vec3_near(position.origin, 84, 7, 94, 0);
    assert_near(position.rotation.z, somewhere.rotation.z, 0);
}

// Fields that hold 1, 2, 3 and so on, in this order.
#define assert_counting(...)                                                                       \
    do {                                                                                           \
        const uint32_t values[] = {__VA_ARGS__};                                                   \
        for (size_t i = 0; i < LF_COUNT(values); i++)                                              \
            assert_int_equal(values[i], i + 1);                                                    \
    } while (0)

static void bare_create_takes_the_defaults(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    const lf_msg_create_object_t create = {
        .object = 7,
        .physics.stamps = {1, 2, 3, 4, 5, 6, 7, 8, 9},
        .weenie = {.flags = LF_WEENIE_CONTAINER, .name = "Apple", .container = 0x50000001},
    };
    const Lf__Spawn *spawn = translated(
        stage, (lf_msg_t){.type = LF_MSG_CREATE_OBJECT, .create_object = create}, LF_TYPE_spawn);
    assert_true(spawn->contained && !spawn->replaces && !spawn->traits->unswept);
    assert_true(!spawn->position && !spawn->movement && !spawn->access);
    assert_near(spawn->traits->scale, 1, 0);
    assert_near(spawn->traits->friction, 0.95, 1e-6);
    assert_near(spawn->traits->elasticity, 0.05, 1e-6);
    const Lf__Stamps *stamps = spawn->stamps;
    assert_counting(stamps->position, stamps->movement, stamps->state, stamps->vector,
                    stamps->teleport, stamps->server_control, stamps->force, stamps->appearance,
                    stamps->instance);

    lf_wire_weenie_t weenie;
    const lf_wire_span_t description = {spawn->description.data, spawn->description.len};
    assert_true(lf_wire_weenie_decode(description, &stage->arena, &weenie));
    assert_string_equal(weenie.name, "Apple");
}

static void full_create_keeps_what_it_says(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    const lf_wire_physics_t physics = {
        .flags = LF_WIRE_PHYSICS_POSITION | LF_WIRE_PHYSICS_MOVEMENT | LF_WIRE_PHYSICS_FRICTION |
                 LF_WIRE_PHYSICS_OMEGA,
        .position = somewhere,
        .omega = {0, 0, 2},
        .has_movement = true,
        .movement = {LF_WIRE_MOVE_TO_OBJECT, .move_to = {.target = 9, .run_rate = 1.5f}},
    };
    const lf_wire_weenie_t weenie = {
        .flags = LF_WEENIE_RESTRICTIONS | LF_WEENIE_HOUSE_OWNER,
        .description_flags = LF_DESCRIPTION_CORPSE,
        .house_owner = 1,
        .restrictions = {.monarch = 2, .guests = {(lf_wire_guest_t[]){{3, 0}, {4, 1}}, 2, 8}},
    };
    const Lf__Spawn *spawn =
        translated(stage,
                   (lf_msg_t){.type = LF_MSG_UPDATE_OBJECT,
                              .create_object = {.physics = physics, .weenie = weenie}},
                   LF_TYPE_spawn);
    assert_true(spawn->replaces && spawn->traits->unswept && !spawn->contained);
    assert_somewhere(lf_position_from(spawn->position));
    assert_vec3_near(lf_vec3_from(spawn->spin), 0, 0, 2, 0);
    assert_near(spawn->traits->friction, 0, 0);
    assert_int_equal(spawn->movement->kind, LF__MOVEMENT__KIND__MOVE_TO_OBJECT);
    assert_int_equal(spawn->movement->target, 9);
    assert_int_equal(spawn->movement->style, (uint16_t)LF_STYLE_NON_COMBAT);
    assert_near(spawn->movement->run_rate, 1.5, 0);
    const Lf__Access *access = spawn->access;
    assert_counting(access->owner, access->monarch, access->guests[0], access->guests[1]);
}

static void a_create_whose_rotation_is_not_a_number_faces_north(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    lf_msg_t message = {.type = LF_MSG_CREATE_OBJECT};
    lf_wire_physics_t *physics = &message.create_object.physics;
    *physics = (lf_wire_physics_t){.flags = LF_WIRE_PHYSICS_POSITION, .position = somewhere};
    physics->position.rotation = (lf_quat_t){NAN, NAN, NAN, NAN};
    const Lf__Spawn *spawn = translated(stage, message, LF_TYPE_spawn);
    assert_at(lf_position_from(spawn->position), somewhere, 0);
    assert_near(spawn->position->qw, 1, 0);
}

static void a_change_of_killer_status_reaches_placement(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    static const uint32_t cases[][2] = {{LF_PK_STATUS_KILLER, LF_DESCRIPTION_PLAYER_KILLER},
                                        {LF_PK_STATUS_LITE, LF_DESCRIPTION_PK_LITE},
                                        {2, 0}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        server_send(
            &stage->server,
            &(lf_msg_t){LF_MSG_PUBLIC_UPDATE_PROPERTY_INT,
                        .update_property = {0, 7, {LF_INT_PK_STATUS, .integer = cases[i][0]}}});
        stage_run(stage, 0);
        const Lf__KillerStatus *update = stage_last(stage, LF_TYPE_killer_status);
        assert_int_equal(update->object, 7);
        assert_int_equal(update->description_flags, cases[i][1]);
    }
}

static void a_guest_list_an_owner_and_a_monarch_change_access(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    // clang-format off
    static const uint8_t list[] = {
        0xB0, 0xF7, 0, 0,  9, 0, 0, 0,  9, 0, 0, 0,  0x48, 2, 0, 0, // the event
        9,  1, 0, 0, 0,                                             // its sequence, and the house
        2, 0, 0, 0x10,  1, 0, 0, 0,  2, 0, 0, 0,                    // version, open, monarch
        1, 0, 0, 3,  3, 0, 0, 0,  1, 0, 0, 0,                       // one guest
    };
    // clang-format on
    server_send_bytes(&stage->server, list, sizeof list);
    stage_run(stage, 0);
    const Lf__AccessUpdate *update = stage_last(stage, LF_TYPE_access_update);
    assert_counting(update->object, update->list->monarch, update->list->guests[0]);
    assert_true(update->list->open && !update->has_owner && !update->has_monarch);

    static const uint32_t properties[] = {26, 32};
    for (size_t owner = 0; owner < LF_COUNT(properties); owner++) {
        server_send(&stage->server,
                    &(lf_msg_t){LF_MSG_PUBLIC_UPDATE_INSTANCE_ID,
                                .update_property = {0, 1, {properties[owner], .id = 2}}});
        stage_run(stage, 0);
        update = stage_last(stage, LF_TYPE_access_update);
        assert_true(update->has_monarch == !owner && update->has_owner == (owner == 1) &&
                    !update->list);
        assert_counting(update->object, owner ? update->owner : update->monarch);
    }
    translated(stage,
               (lf_msg_t){LF_MSG_PUBLIC_UPDATE_INSTANCE_ID,
                          .update_property = {0, 1, {LF_INSTANCE_WIELDER, .id = 2}}},
               LF_TYPE_notice);
}

static void motion_has_its_defaults_and_gestures(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    const lf_wire_interpreted_t turning = {
        .flags = LF_INTERPRETED_TURN_COMMAND | LF_INTERPRETED_TURN_SPEED,
        .turn_command = 13,
        .turn_speed = -1.5f,
        .actions = {(lf_wire_action_t[]){{0x87, 5, true, 2}}, 1},
    };
    const Lf__MotionUpdate *update =
        translated(stage,
                   (lf_msg_t){.type = LF_MSG_UPDATE_MOTION,
                              .update_motion = {1, 2, 3, 4, true, {.interpreted = turning}}},
                   LF_TYPE_motion_update);
    assert_counting(update->object, update->instance_stamp, update->movement_stamp,
                    update->server_control_stamp, update->gestures[0]->stamp);
    assert_true(update->autonomous && update->n_gestures == 1);
    assert_int_equal(update->movement->style, (uint16_t)LF_STYLE_NON_COMBAT);
    assert_int_equal(update->movement->forward, (uint16_t)LF_COMMAND_READY);
    assert_near(update->movement->forward_speed, 1, 0);
    assert_int_equal(update->movement->turn, 13);
    assert_near(update->movement->turn_speed, -1.5, 0);
}

static void each_update_keeps_its_stamps_apart(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    const Lf__PositionUpdate *position = translated(
        stage,
        (lf_msg_t){
            LF_MSG_UPDATE_POSITION,
            .update_position = {1, LF_POSITION_GROUNDED, somewhere, {0, 0, 0}, 0, 2, 3, 4, 5}},
        LF_TYPE_position_update);
    assert_somewhere(lf_position_from(position->position));
    assert_true(position->contact);
    assert_counting(position->object, position->instance_stamp, position->position_stamp,
                    position->teleport_stamp, position->force_stamp);

    const Lf__VectorUpdate *vector = translated(
        stage, (lf_msg_t){LF_MSG_VECTOR_UPDATE, .vector_update = {1, {0, 0, 5}, {0, 0, 0}, 2, 3}},
        LF_TYPE_vector_update);
    assert_counting(vector->object, vector->instance_stamp, vector->vector_stamp);
    assert_vec3_near(lf_vec3_from(vector->velocity), 0, 0, 5, 0);

    const Lf__StateUpdate *bits = translated(
        stage, (lf_msg_t){LF_MSG_SET_STATE, .set_state = {1, 2, 3, 4}}, LF_TYPE_state_update);
    assert_counting(bits->object, bits->state, bits->instance_stamp, bits->state_stamp);

    const Lf__ParentUpdate *parent =
        translated(stage, (lf_msg_t){LF_MSG_PARENT_EVENT, .parent_event = {1, 2, 3, 4, 5, 6}},
                   LF_TYPE_parent_update);
    assert_counting(parent->parent, parent->object, parent->parent_location, parent->placement,
                    parent->parent_instance_stamp, parent->position_stamp);

    const Lf__PickUp *pick_up = translated(
        stage, (lf_msg_t){LF_MSG_PICKUP_EVENT, .pickup_event = {1, 2, 3}}, LF_TYPE_pick_up);
    assert_counting(pick_up->object, pick_up->instance_stamp, pick_up->position_stamp);

    const Lf__AppearanceUpdate *looks = translated(
        stage,
        (lf_msg_t){LF_MSG_OBJ_DESC_EVENT, .obj_desc = {1, .instance_seq = 2, .visual_desc_seq = 3}},
        LF_TYPE_appearance_update);
    assert_counting(looks->object, looks->instance_stamp, looks->appearance_stamp);

    const Lf__Despawn *despawn = translated(
        stage, (lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = {1, 2}}, LF_TYPE_despawn);
    const Lf__Discard *discard = translated(
        stage, (lf_msg_t){LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {3}}, LF_TYPE_discard);
    const Lf__TeleportStart *teleport = translated(
        stage, (lf_msg_t){LF_MSG_PLAYER_TELEPORT, .player_teleport = {4}}, LF_TYPE_teleport_start);
    assert_counting(despawn->object, despawn->instance_stamp, discard->object,
                    teleport->teleport_stamp);
}

static void other_messages_pass_whole_and_a_truncated_one_is_dropped(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    const size_t before = stage->told.count;
    static uint8_t unknown[40000]; // With an initializer, the static analyzer takes many minutes.
    unknown[0] = 0x34;
    unknown[1] = 0x12;
    unknown[sizeof unknown - 1] = 7;
    server_send_bytes(&stage->server, "\x48\xF7\0\0\1", 5);
    server_send_bytes(&stage->server, unknown, sizeof unknown);
    stage_run(stage, 0);
    assert_int_equal(stage->told.count, before + 1);
    const Lf__Notice *notice = stage_last(stage, LF_TYPE_notice);
    assert_int_equal(notice->message.len, sizeof unknown);
    assert_memory_equal(notice->message.data, unknown, sizeof unknown);
}

static void unreadable_messages_are_counted_in_the_world_and_before_it(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 2;
    stage->server.script.characters[1] = (lf_wire_character_t){"Bob", 0x50000002, 0};
    lf_metrics_t *metrics = lf_metrics_new();
    stage->to_list = true;
    stage_log_in(stage, (lf_session_config_t){.metrics = metrics});
    for (size_t round = 0; round < 2; round++) {
        stage_run(stage, 1);
        assert_int_equal(stage_count(stage, LF_TYPE_entering), round);
        server_send_bytes(&stage->server, "\x48\xF7\0\0\1", 5);
        server_send_bytes(&stage->server, "\xE0\xF7\0\0\1", 5);
        server_send_bytes(&stage->server, "\x34\x12\0\0", 4);
        server_send_bytes(&stage->server, "\x60\xEA\0\0", 4); // one of ACE's
        lf_send_character_request(
            TO_SESSION(stage),
            &(Lf__CharacterRequest){.has_character = true, .character = 0x50000002});
    }
    lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
    stage_run(stage, 1);
    lf_readings_t readings;
    lf_metrics_read(metrics, &readings);
    lf_metrics_free(metrics);
    assert_int_equal(readings.counts[LF_COUNT_MALFORMED], 4);
    assert_int_equal(readings.counts[LF_COUNT_UNKNOWN], 2);
}

static void every_message_that_ace_wrote_is_passed_on(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    json_t *cases = lf_cases_load(LF_TEST_DATA "/wire/messages.jsonl"), *one;
    lf_writer_t bytes = {0};
    size_t index, want = stage->told.count;
    json_array_foreach (cases, index, one) {
        assert_true(lf_json_read_bytes(json_object_get(one, "hex"), &bytes));
        const lf_msg_type_t type = lf_msg_peek(LF_FROM_SERVER, bytes.bytes, bytes.size);
        if (type == LF_MSG_PLAYER_CREATE || lf_msg_route(type) == LF_MSG_ROUTE_LOGIN)
            continue;
        server_send_bytes(&stage->server, bytes.bytes, bytes.size);
        stage_run(stage, 0);
        assert_int_equal(stage->told.count, ++want);
    }
    assert_true(stage_count(stage, LF_TYPE_spawn) > 50);
    lf_writer_free(&bytes);
    json_decref(cases);
}

// This also catches a row that lacks its translator.
static void each_message_takes_the_route_that_its_row_gives(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    lf_writer_t bytes = {0};
    for (lf_msg_type_t type = LF_MSG_UNKNOWN + 1; type < LF_MSG_TYPES; type++) {
        const lf_msg_route_t route = lf_msg_route(type);
        if (route == LF_MSG_ROUTE_LOGIN || route == LF_MSG_ROUTE_TO_SERVER)
            continue;
        lf_msg_t empty;
        memset(&empty, 0, sizeof empty);
        empty.type = type;
        bytes.size = 0;
        lf_msg_encode(&empty, &bytes);
        const size_t notices = stage_count(stage, LF_TYPE_notice);
        server_send_bytes(&stage->server, bytes.bytes, bytes.size);
        stage_run(stage, 0);
        assert_int_equal(stage_count(stage, LF_TYPE_notice) - notices,
                         route != LF_MSG_ROUTE_TRANSLATED && type != LF_MSG_UPDATE_MOTION);
    }
    lf_writer_free(&bytes);
}

static void assert_report(const lf_wire_report_t *report)
{
    assert_somewhere(report->position);
    assert_counting(report->instance_seq, report->server_control_seq, report->teleport_seq,
                    report->force_position_seq);
}

static void login_complete_shares_a_datagram_with_the_position_behind_it(void **state)
{
    stage_t *stage = *state;
    Lf__Whereabouts whereabouts = {.position = LF_POSITION(&somewhere)};
    stage_log_in(stage, (lf_session_config_t){0});
    stage_run(stage, 0.1);
    const int before = stage->server.datagrams;
    lf_send_login_complete(TO_SESSION(stage), &(Lf__LoginComplete){0});
    lf_send_motion_report(
        TO_SESSION(stage),
        &(Lf__MotionReport){.whereabouts = &whereabouts, .motion = &(Lf__RawMotion){.run = 1}});
    stage_run(stage, 0.001);
    assert_int_equal(stage->server.datagrams, before + 1);
    assert_int_equal(server_last(&stage->server, LF_MSG_MOVE_TO_STATE)->envelope.sequence, 2);

    lf_send_login_complete(TO_SESSION(stage), &(Lf__LoginComplete){0});
    stage_run(stage, 0.001);
    assert_int_equal(server_last(&stage->server, LF_MSG_LOGIN_COMPLETE)->envelope.sequence, 3);
}

static void reports_reach_the_server_at_once_as_numbered_actions(void **state)
{
    stage_t *stage = *state;
    Lf__Whereabouts whereabouts = {
        .position = LF_POSITION(&somewhere),
        .contact = true,
        .instance_stamp = 1,
        .server_control_stamp = 2,
        .teleport_stamp = 3,
        .force_stamp = 4,
    };
    Lf__RawMotion running = {
        .style = LF_STYLE_NON_COMBAT, .run = 1, .forward = LF_COMMAND_WALK_FORWARD};
    stage_log_in(stage, (lf_session_config_t){0});
    lf_send_login_complete(TO_SESSION(stage), &(Lf__LoginComplete){0}); // too early, so dropped
    stage_run(stage, 0.1);

    lf_send_login_complete(TO_SESSION(stage), &(Lf__LoginComplete){0});
    lf_send_position_report(TO_SESSION(stage), &(Lf__PositionReport){.whereabouts = &whereabouts});
    lf_send_motion_report(TO_SESSION(stage),
                          &(Lf__MotionReport){.whereabouts = &whereabouts, .motion = &running});
    lf_send_jump_report(TO_SESSION(stage), &(Lf__JumpReport){.whereabouts = &whereabouts,
                                                             .extent = 0.5f,
                                                             .velocity = &(Lf__Vector){.y = 4}});
    stage_run(stage, 0);

    const lf_msg_t *complete = server_last(&stage->server, LF_MSG_LOGIN_COMPLETE);
    const lf_msg_t *position = server_last(&stage->server, LF_MSG_AUTONOMOUS_POSITION);
    const lf_msg_t *motion = server_last(&stage->server, LF_MSG_MOVE_TO_STATE);
    const lf_msg_t *jump = server_last(&stage->server, LF_MSG_JUMP);
    assert_counting(complete->envelope.sequence, position->envelope.sequence,
                    motion->envelope.sequence, jump->envelope.sequence);
    assert_report(&position->autonomous_position.report);
    assert_report(&motion->move_to_state.report);
    assert_report(&jump->jump.report);
    assert_true(position->autonomous_position.contact && motion->move_to_state.contact);
    const lf_wire_keys_t *keys = &motion->move_to_state.motion;
    assert_int_equal(keys->flags, LF_KEYS_HOLD_KEY | LF_KEYS_FORWARD_COMMAND);
    assert_int_equal(keys->hold_key, LF_WIRE_HOLD_RUN);
    assert_int_equal(keys->forward_command, LF_COMMAND_WALK_FORWARD);
    assert_vec3_near(jump->jump.velocity, 0, 4, 0, 0);
}

// Captures

static void play(stage_t *stage, const char *path)
{
    lf_error_t error;
    assert_ok(lf_playback_install(stage->session, lf_actor_address(stage->placement), path, &error),
              &error);
    assert_ok(lf_system_start(stage->system, &error), &error);
    lf_send_log_in(TO_SESSION(stage), &(Lf__LogIn){0});
}

static size_t count_in_visit(const char *type)
{
    json_t *lines = lf_cases_load(LF_TEST_DATA "/wire/lossy.expect.jsonl"), *line;
    size_t index, count = 0;
    json_array_foreach (lines, index, line) {
        const char *name =
            json_string_value(json_object_get(json_object_get(line, "expect"), "type"));
        count += name && strcmp(name, type) == 0;
    }
    json_decref(lines);
    return count;
}

// In the capture, the entry is at 0.99 s, the teleport at 6.69 s and the log-off at 16.61 s.
static void capture_plays_at_its_own_pace_and_ends_by_itself(void **state)
{
    stage_t *stage = *state;
    play(stage, VISIT);
    stage_run(stage, 0);
    const Lf__Entering *entering = stage_last(stage, LF_TYPE_entering);
    assert_int_equal(entering->player, 0x50000003);
    assert_int_equal(stage_count(stage, LF_TYPE_server_time), 1);
    lf_send_login_complete(TO_SESSION(stage), &(Lf__LoginComplete){0});

    stage_run(stage, 5.6);
    assert_int_equal(stage_count(stage, LF_TYPE_teleport_start), 0);
    stage_run(stage, 0.2);
    assert_int_equal(stage_count(stage, LF_TYPE_teleport_start), 1);

    stage_run(stage, 60);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__LOGGED_OFF, "");
    assert_near(lf_seconds(stage->ended_ns), 15.6 + 2, 0.1);
    assert_int_equal(stage_count(stage, LF_TYPE_spawn), count_in_visit("CreateObject"));
    assert_int_equal(stage_count(stage, LF_TYPE_position_update), count_in_visit("UpdatePosition"));
}

static void log_off_stops_a_capture(void **state)
{
    stage_t *stage = *state;
    play(stage, VISIT);
    stage_run(stage, 1);
    lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
    stage_run(stage, 60);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__LOGGED_OFF, "");
    assert_int_equal(stage_count(stage, LF_TYPE_teleport_start), 0);
}

static void assert_start_of_visit_is_refused(void *folder, size_t size, const char *words)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(VISIT, &file, &error), &error);
    stage_t *stage = stage_new(1);
    play(stage, lf_scratch_write(folder, "start.pcap", file.bytes, size));
    stage_run(stage, 60);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__REFUSED, words);
    stage_free(stage);
    lf_mapping_close(&file);
}

static void capture_without_an_entry_or_cut_short_says_so(void **state)
{
    const size_t file_header_bytes = 24;
    assert_start_of_visit_is_refused(*state, file_header_bytes, "holds no entry into the world");
    assert_start_of_visit_is_refused(*state, 10000, "cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged(bare_create_takes_the_defaults),
        staged(full_create_keeps_what_it_says),
        staged(a_create_whose_rotation_is_not_a_number_faces_north),
        staged(a_change_of_killer_status_reaches_placement),
        staged(a_guest_list_an_owner_and_a_monarch_change_access),
        staged(motion_has_its_defaults_and_gestures),
        staged(each_update_keeps_its_stamps_apart),
        staged(other_messages_pass_whole_and_a_truncated_one_is_dropped),
        staged(unreadable_messages_are_counted_in_the_world_and_before_it),
        staged(every_message_that_ace_wrote_is_passed_on),
        staged(each_message_takes_the_route_that_its_row_gives),
        staged(login_complete_shares_a_datagram_with_the_position_behind_it),
        staged(reports_reach_the_server_at_once_as_numbered_actions),
        staged(capture_plays_at_its_own_pace_and_ends_by_itself),
        staged(log_off_stops_a_capture),
        lf_scratch_test(capture_without_an_entry_or_cut_short_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
