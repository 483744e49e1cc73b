// The chat rooms' message, against bytes that are put together here as ACE does.
#include "base/text.h"
#include "support/test.h"
#include "wire/messages/message.h"

enum {
    HEAD_BYTES = 40,
    FIRST_SIZE_ENDS = 8,
};

static void write_words(lf_writer_t *bytes, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        lf_write_u32(bytes, words[i]);
}

// In General, from "Al", who claims the id 7. Both sizes are 8 too large.
static lf_writer_t aces_line(const uint16_t *units, uint32_t count)
{
    const uint32_t rest = 4 + 5 + (count < 128 ? 1 : 2) + 2 * count + 16;
    const uint32_t head[] = {0xF7DE, rest + 40, 1, 1, 1, 0xB00B5, 1, 0xB00B5, 0, rest + 8, 2};
    lf_writer_t bytes = {0};
    write_words(&bytes, head, LF_COUNT(head));
    lf_write_bytes(&bytes, "\2A\0l", 5);
    if (count >= 128)
        lf_write_u8(&bytes, 0x80);
    lf_write_u8(&bytes, (uint8_t)count);
    lf_write_bytes(&bytes, units, count * sizeof *units);
    write_words(&bytes, (uint32_t[]){12, 7, 0, 2}, 4);
    return bytes;
}

static lf_msg_t decode(lf_sender_t sender, const lf_writer_t *bytes, lf_arena_t *arena)
{
    lf_msg_t message;
    lf_error_t error;
    assert_ok(lf_msg_decode(sender, bytes->bytes, bytes->size, arena, &message, &error), &error);
    return message;
}

static void a_line_of_any_length_is_read_whole_and_written_as_ace_does(LF_UNUSED void **state)
{
    static const uint32_t counts[] = {0, 127, 128, 255, 256, 300, 512, 1000};
    uint16_t units[1000];
    for (size_t i = 0; i < LF_COUNT(units); i++)
        units[i] = 0xE9;
    for (size_t i = 0; i < LF_COUNT(counts); i++) {
        lf_arena_t arena = {0};
        lf_writer_t bytes = aces_line(units, counts[i]), again = {0};
        const lf_msg_t message = decode(LF_FROM_SERVER, &bytes, &arena);
        assert_string_equal(message.room_chat.sender_name, "Al");
        assert_int_equal(lf_text_length(message.room_chat.text), counts[i]);
        assert_int_equal(message.room_chat.sender, 7);
        assert_int_equal(message.room_chat.chat_type, LF_ROOM_GENERAL);
        lf_msg_encode(&message, &again);
        assert_int_equal(again.size, bytes.size);
        assert_memory_equal(again.bytes, bytes.bytes, bytes.size);
        lf_writer_free(&again);
        lf_writer_free(&bytes);
        lf_arena_free(&arena);
    }
}

static void what_is_no_character_is_replaced_and_ends_nothing(LF_UNUSED void **state)
{
    const uint16_t units[] = {0xD83D, 0xDE00, 0, 'a', 0xDE00, 'b', 0xD83D};
    lf_arena_t arena = {0};
    lf_writer_t bytes = aces_line(units, LF_COUNT(units));
    assert_string_equal(decode(LF_FROM_SERVER, &bytes, &arena).room_chat.text,
                        "\U0001F600\uFFFDa\uFFFDb\uFFFD");
    lf_writer_free(&bytes);
    lf_arena_free(&arena);
}

static void our_request_has_true_sizes_and_a_whole_count(LF_UNUSED void **state)
{
    char text[301] = "";
    memset(text, 'x', sizeof text - 1);
    lf_writer_t bytes = {0};
    lf_msg_encode(&(lf_msg_t){LF_MSG_CLIENT_ROOM_CHAT,
                              .room_chat = {LF_ROOM_REQUEST, LF_ROOM_BY_ID, .text = text}},
                  &bytes);
    uint32_t head[HEAD_BYTES / 4];
    memcpy(head, bytes.bytes, sizeof head);
    assert_int_equal(head[1], bytes.size - FIRST_SIZE_ENDS);
    assert_int_equal(head[9], bytes.size - HEAD_BYTES);
    assert_memory_equal(bytes.bytes + HEAD_BYTES + 16, "\x81\x2Cx", 3);
    lf_writer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_of_any_length_is_read_whole_and_written_as_ace_does),
        cmocka_unit_test(what_is_no_character_is_replaced_and_ends_nothing),
        cmocka_unit_test(our_request_has_true_sizes_and_a_whole_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
