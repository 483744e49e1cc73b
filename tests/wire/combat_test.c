// The messages of combat, against bytes that are laid out by hand as ACE writes and reads them.
#include "support/cases.h"
#include "support/test.h"
#include "wire/messages/message.h"

#define EVENT "b0f700000100005007000000"
#define ACTION "b1f7000009000000"
#define RAT "0300526174000000"

// clang-format off
static const struct {
    lf_sender_t sender;
    const char *hex, *fields;
} samples[] = {
    {LF_FROM_CLIENT, ACTION "08000000" "05000080" "03000000" "0000003f",
     "{\"type\": \"TargetedMeleeAttack\", \"target\": \"0x80000005\", \"height\": 3, \"power\": 0.5}"},
    {LF_FROM_CLIENT, ACTION "0a000000" "05000080" "01000000" "0000803f",
     "{\"type\": \"TargetedMissileAttack\", \"target\": \"0x80000005\", \"height\": 1, \"power\": 1.0}"},
    {LF_FROM_CLIENT, ACTION "b7010000", "{\"type\": \"CancelAttack\"}"},
    {LF_FROM_SERVER, EVENT "a7010000" "36000000", "{\"type\": \"AttackDone\", \"error\": 54}"},
    {LF_FROM_SERVER, EVENT "b8010000", "{\"type\": \"CommenceAttack\"}"},
    {LF_FROM_SERVER, EVENT "b1010000" RAT "02000000" "000000000000d03f" "07000000" "01000000" "04000000" "00000000",
     "{\"type\": \"AttackerNotification\", \"name\": \"Rat\", \"damage_type\": 2, \"fraction\": 0.25,"
     " \"damage\": 7, \"critical\": true, \"conditions\": 4}"},
    {LF_FROM_SERVER, EVENT "b2010000" RAT "04000000" "000000000000e03f" "03000000" "08000000" "00000000" "02000000" "00000000",
     "{\"type\": \"DefenderNotification\", \"name\": \"Rat\", \"damage_type\": 4, \"fraction\": 0.5,"
     " \"damage\": 3, \"location\": 8, \"critical\": false, \"conditions\": 2}"},
    {LF_FROM_SERVER, EVENT "b3010000" RAT, "{\"type\": \"EvasionAttackerNotification\", \"name\": \"Rat\"}"},
    {LF_FROM_SERVER, EVENT "b4010000" RAT, "{\"type\": \"EvasionDefenderNotification\", \"name\": \"Rat\"}"},
    {LF_FROM_SERVER, EVENT "ad010000" RAT, "{\"type\": \"KillerNotification\", \"text\": \"Rat\"}"},
    {LF_FROM_SERVER, EVENT "ac010000" RAT, "{\"type\": \"VictimNotification\", \"text\": \"Rat\"}"},
};
// clang-format on

static lf_writer_t bytes_of(const char *hex)
{
    lf_writer_t bytes = {0};
    json_t *text = json_string(hex);
    assert_true(lf_json_read_bytes(text, &bytes));
    json_decref(text);
    return bytes;
}

static void each_gives_its_fields_and_is_written_back_the_same(LF_UNUSED void **state)
{
    for (size_t i = 0; i < LF_COUNT(samples); i++) {
        lf_writer_t bytes = bytes_of(samples[i].hex), again = {0};
        lf_arena_t arena = {0};
        lf_msg_t message;
        lf_error_t error;
        assert_ok(
            lf_msg_decode(samples[i].sender, bytes.bytes, bytes.size, &arena, &message, &error),
            &error);
        json_t *expected = json_loads(samples[i].fields, 0, NULL), *got = lf_msg_json(&message);
        assert_non_null(expected);
        assert_true(lf_cases_agree(samples[i].hex, expected, got,
                                   (lf_comparison_t){.same_number = lf_same_as_float}));
        lf_msg_encode(&message, &again);
        assert_int_equal(again.size, bytes.size);
        assert_memory_equal(again.bytes, bytes.bytes, bytes.size);
        json_decref(expected);
        json_decref(got);
        lf_writer_free(&bytes);
        lf_writer_free(&again);
        lf_arena_free(&arena);
    }
}

static void one_that_is_cut_short_is_refused(LF_UNUSED void **state)
{
    for (size_t i = 0; i < LF_COUNT(samples); i++) {
        lf_writer_t bytes = bytes_of(samples[i].hex);
        lf_arena_t arena = {0};
        lf_msg_t message;
        for (size_t size = 0; size < bytes.size; size++)
            assert_int_equal(
                lf_msg_decode(samples[i].sender, bytes.bytes, size, &arena, &message, NULL),
                LF_CORRUPT);
        lf_writer_free(&bytes);
        lf_arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gives_its_fields_and_is_written_back_the_same),
        cmocka_unit_test(one_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
