// Scripts in worlds whose rule tables are the demo's, changed, damaged or absent.
#include "demo/builder.h"
#include "support/runs.h"

typedef struct copier {
    lf_dat_t *dat;
    lf_builder_t *builder;
} copier_t;

static lf_status_t copy_record(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    const copier_t *copier = context;
    uint8_t *bytes = NULL;
    assert_ok(lf_dat_read(copier->dat, entry, &bytes, error), error);
    lf_writer_t *record = (entry->file == LF_DAT_CELL ? lf_builder_cell : lf_builder_portal)(
        copier->builder, entry->id);
    record->size = 0;
    lf_write_bytes(record, bytes, entry->size);
    free(bytes);
    return LF_OK;
}

// Saves the test world with the builder's records added, and frees the builder.
static void save_world(lf_builder_t *builder, const char *folder)
{
    copier_t copier = {.builder = builder};
    lf_error_t error;
    assert_ok(lf_dat_open(LF_TEST_WORLD, &copier.dat, &error), &error);
    for (lf_dat_file_t file = 0; file < LF_DAT_REQUIRED_FILES; file++)
        assert_ok(
            lf_dat_each(copier.dat, file, 0, LF_DAT_ITERATION_ID - 1, copy_record, &copier, &error),
            &error);
    assert_ok(lf_builder_save(builder, folder, &error), &error);
    lf_dat_close(copier.dat);
    lf_builder_free(builder);
}

static void assert_world_prints(void *folder, const char *world, const char *script,
                                const char *output)
{
    lf_process_t run = LF_RUN("--sim", "1", "--dat", world, "--script",
                              lf_scratch_text(folder, "bot.lua", script));
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    assert_null(strstr(run.err, "warning"));
    lf_process_free(&run);
}

static void a_spell_is_found_and_cast_by_its_name(void **folder)
{
    lf_assert_prints(
        *folder,
        "local s = bot.spell('strength self i')\n"
        "print(s.id, s.name, s.school, s.level, s.mana, s.target)\n"
        "print(bot.spell(1783).target, bot.spell('47').target, bot.spell(51).target)\n"
        "print(bot.spell('Nothing'), bot.spell(9999), bot.spell(2 + (1 << 32)))\n"
        "print(bot.cast('Armor Self I'), bot.enchantments()[1].spell)\n"
        "print(bot.cast('Nothing')) print(bot.cast(('x'):rep(500)))\n"
        "print(bot.cast('Primary Portal Tie'))\n"
        "bot.command('/cast Strength Self I') bot.wait(10) print(#bot.enchantments())\n",
        "2\tStrength Self I\tcreature\t1\t5\tself\nnone\tportal\titem\nnil\tnil\tnil\n"
        "true\t24\nfalse\tthe DAT files have no spell of that name\n"
        "false\tthe DAT files have no spell of that name\n"
        "false\tthe spell needs a portal or a lifestone as its target\n2\n");
}

static void the_best_spell_is_described_with_its_components(void **folder)
{
    lf_assert_prints(*folder,
                     "local s = bot.best_spell('strength other', {margin = 10})\n"
                     "print(s.id, s.known, s.range, s.seconds, s.difficulty, #s.components)\n"
                     "print(s.components[2].name, s.components[2].count, s.components[2].carried)\n"
                     "print(bot.best_spell('Focus Self'), bot.spell('Focus Self I').known)\n",
                     "1\ttrue\t30.0\t1800.0\t1\t5\nHyssop\t1\t0\nnil\tfalse\n");
}

static void a_look_up_takes_no_time_wherever_it_stands(void **folder)
{
    lf_assert_prints(*folder,
                     "local began = bot.time()\n"
                     "print(coroutine.wrap(bot['spell'])(2).name, bot.time() == began)\n",
                     "Strength Self I\ttrue\n");
}

#define FIGURES                                                                                    \
    "local v, s = bot.vitals(), bot.skills()\n"                                                    \
    "print(v.max_health, v.max_stamina, v.max_mana, s.run.level, s.healing.level)\n"

