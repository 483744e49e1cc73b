// Formulas, ranges and the choice of a spell, with tables shaped like the retail game's.
#include "model/casting.h"
#include "support/test.h"

#define WANDERER 0x084ACF12 // the hash of that account's name

static void assert_formula(const lf_dat_spell_t *spell, bool focus, const char *expected)
{
    uint32_t keys[LF_FORMULA_MAX_COMPONENTS];
    const size_t count =
        focus ? lf_formula_with_focus(spell, keys) : lf_formula_for_account(spell, WANDERER, keys);
    char text[100] = "";
    for (size_t i = 0; i < count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), i ? " %u" : "%u", keys[i]);
    assert_string_equal(text, expected);
}

static void an_account_has_tapers_of_its_own_and_a_focus_needs_none_of_them(LF_UNUSED void **state)
{
    static const struct {
        lf_dat_spell_t spell;
        const char *plain, *with_focus;
    } cases[] = {
        {{.formula_version = 1, .formula = {1, 7, 33, 44, 60}}, "1 7 33 44 60", "1 188"},
        {{.formula_version = 1, .formula = {5, 68, 15, 70, 34, 37, 66, 55}},
         "5 68 15 71 34 37 63 55",
         "5 188 188 188 188"},
        {{.formula_version = 2, .formula = {110, 110, 19, 67, 34, 37, 63, 58}},
         "110 110 19 72 34 37 63 58",
         "110 110 188 188 188"},
        {{.formula_version = 3, .formula = {1, 110, 8, 73, 29, 111, 66, 50}},
         "1 110 8 68 29 111 72 50",
         "1 110 111 188"},
        {{.formula_version = 2}, "", ""},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        assert_formula(&cases[i].spell, false, cases[i].plain);
        assert_formula(&cases[i].spell, true, cases[i].with_focus);
    }
}

#define BUFF(key, name, power, scarab, talisman, flags_)                                           \
    {                                                                                              \
        key, name, .school = LF_SCHOOL_CREATURE, .category = 1, .flags = (flags_), .range = 5,     \
                   .range_per_skill = 0.5f, power, .kind = 1, .formula = {                         \
                       scarab,                                                                     \
                       63,                                                                         \
                       7,                                                                          \
                       33,                                                                         \
                       44,                                                                         \
                       talisman                                                                    \
                   }                                                                               \
    }
#define BOLT(key, name, power_, scarab, potion)                                                    \
    {                                                                                              \
        key, name, .school = LF_SCHOOL_WAR, .category = 121, .power = (power_), .kind = 2,         \
                   .formula = {                                                                    \
                       scarab,                                                                     \
                       15,                                                                         \
                       34,                                                                         \
                       potion,                                                                     \
                       55                                                                          \
                   }                                                                               \
    }

static lf_dat_spell_t spells[] = {
    BUFF(1, "Strength Other I", 1, 1, 49, 0),
    BUFF(2, "Strength Self I", 1, 1, 60, LF_SPELL_ON_SELF),
    BOLT(27, "Flame Bolt I", 1, 1, 46),
    BUFF(1333, "Strength Other II", 50, 2, 49, 0),
    BUFF(1337, "Strength Other VI", 250, 6, 49, 0),
    BUFF(2086, "Might of the 5 Mules", 300, 112, 49, 0),
    BUFF(2087, "Might of the Lugians", 300, 112, 60, LF_SPELL_ON_SELF),
    BOLT(2128, "Ilservian's Flame", 300, 112, 46),
    BOLT(2739, "Flame Arc I", 1, 1, 46),
    BOLT(2745, "Flame Arc VII", 300, 112, 46),
    BOLT(3000, "Another Flame", 310, 112, 47),
    BUFF(4324, "Incantation of Strength Other", 400, 193, 49, 0),
};
static lf_dat_mapped_id_t classes[] = {{1, 691}, {2, 689}, {188, 20631}};
static lf_dat_skill_t skills[] = {{.key = LF_SKILL_CREATURE_ENCHANTMENT, .min_training = 2},
                                  {.key = LF_SKILL_WAR_MAGIC, .min_training = 2}};
static const lf_tables_t tables = {
    .records[LF_TABLE_SPELLS] =
        &(lf_dat_record_t){.spell_table.spells = {spells, LF_COUNT(spells), 0}},
    .records[LF_TABLE_SKILLS] =
        &(lf_dat_record_t){.skill_table.skills = {skills, LF_COUNT(skills), 0}},
    .records[LF_TABLE_COMPONENT_CLASSES] =
        &(lf_dat_record_t){.id_map.ids = {classes, LF_COUNT(classes)}},
};

