// Values as JSON and as text.
#include "pilot/value.h"
#include "support/test.h"

static void assert_prints(lf_value_t value, const char *expected)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    lf_value_print(stream, value);
    fclose(stream);
    assert_string_equal(text, expected);
    free(text);
}

static void a_record_keeps_its_order_and_leaves_out_what_is_absent(LF_UNUSED void **state)
{
    lf_arena_t arena = {0};
    const lf_value_t items[] = {lf_integer(-1), lf_number(0.25), lf_boolean(true), LF_NULL};
    assert_prints(LF_RECORD(&arena, {"z", lf_id(0x50000001)}, {"gone", lf_text(NULL)},
                            {"a", lf_list(items, LF_COUNT(items))}, {"m", lf_text("\"")}),
                  "{\"z\": \"0x50000001\", \"a\": [-1, 0.25, true, null], \"m\": \"\\\"\"}");
    lf_arena_free(&arena);
}

static void text_and_ids_print_without_quotes(LF_UNUSED void **state)
{
    assert_prints(lf_text("say \"hi\""), "say \"hi\"");
    assert_prints(lf_id(0xA), "0x0000000A");
    assert_prints(lf_number(0.1f), "0.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_keeps_its_order_and_leaves_out_what_is_absent),
        cmocka_unit_test(text_and_ids_print_without_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