// The character has strength 60, endurance 70, quickness 100, coordination 50 and focus 20.
static void formulas_and_names_are_the_worlds_own(void **folder)
{
    lf_builder_t builder = {0};
    const lf_dat_vital_table_t vitals = {
        .health = {7, 2, 3, 4, 1, 5}, // (7 + 120 + 60) / 4
        .stamina = {0, 1, 1, 1, 3, 99},
        .mana = {5, 1, 0, 0, 6, 0},
    };
    lf_builder_table(&builder, LF_DAT_VITAL_TABLE_ID, (lf_dat_record_t){.vital_table = vitals});
    lf_dat_skill_t skills[] = {
        {.key = 21, .min_training = 1, .formula = {0, 1, 0, 1, 2, 0}},
        {.key = 24, .min_training = 1, .formula = {0, 1, 1, 4, 3, 4}}, // 37.5
    };
    lf_builder_table(&builder, LF_DAT_SKILL_TABLE_ID,
                     (lf_dat_record_t){.skill_table = {{skills, LF_COUNT(skills), 1}}});
    lf_dat_spell_t spell = {2,
                            "Might \xC3\xA9",
                            .school = 5,
                            .flags = 8,
                            .mana = 9,
                            .kind = 1,
                            .formula = {193, 7, 33, 44, 60}};
    lf_builder_table(&builder, LF_DAT_SPELL_TABLE_ID,
                     (lf_dat_record_t){.spell_table.spells = {&spell, 1, 1}});
    save_world(&builder, *folder);

    assert_world_prints(*folder, LF_TEST_WORLD, FIGURES "print(bot.spell(2), bot.cast(2))\n",
                        "35\t70\t30\t115\t5\nnil\ttrue\n");
    assert_world_prints(*folder, *folder,
                        FIGURES "local s = bot.spell(2) print(s.name, s.school, s.level, s.mana)\n"
                                "print(bot.spell('Strength Self I'), bot.spell(s.name).id)\n",
                        "47\t100\t0\t53\t75\nMight \xC3\xA9\tvoid\t8\t9\nnil\t2\n");
}

static void a_typed_spell_may_have_a_comma_in_its_name(void **folder)
{
    lf_builder_t builder = {0};
    lf_dat_spell_t spells[] = {
        {2, "Might", .school = 4, .flags = 8, .kind = 1, .formula = {1, 7, 33, 44, 60}},
        {24, "Might, Greater", .school = 4, .flags = 8, .kind = 1, .formula = {1, 7, 33, 44, 60}},
    };
    lf_builder_table(&builder, LF_DAT_SPELL_TABLE_ID,
                     (lf_dat_record_t){.spell_table.spells = {spells, LF_COUNT(spells), 1}});
    save_world(&builder, *folder);
    static const char *const cases[][2] = {{"might, greater", "24\n"},
                                           {"Might, Greater , Wanderer", "24\n"},
                                           {"Might, Wanderer", "2\n"}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        char *script = lf_format(
            "bot.command('/cast %s') bot.wait(10) print(bot.enchantments()[1].spell)", cases[i][0]);
        assert_world_prints(*folder, *folder, script, cases[i][1]);
        free(script);
    }
}

static void the_sandbox_fills_the_vitals_that_the_worlds_formulas_give(void **folder)
{
    lf_builder_t builder = {0};
    const lf_dat_vital_table_t vitals = {
        .health = {0, 1, 1, 1, 1, 5},
        .stamina = {0, 1, 0, 3, 3, 0},
        .mana = {0, 1, 1, 4, 3, 4},
    };
    lf_builder_table(&builder, LF_DAT_VITAL_TABLE_ID, (lf_dat_record_t){.vital_table = vitals});
    save_world(&builder, *folder);
    assert_world_prints(*folder, *folder,
                        "local v = bot.vitals() print(v.health, v.stamina, v.mana)\n"
                        "print(v.max_health, v.max_stamina, v.max_mana)\n",
                        "80\t33\t38\n80\t33\t38\n");
}

static void a_damaged_table_is_named_once(void **folder)
{
    lf_builder_t builder = {0};
    lf_write_u32(lf_builder_portal(&builder, LF_DAT_SPELL_TABLE_ID), 1);
    save_world(&builder, *folder);
    lf_process_t run = LF_RUN("--sim", "1", "--dat", *folder, "--clients", "3", "--script",
                              lf_scratch_text(*folder, "bot.lua", "assert(bot.cast(2))"));
    assert_exit_code(&run, 0);
    const char *warning = strstr(run.err, "spell_table 0x0E00000E is damaged: it ends early");
    assert_non_null(warning);
    assert_null(strstr(warning + 1, "spell_table"));
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_spell_is_found_and_cast_by_its_name),
        lf_scratch_test(the_best_spell_is_described_with_its_components),
        lf_scratch_test(a_look_up_takes_no_time_wherever_it_stands),
        lf_scratch_test(formulas_and_names_are_the_worlds_own),
        lf_scratch_test(a_typed_spell_may_have_a_comma_in_its_name),
        lf_scratch_test(the_sandbox_fills_the_vitals_that_the_worlds_formulas_give),
        lf_scratch_test(a_damaged_table_is_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