// It knows every spell but `unknown`. `items` end with one whose id is 0.
static uint32_t best(const char *family, uint16_t skill, int margin, uint32_t unknown,
                     lf_game_object_t *items)
{
    lf_character_t character = {0};
    character.skills[LF_SKILL_CREATURE_ENCHANTMENT] = character.skills[LF_SKILL_WAR_MAGIC] =
        (lf_skill_t){skill, skill ? LF_ADVANCEMENT_TRAINED : LF_ADVANCEMENT_UNTRAINED};
    for (uint16_t key = 1; key < 5000; key++) {
        if (key != unknown)
            LF_ARRAY_PUSH(&character.spells, key);
    }
    lf_inventory_t inventory = {.player_id = 9};
    for (; items && items->id; items++) {
        items->holder = inventory.player_id;
        lf_map_put(&inventory.items, items->id, items);
    }
    const lf_dat_spell_t *spell =
        lf_casting_best(&(lf_caster_t){&character, &inventory, &tables, WANDERER}, family, margin);
    lf_map_free(&inventory.items);
    LF_ARRAY_FREE(&character.spells);
    return spell ? spell->key : 0;
}

static void the_best_is_the_strongest_known_one_within_the_skill(LF_UNUSED void **state)
{
    assert_int_equal(best("strength other", 249, 0, 0, NULL), 1333);
    assert_int_equal(best("Strength Other", 250, 0, 0, NULL), 1337);
    assert_int_equal(best("Strength Other I", 250, 0, 0, NULL), 1337);
    assert_int_equal(best("Strength Other", 250, 25, 0, NULL), 1333);
    assert_int_equal(best("Strength Other", 250, 0, 1337, NULL), 1333);
    assert_int_equal(best("Strength Other", 10, 25, 0, NULL), 1);
    assert_int_equal(best("Strength Other", 10, 0, 1, NULL), 1333);
    assert_int_equal(best("Strength Other", 0, 0, 0, NULL), 0);
    assert_int_equal(best("Strength", 250, 0, 0, NULL), 0);
    assert_int_equal(best("", 250, 0, 0, NULL), 0);
}

static void the_highest_levels_belong_by_what_they_do(LF_UNUSED void **state)
{
    assert_int_equal(best("Strength Other", 399, 0, 0, NULL), 2086);
    assert_int_equal(best("Strength Other", 400, 0, 0, NULL), 4324);
    assert_int_equal(best("Strength Self", 400, 0, 0, NULL), 2087);
    assert_int_equal(best("Might of the Lugians", 400, 0, 0, NULL), 2087);
    assert_int_equal(best("Might of the Lugians", 249, 0, 0, NULL), 0);
    assert_int_equal(best("Flame Bolt", 400, 0, 0, NULL), 2128);
    assert_int_equal(best("Flame Arc", 400, 0, 2745, NULL), 2739);
}

static void a_spell_whose_components_are_carried_comes_first(LF_UNUSED void **state)
{
    lf_game_object_t items[] = {{.id = 1, .class_id = 15268},
                                {.id = 2, .class_id = 691},
                                {.id = 3, .class_id = 689},
                                {.id = 4, .class_id = 20631, .stack_size = 2},
                                {0}};
    assert_int_equal(best("Strength Other", 400, 0, 0, items), 1333);
    items[3].stack_size = 1;
    assert_int_equal(best("Strength Other", 400, 0, 0, items), 1);
    assert_int_equal(best("Strength Other", 400, 0, 0, items + 1), 4324);
}

static void range_and_chance_grow_with_the_skill(LF_UNUSED void **state)
{
    static const double cases[][3] = {
        {20, 15, 0}, {200, 75, 0.0293}, {250, 75, 0.5}, {275, 75, 0.852}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_character_t character = {.skills[LF_SKILL_CREATURE_ENCHANTMENT] = {
                                        (uint16_t)cases[i][0], LF_ADVANCEMENT_TRAINED}};
        const lf_caster_t caster = {.character = &character, .tables = &tables};
        assert_float_equal(lf_casting_range(&caster, lf_tables_spell(&tables, 1337)), cases[i][1],
                           0.001);
        assert_float_equal(lf_casting_chance(&caster, lf_tables_spell(&tables, 1337)), cases[i][2],
                           0.001);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_account_has_tapers_of_its_own_and_a_focus_needs_none_of_them),
        cmocka_unit_test(the_best_is_the_strongest_known_one_within_the_skill),
        cmocka_unit_test(the_highest_levels_belong_by_what_they_do),
        cmocka_unit_test(a_spell_whose_components_are_carried_comes_first),
        cmocka_unit_test(range_and_chance_grow_with_the_skill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
