#include "base/random.h"
#include "support/cases.h"
#include "support/test.h"
#include "wire/messages/message.h"

typedef struct sample {
    const char *name;
    lf_sender_t sender;
    uint8_t *bytes;
    size_t size;
    json_t *expect;
} sample_t;

typedef struct fixture {
    json_t *cases;
    LF_ARRAY(sample_t) samples;
    lf_arena_t arena;
    lf_writer_t writer;
} fixture_t;

static int load_samples(void **state)
{
    fixture_t *fixture = *state = lf_alloc(sizeof *fixture);
    fixture->cases = lf_cases_load_messages();
    size_t index;
    json_t *line;
    json_array_foreach (fixture->cases, index, line) {
        assert_true(lf_json_read_bytes(json_object_get(line, "hex"), &fixture->writer));
        const char *direction = json_string_value(json_object_get(line, "dir"));
        const sample_t sample = {
            .name = json_string_value(json_object_get(line, "id")),
            .sender = strcmp(direction, "s2c") == 0 ? LF_FROM_SERVER : LF_FROM_CLIENT,
            .bytes = lf_copy(fixture->writer.bytes, fixture->writer.size),
            .size = fixture->writer.size,
            .expect = json_object_get(line, "expect"),
        };
        LF_ARRAY_PUSH(&fixture->samples, sample);
    }
    return 0;
}

static int free_samples(void **state)
{
    fixture_t *fixture = *state;
    LF_ARRAY_EACH (sample_t, sample, &fixture->samples)
        free(sample->bytes);
    LF_ARRAY_FREE(&fixture->samples);
    json_decref(fixture->cases);
    lf_arena_free(&fixture->arena);
    lf_writer_free(&fixture->writer);
    free(fixture);
    return 0;
}

static lf_msg_t decode(fixture_t *fixture, lf_sender_t sender, const uint8_t *bytes, size_t size)
{
    lf_msg_t message;
    lf_error_t error;
    assert_ok(lf_msg_decode(sender, bytes, size, &fixture->arena, &message, &error), &error);
    return message;
}

static lf_msg_t decode_sample(fixture_t *fixture, const sample_t *sample)
{
    return decode(fixture, sample->sender, sample->bytes, sample->size);
}

static const lf_writer_t *encode(fixture_t *fixture, const lf_msg_t *message)
{
    fixture->writer.size = 0;
    lf_msg_encode(message, &fixture->writer);
    return &fixture->writer;
}

static lf_msg_t round_trip(fixture_t *fixture, lf_sender_t sender, const lf_msg_t *message)
{
    const lf_writer_t *writer = encode(fixture, message);
    return decode(fixture, sender, writer->bytes, writer->size);
}

static void messages_decode_to_the_fields_that_ace_meant(void **state)
{
    fixture_t *fixture = *state;
    size_t wrong = 0;
    LF_ARRAY_EACH (sample_t, sample, &fixture->samples) {
        const lf_msg_t message = decode_sample(fixture, sample);
        assert_int_equal(lf_msg_peek(sample->sender, sample->bytes, sample->size), message.type);
        json_t *got = lf_msg_json(&message);
        wrong += !lf_cases_agree(sample->name, sample->expect, got,
                                 (lf_comparison_t){.same_number = lf_same_as_float});
        json_decref(got);
    }
    assert_int_equal(wrong, 0);
}

static void messages_encode_back_to_the_same_bytes(void **state)
{
    fixture_t *fixture = *state;
    LF_ARRAY_EACH (sample_t, sample, &fixture->samples) {
        const lf_msg_t message = decode_sample(fixture, sample);
        // Alignment counts from the message's first byte, wherever that is in the writer.
        fixture->writer.size = 0;
        lf_write_u8(&fixture->writer, 0xFF);
        lf_msg_encode(&message, &fixture->writer);
        if (fixture->writer.size - 1 != sample->size ||
            memcmp(fixture->writer.bytes + 1, sample->bytes, sample->size) != 0)
            fail_msg("%s differs", sample->name);
    }
}

// A boot's reason is optional, so a cut just before it leaves a whole message.
static bool is_boot_without_reason(const lf_msg_t *message)
{
    return (message->type == LF_MSG_ACCOUNT_BOOT || message->type == LF_MSG_ACCOUNT_BANNED) &&
           !message->account_boot.reason;
}

static void every_truncation_is_refused(void **state)
{
    fixture_t *fixture = *state;
    LF_ARRAY_EACH (sample_t, sample, &fixture->samples) {
        for (size_t size = 0; size < sample->size; size++) {
            uint8_t *cut = lf_copy(sample->bytes, size);
            lf_msg_t message;
            if (lf_msg_decode(sample->sender, cut, size, &fixture->arena, &message, NULL) !=
                    LF_CORRUPT &&
                !is_boot_without_reason(&message))
                fail_msg("%s passes with %zu of %zu bytes", sample->name, size, sample->size);
            lf_arena_reset(&fixture->arena);
            free(cut);
        }
    }
}

