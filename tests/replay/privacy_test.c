// A recording is meant to be shared.
#include "visits.h"

#include "dat/tables/spells.h"
#include "wire/messages/message.h"
#include "wire/messages/privacy.h"

static bool recording_holds(void *folder, const char *text)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(RECORDING(folder), &file, &error), &error);
    const bool holds = memmem(file.bytes, file.size, text, strlen(text)) != NULL;
    lf_mapping_close(&file);
    return holds;
}

static void tells_are_left_out_unless_they_are_asked_for(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        "bot.wait(1) bot.tell('wanderer' .. 3 - bot.client, 'the key is under the mat')\n"
        "bot.wait_for('tell', 1) bot.say('fine weather') bot.run(0.5)");
    lf_record(*folder, "--sim", "1", "--clients", "2", "--script", script, "--record-private");
    assert_true(recording_holds(*folder, "under the mat"));
    lf_assert_replays(*folder);

    lf_record(*folder, "--sim", "1", "--clients", "2", "--script", script);
    assert_false(recording_holds(*folder, "under the mat"));
    assert_true(recording_holds(*folder, "fine weather"));
    lf_assert_replays(*folder);
}

// The hash of "rowanberry" would give the name away too.
static void a_visit_to_the_character_list_replays_without_the_accounts_name(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        "for _, name in ipairs{'Rowanberry', 'Ann', 'Bob'} do assert(bot.create_character(name)) "
        "end\n"
        "assert(bot.enter('Ann')) bot.run(0.5) assert(bot.log_off())\n"
        "assert(bot.delete_character('Rowanberry')) assert(not bot.create_character('Ann'))\n"
        "assert(bot.enter('Bob')) bot.run(0.5) assert(bot.log_off())");
    lf_record(*folder, "--sim", "1", "--account", "rowanberry", "--character-list", "--script",
              script, "--record-private");
    const uint32_t hash = lf_dat_hash((const uint8_t *)"rowanberry", strlen("rowanberry"));
    assert_false(recording_holds(*folder, "owanberry"));
    assert_false(recording_holds(*folder, (const char *)(uint32_t[]){hash, 0}));
    assert_true(recording_holds(*folder, "Bob"));
    lf_assert_replays(*folder);
}

static bool is_private(lf_msg_t message, size_t bytes_cut)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(&message, &bytes);
    const bool answer = lf_msg_is_private(bytes.bytes, bytes.size - bytes_cut);
    lf_writer_free(&bytes);
    return answer;
}

static lf_msg_t heard(lf_msg_type_t type, uint32_t chat_type)
{
    return (lf_msg_t){type, .hear = {"text", "name", .chat_type = chat_type}};
}

static void each_private_kind_is_known(LF_UNUSED void **state)
{
    assert_true(is_private(heard(LF_MSG_HEAR_TELL, LF_CHAT_TELL), 0));
    assert_true(is_private(heard(LF_MSG_CHANNEL_BROADCAST, 0), 0));
    assert_true(is_private(heard(LF_MSG_SERVER_MESSAGE, LF_CHAT_OWN_TELL), 0));
    assert_true(is_private(heard(LF_MSG_SERVER_MESSAGE, LF_CHAT_BROADCAST), 2));
    assert_true(
        is_private((lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING, .error = {0x055E, "is away"}}, 0));
    assert_false(
        is_private((lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING, .error = {0x001E, "Maud"}}, 0));
    assert_false(is_private(heard(LF_MSG_SERVER_MESSAGE, LF_CHAT_BROADCAST), 0));
    assert_true(is_private((lf_msg_t){LF_MSG_BOOK, .book = {0}}, 0));
    assert_false(is_private(heard(LF_MSG_HEAR_SPEECH, LF_CHAT_SPEECH), 0));
}

static lf_msg_t room_line(uint32_t room, uint32_t chat_type)
{
    return (lf_msg_t){LF_MSG_ROOM_CHAT,
                      .room_chat = {LF_ROOM_LINE, LF_ROOM_BY_NAME, .room = room,
                                    .sender_name = "Ann", .text = "text", .chat_type = chat_type}};
}

static void only_the_public_chat_rooms_are_kept(LF_UNUSED void **state)
{
    for (uint32_t room = LF_ROOM_ALLEGIANCE; room <= LF_ROOM_OLTHOI; room++)
        assert_int_equal(is_private(room_line(room, room), 0), room == 1 || room > 5);
    const uint32_t an_allegiance = 0x80000123;
    assert_true(is_private(room_line(an_allegiance, LF_ROOM_ALLEGIANCE), 0));
    assert_true(is_private(room_line(an_allegiance, LF_ROOM_GENERAL), 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(tells_are_left_out_unless_they_are_asked_for),
        lf_scratch_test(a_visit_to_the_character_list_replays_without_the_accounts_name),
        cmocka_unit_test(each_private_kind_is_known),
        cmocka_unit_test(only_the_public_chat_rooms_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
