// Which of the server's words answer which request, and how they read.
#include "pilot/refusals.h"
#include "support/test.h"

enum {
    LAST_CODE = 0x594
};

static lf_msg_t code(uint32_t error, const char *text)
{
    return (lf_msg_t){text ? LF_MSG_WEENIE_ERROR_WITH_STRING : LF_MSG_WEENIE_ERROR,
                      .error = {error, text}};
}

static lf_msg_t words(const char *text)
{
    return (lf_msg_t){LF_MSG_TRANSIENT_STRING, .text = {text}};
}

// The kinds of request that the message refuses.
static uint32_t refused_by(lf_msg_t message)
{
    uint32_t kinds = 0;
    for (uint32_t kind = 1; kind <= LF_REQUEST_USE_OTHER; kind <<= 1) {
        char *reason = lf_refusal_reason(&message, kind);
        kinds |= reason ? kind : 0;
        free(reason);
    }
    return kinds;
}

static void news_and_other_matters_refuse_nothing(LF_UNUSED void **state)
{
    static const uint32_t news[] = {0x3C,  0x4A,  0x451, 0x4D6, 0x4F7, 0x502, 0x50B,
                                    0x50C, 0x50D, 0x50E, 0x51B, 0x529, 0x55B, 0x55E};
    for (size_t i = 0; i < LF_COUNT(news); i++) {
        assert_true(lf_weenie_error_is_news(news[i]));
        assert_int_equal(refused_by(code(news[i], "Rowan")), 0);
    }
    static const uint32_t others[] = {0x417, 0x41D, 0x44F, 0x47F, 0x50F,
                                      0x51F, 0x52B, 0x55D, 0x777};
    for (size_t i = 0; i < LF_COUNT(others); i++) {
        assert_false(lf_weenie_error_is_news(others[i]));
        assert_int_equal(refused_by(code(others[i], NULL)), 0);
    }
    assert_int_equal(refused_by(words("Rowan has accepted the offer")), 0);
    assert_int_equal(refused_by(words("You have learned a new spell.")), 0);
    assert_int_equal(refused_by(words("You're Exhausted!")), 0);
    assert_int_equal(refused_by(words("Your trading partner is too busy to complete the trade!")),
                     0);
    assert_int_equal(refused_by(words("")), 0);
}

static void a_refusal_counts_only_for_its_kind_of_request(LF_UNUSED void **state)
{
    const uint32_t item = LF_REQUEST_USE_OTHER, cast = LF_REQUEST_CAST | item;
    assert_int_equal(refused_by(code(0x402, NULL)), cast);
    assert_int_equal(refused_by(code(0x474, NULL)), cast | LF_REQUEST_USE_PORTAL);
    assert_int_equal(refused_by(code(0x414, NULL)), LF_REQUEST_USE_BINDSTONE);
    assert_int_equal(refused_by(code(0x46A, "Maud")), LF_REQUEST_MOVE_ITEM);
    assert_false(refused_by(code(0x1D, NULL)) & (LF_REQUEST_CAST | LF_REQUEST_USE_DOOR));
    assert_int_equal(refused_by(words("The door is locked!")), LF_REQUEST_USE_DOOR | item);
    assert_int_equal(refused_by(words("Heal Other I cannot be cast on Maud.")), cast);
    assert_int_equal(refused_by(words("Cannot use the Key with the Apple")), item);
    assert_int_equal(refused_by(words("You are too encumbered to carry that!")),
                     LF_REQUEST_MOVE_ITEM);
}

static void assert_words(uint32_t error, const char *text, const char *expected)
{
    char *actual = lf_weenie_error_words(error, text);
    assert_string_equal(actual, expected);
    free(actual);
}

static void a_codes_text_stands_in_its_place_and_stays_text(LF_UNUSED void **state)
{
    assert_words(0x1D, NULL, "you are too busy");
    assert_words(0x47F, "", "that needs a house of your own");
    assert_words(0x50E, "%s%n", "you have made %s%n the fellowship's leader");
    assert_words(0x55E, "Rowan is away: fishing", "Rowan is away: fishing");
    assert_words(0x1D, "Rowan", "you are too busy: Rowan");
    assert_words(0x777, NULL, "game error 0x777");
    assert_words(0x777, "Rowan", "game error 0x777: Rowan");
    for (uint32_t error = 0; error <= LAST_CODE; error++) {
        char *with = lf_weenie_error_words(error, "Rowan"),
             *without = lf_weenie_error_words(error, NULL);
        assert_contains(with, "Rowan");
        assert_true(without[0] && !strchr(with, '%') && !strchr(without, '%'));
        free(with);
        free(without);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(news_and_other_matters_refuse_nothing),
        cmocka_unit_test(a_refusal_counts_only_for_its_kind_of_request),
        cmocka_unit_test(a_codes_text_stands_in_its_place_and_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