// Release it with free().
static char *fields_of(const lf_msg_t *message)
{
    json_t *fields = lf_msg_json(message);
    char *text = json_dumps(fields, 0);
    json_decref(fields);
    return text;
}

static void assert_keeps_its_fields(fixture_t *fixture, lf_sender_t sender, const lf_msg_t *message)
{
    const lf_msg_t again = round_trip(fixture, sender, message);
    char *before = fields_of(message), *after = fields_of(&again);
    if (!strstr(before, "\uFFFD")) // A zero inside a text reads as that, and is written as '?'.
        assert_string_equal(after, before);
    free(before);
    free(after);
}

static void damaged_messages_are_refused_or_survive_a_round_trip(void **state)
{
    fixture_t *fixture = *state;
    lf_random_t random = {1802};
    print_message("seed %u\n", (unsigned)random.state);
    for (size_t round = 0; round < 20 * fixture->samples.count; round++) {
        const sample_t *sample = &fixture->samples.items[round % fixture->samples.count];
        uint8_t *bytes = lf_copy(sample->bytes, sample->size);
        for (int i = 0; i < 3; i++)
            bytes[lf_random_below(&random, (uint32_t)sample->size)] =
                (uint8_t)(1 + lf_random_below(&random, 255));

        lf_msg_t first;
        if (lf_msg_decode(sample->sender, bytes, sample->size, &fixture->arena, &first, NULL) ==
                LF_OK &&
            first.type != LF_MSG_UNKNOWN)
            assert_keeps_its_fields(fixture, sample->sender, &first);
        lf_arena_reset(&fixture->arena);
        free(bytes);
    }
}

static void every_type_is_told_from_every_other(void **state)
{
    for (lf_msg_type_t type = LF_MSG_UNKNOWN + 1; type < LF_MSG_TYPES; type++) {
        const lf_sender_t sender = lf_msg_sender(type);
        assert_int_equal(sender == LF_FROM_CLIENT, lf_msg_route(type) == LF_MSG_ROUTE_TO_SERVER);
        lf_msg_t empty;
        memset(&empty, 0, sizeof empty);
        empty.type = type;
        assert_int_equal(round_trip(*state, sender, &empty).type, type);
    }
}

static void a_guest_list_shows_both_the_player_and_the_house(LF_UNUSED void **state)
{
    char *fields = fields_of(
        &(lf_msg_t){LF_MSG_HOUSE_RESTRICTIONS, {.object = 1}, .house_restrictions = {.house = 2}});
    assert_contains(fields, "\"object\": \"0x00000001\"");
    assert_contains(fields, "\"house\": \"0x00000002\"");
    free(fields);
}

static void a_creates_model_and_weenie_decode_on_their_own(void **state)
{
    fixture_t *fixture = *state;
    size_t creates = 0;
    LF_ARRAY_EACH (sample_t, sample, &fixture->samples) {
        lf_msg_t message = decode_sample(fixture, sample);
        if (message.type != LF_MSG_CREATE_OBJECT)
            continue;
        lf_msg_create_object_t *create = &message.create_object;
        assert_true(lf_wire_model_decode(create->model_bytes, &fixture->arena, &create->model));
        assert_true(lf_wire_weenie_decode(create->weenie_bytes, &fixture->arena, &create->weenie));
        assert_memory_equal(encode(fixture, &message)->bytes, sample->bytes, sample->size);

        create->model_bytes.size--;
        create->weenie_bytes.size--;
        assert_false(lf_wire_model_decode(create->model_bytes, &fixture->arena, &create->model));
        assert_false(lf_wire_weenie_decode(create->weenie_bytes, &fixture->arena, &create->weenie));
        creates++;
    }
    assert_true(creates > 0);
}

static void an_unknown_event_gives_its_envelope(void **state)
{
    const uint32_t words[] = {LF_OPCODE_GAME_EVENT, 0x50000001, 7, 0x0999, 0xDEADBEEF};
    const lf_msg_t message = decode(*state, LF_FROM_SERVER, (const uint8_t *)words, sizeof words);
    json_t *json = lf_msg_json(&message);
    assert_int_equal(message.type, LF_MSG_UNKNOWN);
    assert_null(json_object_get(json, "type"));
    assert_int_equal(json_integer_value(json_object_get(json, "event")), 0x0999);
    json_decref(json);
}

