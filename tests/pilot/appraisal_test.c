// An appraisal as scripts see it.
#include "pilot/features/appraisal_record.h"
#include "support/test.h"

static void assert_field(lf_value_t record, const char *name, const char *expected)
{
    json_t *json = lf_value_json(lf_value_field(record, name));
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    assert_string_equal(text, expected);
    free(text);
    json_decref(json);
}

static void spells_that_were_cast_on_an_item_are_not_its_own(LF_UNUSED void **state)
{
    uint32_t spells[] = {35, LF_SPELL_IS_ENCHANTMENT | 37, 1485};
    const lf_msg_appraisal_t sent = {1, LF_APPRAISAL_SPELLS, true, .spells = {spells, 3}};
    lf_arena_t arena = {0};
    const lf_value_t record = lf_appraisal_record(&sent, NULL, &arena);
    assert_field(record, "spells", "[35,1485]");
    assert_field(record, "enchantments", "[37]");
    lf_arena_free(&arena);
}

static void what_is_absent_is_not_zero(LF_UNUSED void **state)
{
    lf_wire_property_t ints[] = {{LF_INT_ARMOR_LEVEL, .integer = 0}, {999, .integer = -4}};
    const lf_msg_appraisal_t resisted = {1, LF_APPRAISAL_INTS | LF_APPRAISAL_CREATURE,
                                         .ints = {ints, 2},
                                         .creature = {.health = 5, .max_health = 9}};
    lf_arena_t arena = {0};
    const lf_value_t record = lf_appraisal_record(&resisted, NULL, &arena);
    assert_field(record, "armor_level", "0");
    assert_field(record, "ints", "{\"28\":0,\"999\":-4}");
    assert_field(record, "resisted", "true");
    assert_field(record, "creature", "{\"health\":5,\"max_health\":9}");
    assert_int_equal(lf_value_field(record, "value").type, LF_VALUE_ABSENT);
    assert_int_equal(lf_value_field(record, "weapon").type, LF_VALUE_ABSENT);
    lf_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spells_that_were_cast_on_an_item_are_not_its_own),
        cmocka_unit_test(what_is_absent_is_not_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
