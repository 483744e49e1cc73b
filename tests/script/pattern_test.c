// What a search by a Lua pattern costs.
#include <string.h>

#include "script/library/pattern.h"
#include "support/test.h"

enum {
    TEXT_BYTES = 1000,
    STEPS = 50 * TEXT_BYTES, // enough to go through the text, but not once for each character
};

static bool is_affordable(char character, const char *pattern, bool is_plain, uint64_t matches)
{
    char text[TEXT_BYTES + 1] = {0};
    memset(text, character, TEXT_BYTES);
    const lf_pattern_search_t search = {.text = text,
                                        .text_size = TEXT_BYTES,
                                        .pattern = pattern,
                                        .pattern_size = strlen(pattern),
                                        .is_plain = is_plain,
                                        .matches = matches};
    return lf_pattern_is_affordable(&search, STEPS);
}

static void each_element_that_backtracks_can_cost_too_much(LF_UNUSED void **state)
{
    static const char *const patterns[] = {
        "%(*b", "%p+%d", ".-b", "[^a-z]*b", "%b()", "(.*)%1b", ".?.?.?.?.?.?.?.?b", ".*%f[%a]",
    };
    for (size_t i = 0; i < LF_COUNT(patterns); i++) {
        if (is_affordable('(', patterns[i], false, 1))
            fail_msg("%s", patterns[i]);
    }
}

static void the_same_elements_are_cheap_where_they_match_or_fail_at_once(LF_UNUSED void **state)
{
    static const char *const patterns[] = {
        "a*a*a*$", "%d+%s*%d", ".-$", "[^a-z]*b", "%b()", "(a)%1a-", "()%1.*b", "%f[%d].*b",
    };
    for (size_t i = 0; i < LF_COUNT(patterns); i++) {
        if (!is_affordable('a', patterns[i], false, UINT64_MAX))
            fail_msg("%s", patterns[i]);
    }
}

static void a_malformed_or_plain_pattern_is_left_to_lua(LF_UNUSED void **state)
{
    static const char *const patterns[] = {".*.*[", ".*.*%", ".*.*%b(", ".*.*)", ".*.*%2", ".*%fa"};
    for (size_t i = 0; i < LF_COUNT(patterns); i++)
        assert_true(is_affordable('a', patterns[i], false, 1));
    assert_true(is_affordable('a', "a*a*b", true, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_element_that_backtracks_can_cost_too_much),
        cmocka_unit_test(the_same_elements_are_cheap_where_they_match_or_fail_at_once),
        cmocka_unit_test(a_malformed_or_plain_pattern_is_left_to_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
