// How tells are addressed to those who are out of sight, and whose a channel's lines are.
#include "pilot/features/chat.h"
#include "pilot/features/tells.h"
#include "support/test.h"

#define PLAYER 0x50000001u
#define CREATURE 0x80000001u

static const lf_game_model_t empty = {.scene = &(const lf_scene_t){0}};

static void a_player_is_told_by_name_and_a_creature_by_id(LF_UNUSED void **state)
{
    lf_tells_t tells = {0};
    lf_tells_note_sender(&tells, PLAYER, "+Rowan");
    lf_tells_note_sender(&tells, PLAYER + 1, "Tamsin&");
    lf_tells_note_sender(&tells, CREATURE, "Maud");
    assert_string_equal(lf_tells_address(&tells, &empty, PLAYER, NULL, "").tell.target_name,
                        "+Rowan");
    assert_string_equal(lf_tells_address(&tells, &empty, PLAYER + 1, NULL, "").tell.target_name,
                        "Tamsin");
    assert_string_equal(lf_tells_address(&tells, &empty, 0, "Tamsin^", "").tell.target_name,
                        "Tamsin");
    assert_int_equal(lf_tells_address(&tells, &empty, CREATURE, "Maud", "").tell.target, CREATURE);
    assert_int_equal(lf_tells_address(&tells, &empty, PLAYER + 2, NULL, "").type,
                     LF_MSG_TALK_DIRECT);
    lf_tells_clear(&tells);
}

static void the_plus_of_staff_may_be_left_out(LF_UNUSED void **state)
{
    lf_tells_t tells = {0};
    lf_tells_note_sender(&tells, PLAYER, "+Rowan");
    lf_tells_address(&tells, &empty, 0, "rowan", "");
    assert_int_equal(lf_tells_last_told(&tells)->id, PLAYER);
    lf_tells_clear(&tells);
}

static void the_sender_who_has_been_silent_longest_is_forgotten(LF_UNUSED void **state)
{
    lf_tells_t tells = {0};
    for (uint32_t i = 0; i <= LF_TELLS_MAX_SENDERS; i++) {
        lf_tells_note_sender(&tells, PLAYER + i, "Tamsin");
        lf_tells_note_sender(&tells, PLAYER, "Rowan");
    }
    assert_int_equal(lf_tells_address(&tells, &empty, PLAYER + 1, NULL, "").type,
                     LF_MSG_TALK_DIRECT);
    assert_int_equal(lf_tells_address(&tells, &empty, PLAYER + 2, NULL, "").type, LF_MSG_TELL);
    assert_string_equal(lf_tells_last_sender(&tells)->name, "Rowan");
    lf_tells_clear(&tells);
}

static void a_fellowships_news_is_nobodys_speech(LF_UNUSED void **state)
{
    assert_string_equal(lf_chat_channel_of(0x4000000).name, "fellowship");
    assert_false(lf_chat_channel_of(0x4000000).echoes_without_name);
    assert_false(lf_chat_channel_of(0x2000000).echoes_without_name);
    assert_false(lf_chat_channel_of(0x10000).echoes_without_name);
    assert_true(lf_chat_channel_of(0x800).echoes_without_name);
    assert_string_equal(lf_chat_channel_of(0x4).name, "audit");
    assert_string_equal(lf_chat_channel_of(0x800).name, "fellowship");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_told_by_name_and_a_creature_by_id),
        cmocka_unit_test(the_plus_of_staff_may_be_left_out),
        cmocka_unit_test(the_sender_who_has_been_silent_longest_is_forgotten),
        cmocka_unit_test(a_fellowships_news_is_nobodys_speech),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