static void a_count_beyond_the_bytes_allocates_nothing(LF_UNUSED void **state)
{
    const uint32_t character_list[] = {0xF658, 0, UINT32_MAX, 0, 0};
    lf_arena_t arena = {0};
    lf_msg_t message;
    lf_error_t error;
    assert_int_equal(lf_msg_decode(LF_FROM_SERVER, (const uint8_t *)character_list,
                                   sizeof character_list, &arena, &message, &error),
                     LF_CORRUPT);
    assert_string_equal(error.text, "CharacterList is cut short at 20 bytes");
    assert_int_equal(arena.reserved, 0);
}

static lf_status_t decode_encoded(fixture_t *fixture, lf_msg_t message)
{
    const lf_writer_t *bytes = encode(fixture, &message);
    return lf_msg_decode(lf_msg_sender(message.type), bytes->bytes, bytes->size, &fixture->arena,
                         &message, NULL);
}

static void lists_of_items_and_tables_of_an_appraisal_have_limits(void **state)
{
    static lf_wire_content_t contents[LF_MAX_LISTED_ITEMS + 1];
    static lf_wire_property_t ints[LF_APPRAISAL_MAX_ENTRIES + 1];
    for (uint32_t over = 0; over < 2; over++) {
        const lf_msg_view_contents_t list = {.items = {contents, LF_MAX_LISTED_ITEMS + over}};
        const lf_msg_appraisal_t appraisal = {.flags = LF_APPRAISAL_INTS,
                                              .ints = {ints, LF_APPRAISAL_MAX_ENTRIES + over}};
        assert_int_equal(
            decode_encoded(*state, (lf_msg_t){LF_MSG_VIEW_CONTENTS, .view_contents = list}),
            over ? LF_CORRUPT : LF_OK);
        assert_int_equal(
            decode_encoded(*state, (lf_msg_t){LF_MSG_IDENTIFY_RESPONSE, .appraisal = appraisal}),
            over ? LF_CORRUPT : LF_OK);
    }
}

static void a_servers_text_is_windows_1252(void **state)
{
    const lf_msg_t line = {.type = LF_MSG_SERVER_MESSAGE, .hear = {.text = "é€日"}};
    assert_memory_equal(encode(*state, &line)->bytes + 4, "\3\0\xE9\x80?\0\0", 8);
    assert_string_equal(round_trip(*state, LF_FROM_SERVER, &line).hear.text, "é€?");
}

static void our_text_is_utf8_counted_and_padded_by_characters(void **state)
{
    const lf_msg_t tell = {LF_MSG_TELL, .tell = {.text = "€日", .target_name = "Zoë"}};
    const lf_writer_t *encoded = encode(*state, &tell);
    assert_int_equal(encoded->size, 12 + 15);
    assert_memory_equal(encoded->bytes + 12, "\2\0€?\3\0Zoë\0\0", 15);

    const lf_msg_t back = round_trip(*state, LF_FROM_CLIENT, &tell);
    assert_string_equal(back.tell.text, "€?");
    assert_string_equal(back.tell.target_name, "Zoë");
}

static void the_retail_clients_text_is_read_as_windows_1252(void **state)
{
    const char tell[] = "\xB1\xF7\0\0\1\0\0\0\x5D\0\0\0\2\0\x80\xE9\3\0Zo\xEB\0\0";
    const lf_msg_t read = decode(*state, LF_FROM_CLIENT, (const uint8_t *)tell, sizeof tell);
    assert_string_equal(read.tell.text, "€é");
    assert_string_equal(read.tell.target_name, "Zoë");
}

static void absent_motion_fields_read_as_standing_ready(void **state)
{
    const lf_msg_t motion =
        round_trip(*state, LF_FROM_SERVER, &(lf_msg_t){LF_MSG_UPDATE_MOTION, .update_motion = {0}});
    const lf_wire_interpreted_t *got = &motion.update_motion.movement.interpreted;
    assert_int_equal(got->current_style, 0x3D);
    assert_int_equal(got->forward_command, 3);
    assert_true(got->forward_speed == 1 && got->sidestep_speed == 1 && got->turn_speed == 1);
}

static void a_position_beside_a_border_survives_the_wire_bit_for_bit(void **state)
{
    const lf_position_t position = {0xC95A0001, {14.8f, 191.9f, 12}, lf_quat_from_heading(170)};
    const lf_msg_t report = {LF_MSG_AUTONOMOUS_POSITION,
                             .autonomous_position.report.position = position};
    const lf_msg_t update = {LF_MSG_UPDATE_POSITION, .update_position.position = position};
    const lf_msg_t sent = round_trip(*state, LF_FROM_CLIENT, &report);
    assert_memory_equal(&sent.autonomous_position.report.position, &position, sizeof position);
    const lf_msg_t heard = round_trip(*state, LF_FROM_SERVER, &update);
    assert_memory_equal(&heard.update_position.position, &position, sizeof position);
}

