#include "model/appraisal_sheet.h"
#include "support/test.h"

#include <stdio.h>

#define TABLE(...)                                                                                 \
    {                                                                                              \
        .items = (lf_wire_property_t[]){__VA_ARGS__},                                              \
        .count = LF_COUNT(((lf_wire_property_t[]){__VA_ARGS__}))                                   \
    }

// A line each, with + or - for what magic has changed.
static void assert_reads(lf_msg_appraisal_t appraisal, const char *expected)
{
    static const char *const tones[] = {"", " +", " -"};
    lf_appraisal_sheet_t sheet = {0};
    lf_appraisal_sheet_write(&sheet, &appraisal, &(lf_tables_t){0});
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    LF_ARRAY_EACH (const lf_sheet_line_t, line, &sheet.lines) {
        if (line->form == LF_SHEET_HEADING)
            fprintf(stream, "[%s]\n", line->name);
        else if (line->form == LF_SHEET_SPELL)
            fprintf(stream, "spell %u\n", line->spell);
        else if (line->form == LF_SHEET_PROSE)
            fprintf(stream, "%s\n", line->text);
        else
            fprintf(stream, "%s: %s%s\n", line->name, line->text, tones[line->tone]);
    }
    fclose(stream);
    assert_string_equal(text, expected);
    free(text);
    lf_appraisal_sheet_free(&sheet);
}

static void a_weapon_shows_what_magic_has_changed(LF_UNUSED void **state)
{
    assert_reads(
        (lf_msg_appraisal_t){
            .flags = LF_APPRAISAL_WEAPON,
            .success = true,
            .ints = TABLE({19, .integer = 1234567}, {5, .integer = 0}, {158, .integer = 2},
                          {159, .integer = 44}, {160, .integer = 250}, {270, .integer = 7},
                          {272, .integer = 150}, {166, .integer = 3}, {107, .integer = 10},
                          {108, .integer = 40}, {33, .integer = -1}),
            .floats = TABLE({29, .number = 1.15}, {149, .number = 1}, {5, .number = -0.05}),
            .strings = TABLE({15, .text = "Short."}, {16, .text = "Long, 100%s."}),
            .spells = {(uint32_t[]){0x80000023, 1}, 2},
            .weapon = {0x3, 30, 44, 20, 0.25, 1, .offense = 0.9},
            .weapon_highlight = 0x00080009},
        "Value: 1,234,567\nBurden: 0\n"
        "[Weapon]\nSkill: Heavy Weapons\nDamage: 15 \u2013 20 +\nDamage type: Slash, "
        "pierce\nSpeed: 30\n"
        "Attack: -10% -\nMelee defense: +15%\nSlayer of: Drudge\n"
        "[Requires]\nHeavy Weapons: 250 base\nLevel: 150\n"
        "[Magic]\nMana: 10 / 40\nUses a point in: 20 s\nspell 1\n[Enchantments]\nspell 35\n"
        "[Notes]\nLong, 100%s.\n");
}

static void armor_is_told_against_each_kind_of_damage(LF_UNUSED void **state)
{
    assert_reads(
        (lf_msg_appraisal_t){.flags = LF_APPRAISAL_ARMOR,
                             .success = true,
                             .ints = TABLE({28, .integer = 100}),
                             .armor = {1.2f, 1, 1, 1, 0.4f, 1, .nether = 0.1f, .electric = 2},
                             .armor_highlight = 0x00800080},
        "[Armor]\nArmor level: 100\nSlash: 120  (\u00D71.20)\nPierce: 100  (\u00D71.00)\n"
        "Bludgeon: 100  (\u00D71.00)\nCold: 100  (\u00D71.00)\nFire: 40  (\u00D70.40)\n"
        "Acid: 100  (\u00D71.00)\nElectric: 200  (\u00D72.00) +\nNether: 10  (\u00D70.10)\n");
}

static void a_creature_may_resist_and_numbers_may_be_any(LF_UNUSED void **state)
{
    assert_reads(
        (lf_msg_appraisal_t){.flags = LF_APPRAISAL_CREATURE,
                             .creature = {0, 5, 0},
                             .ints = TABLE({25, .integer = INT32_MIN}, {2, .integer = 5000},
                                           {158, .integer = 5}, {179, .integer = INT32_MIN})},
        "Level: -2,147,483,648\nKind: 5,000\nHealth: 5 / 0\n[Requires]\nSomething else: 0\n"
        "[Notes]\nYou can make out no more.\n");
    assert_reads((lf_msg_appraisal_t){0}, "[Notes]\nThe server knows nothing of it.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weapon_shows_what_magic_has_changed),
        cmocka_unit_test(armor_is_told_against_each_kind_of_damage),
        cmocka_unit_test(a_creature_may_resist_and_numbers_may_be_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