static void only_actions_are_stamped(void **state)
{
    const lf_writer_t *use = encode(*state, &(lf_msg_t){LF_MSG_USE, .use = {.target = 9}});
    assert_true(lf_msg_stamp_action(use->bytes, use->size, 41));
    assert_int_equal(decode(*state, LF_FROM_CLIENT, use->bytes, use->size).envelope.sequence, 41);

    const lf_writer_t *ask = encode(*state, &(lf_msg_t){LF_MSG_FORCE_OBJ_DESC, .object = {9}});
    assert_false(lf_msg_stamp_action(ask->bytes, ask->size, 41));
    assert_int_equal(decode(*state, LF_FROM_CLIENT, ask->bytes, ask->size).object.object, 9);
}

// A description whose one window has a title, a visibility and one more setting of four bytes.
static lf_msg_player_description_t describe_with_setting(fixture_t *fixture, uint32_t setting)
{
    lf_writer_t windows = {0};
    lf_write_bytes(&windows, "\2\0\0\0\0\1", 6);
    lf_write_bytes(&windows, (uint32_t[]){0x1000008C, 0x1000008C, 1, 0x1000008B}, 16);
    lf_write_bytes(&windows, "\0\3", 2);
    lf_write_bytes(&windows, (uint32_t[]){0x1000008D, 0x1000008D}, 8);
    lf_write_bytes(&windows, "\1\2H\0i\0\1\0\0\0\1\0", 12);
    lf_write_bytes(&windows, (uint32_t[]){0x1000008A, 0x1000008A}, 8);
    lf_write_u8(&windows, 1);
    lf_write_bytes(&windows, (uint32_t[]){setting, setting, 640}, 12);
    lf_write_align(&windows);

    lf_wire_content_t pack = {0x80000001, LF_CONTENT_PACK};
    const lf_msg_t message = {
        .type = LF_MSG_PLAYER_DESCRIPTION,
        .player_description = {
            .options = {.flags = LF_OPTIONS_WINDOWS, .windows = {windows.bytes, windows.size}},
            .inventory = {&pack, 1},
        }};
    const lf_msg_t decoded = round_trip(fixture, LF_FROM_SERVER, &message);
    lf_writer_free(&windows);
    return decoded.player_description;
}

static void the_inventory_is_found_behind_window_settings(void **state)
{
    const lf_msg_player_description_t body = describe_with_setting(*state, 0x10000088);
    assert_false(body.items_unknown);
    assert_int_equal(body.inventory.count, 1);
    assert_int_equal(body.inventory.items[0].id, 0x80000001);
}

static void an_unknown_window_setting_costs_only_the_inventory(void **state)
{
    const lf_msg_player_description_t body = describe_with_setting(*state, 0x10000999);
    assert_true(body.items_unknown);
    assert_int_equal(body.inventory.count, 0);
}

static void codes_have_words_or_their_number(LF_UNUSED void **state)
{
    assert_string_equal(lf_character_error_words(1).text, "the account is in use");
    assert_string_equal(lf_creation_result_words(3).text, "the name is in use");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_decode_to_the_fields_that_ace_meant),
        cmocka_unit_test(messages_encode_back_to_the_same_bytes),
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(damaged_messages_are_refused_or_survive_a_round_trip),
        cmocka_unit_test(every_type_is_told_from_every_other),
        cmocka_unit_test(a_creates_model_and_weenie_decode_on_their_own),
        cmocka_unit_test(a_guest_list_shows_both_the_player_and_the_house),
        cmocka_unit_test(an_unknown_event_gives_its_envelope),
        cmocka_unit_test(a_count_beyond_the_bytes_allocates_nothing),
        cmocka_unit_test(lists_of_items_and_tables_of_an_appraisal_have_limits),
        cmocka_unit_test(a_servers_text_is_windows_1252),
        cmocka_unit_test(our_text_is_utf8_counted_and_padded_by_characters),
        cmocka_unit_test(the_retail_clients_text_is_read_as_windows_1252),
        cmocka_unit_test(absent_motion_fields_read_as_standing_ready),
        cmocka_unit_test(a_position_beside_a_border_survives_the_wire_bit_for_bit),
        cmocka_unit_test(only_actions_are_stamped),
        cmocka_unit_test(the_inventory_is_found_behind_window_settings),
        cmocka_unit_test(an_unknown_window_setting_costs_only_the_inventory),
        cmocka_unit_test(codes_have_words_or_their_number),
    };
    return cmocka_run_group_tests(tests, load_samples, free_samples);
}
