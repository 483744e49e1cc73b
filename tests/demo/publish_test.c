// What `dat demo` writes, and what ACE needs of it.
#include <unistd.h>

#include "base/file.h"
#include "dat/tables/rulebook.h"
#include "demo/layout.h"
#include "game/command.h"
#include "game/object.h"
#include "motion/table.h"
#include "support/runs.h"

static void *scratch;
static const char *folder;
static lf_dat_t *dat;
static lf_arena_t arena;
static lf_error_t error;

static lf_process_t publish(const char *to)
{
    return lf_process_run(LF_ARGS(LF_HEADLESS, "dat", "demo", to));
}

static int setup(LF_UNUSED void **state)
{
    assert_int_equal(lf_scratch_setup(&scratch), 0);
    folder = lf_scratch_path(scratch, "new/folder");
    lf_process_t run = publish(folder);
    assert_exit_code(&run, 0);
    lf_process_free(&run);
    assert_ok(lf_dat_open(folder, &dat, &error), &error);
    return 0;
}

static int teardown(LF_UNUSED void **state)
{
    lf_dat_close(dat);
    lf_arena_free(&arena);
    return lf_scratch_teardown(&scratch);
}

static lf_dat_record_t record_of(uint32_t id)
{
    lf_dat_entry_t entry;
    lf_dat_record_t record;
    assert_ok(lf_dat_find(dat, LF_DAT_PORTAL, id, &entry, &error), &error);
    assert_ok(lf_dat_load_entry(dat, &entry, &arena, &record, &error), &error);
    return record;
}

static void it_replaces_its_own_files_and_no_others(LF_UNUSED void **state)
{
    lf_process_t again = publish(folder);
    assert_exit_code(&again, 0);
    lf_process_free(&again);

    const char *theirs = lf_scratch_text(scratch, "Client_Cell_1.DAT", "precious");
    lf_process_t refused = publish(scratch);
    assert_exit_code(&refused, 2);
    assert_contains(refused.err, "Client_Cell_1.DAT is another world's");
    lf_process_free(&refused);
    char *text = NULL;
    assert_ok(lf_file_read_text(theirs, 100, &text, &error), &error);
    assert_string_equal(text, "precious");
    free(text);
    assert_int_not_equal(access(lf_scratch_path(scratch, "client_portal.dat"), F_OK), 0);
}

static void it_has_every_landblock_and_a_language_file(LF_UNUSED void **state)
{
    lf_dat_landblock_t terrain;
    for (int x = 0; x < LF_MAP_LANDBLOCKS; x++)
        for (int y = x % 7; y < LF_MAP_LANDBLOCKS; y += 7)
            assert_ok(lf_dat_load_landblock(dat, lf_landblock_id(x, y), &terrain, &error), &error);
    assert_true(lf_dat_terrain_is_water(terrain.terrain[0]));
    assert_int_equal(lf_dat_iteration(dat, LF_DAT_LANGUAGE), 994);
}

static lf_status_t check_model_id(void *projectiles, const lf_dat_entry_t *entry,
                                  LF_UNUSED lf_error_t *unused)
{
    const lf_dat_kind_t kind = lf_dat_record_kind(entry->file, entry->id);
    if ((kind != LF_DAT_GFXOBJ && kind != LF_DAT_SETUP && kind != LF_DAT_MOTION_TABLE) ||
        entry->id == LF_HUMAN_SETUP || entry->id == LF_HUMAN_MOTION_TABLE ||
        (entry->id & 0xFFFFFF) >= 0xA000)
        return LF_OK;
    assert_int_equal(kind, LF_DAT_SETUP);
    assert_int_equal(record_of(entry->id).setup.sphere_count, 1);
    ++*(uint32_t *)projectiles;
    return LF_OK;
}

static void only_the_human_and_each_projectile_have_retail_ids(LF_UNUSED void **state)
{
    uint32_t projectiles = 0, spells = 0;
    assert_ok(lf_dat_each(dat, LF_DAT_PORTAL, 0, UINT32_MAX, check_model_id, &projectiles, &error),
              &error);
    const lf_dat_record_t *table = lf_dat_rule_table(dat, LF_TABLE_SPELLS);
    LF_ARRAY_EACH (const lf_dat_spell_t, spell, &table->spell_table.spells)
        spells += spell->kind == LF_SPELL_PROJECTILE;
    assert_int_equal(projectiles, spells + 3); // an arrow, a quarrel and a dart
}

static void every_formula_is_of_components_that_have_a_class(LF_UNUSED void **state)
{
    const lf_dat_id_map_t classes = record_of(LF_DAT_COMPONENT_CLASSES_ID).id_map;
    const lf_dat_record_t *components = lf_dat_rule_table(dat, LF_TABLE_COMPONENTS);
    const lf_dat_record_t *spells = lf_dat_rule_table(dat, LF_TABLE_SPELLS);
    assert_ptr_equal(lf_dat_rule_table(dat, LF_TABLE_SPELLS), spells);
    assert_true(spells->spell_table.spells.count > 9);
    LF_ARRAY_EACH (const lf_dat_spell_t, spell, &spells->spell_table.spells) {
        for (uint32_t slot = 0; slot < 5; slot++) {
            uint32_t found = 0;
            LF_ARRAY_EACH (const lf_dat_component_t, part, &components->component_table.components)
                found += part->key == spell->formula[slot] && part->kind == slot + 1;
            LF_ARRAY_EACH (const lf_dat_mapped_id_t, item, &classes.ids)
                found += item->key == spell->formula[slot];
            assert_int_equal(found, 2);
        }
    }
}

static void a_character_starts_at_the_start_with_all_the_skills(LF_UNUSED void **state)
{
    assert_int_equal(lf_dat_rule_table(dat, LF_TABLE_SKILLS)->skill_table.skills.count, 38);
    const uint32_t *totals = lf_dat_rule_table(dat, LF_TABLE_XP)->xp_table.trained.items;
    assert_in_range(526, totals[5], totals[6] - 1); // what ACE gives a skill for its five ranks
    const lf_dat_start_place_t *place =
        lf_dat_rule_table(dat, LF_TABLE_CHARGEN)->chargen.start_areas.items[0].places.items;
    lf_layout_t layout = lf_layout_make();
    assert_at(((lf_position_t){place->cell, place->frame.origin, place->frame.rotation}),
              layout.start, 0);
    lf_layout_free(&layout);
}

// The animation by which a command leaves Ready.
static lf_dat_animation_t link_to(uint32_t style, uint32_t command)
{
    const lf_dat_motion_table_t table = record_of(LF_HUMAN_MOTION_TABLE).motion_table;
    for (uint32_t i = 0; i < table.link_group_count; i++) {
        const lf_dat_link_group_t *group = &table.link_groups[i];
        LF_ARRAY_EACH (const lf_dat_motion_t, link, &group->links) {
            if (group->key == lf_motion_key(style, LF_COMMAND_READY) && link->key == command)
                return record_of(link->clips[0].animation).animation;
        }
    }
    fail_msg("no link leads to 0x%08X", command);
    return (lf_dat_animation_t){0};
}

static void the_human_has_the_motions_that_ace_waits_for(LF_UNUSED void **state)
{
    static const uint32_t commands[] = {0x10000153, 0x10000166, 0x10000057, 0x40000011};
    for (size_t i = 0; i < LF_COUNT(commands); i++)
        assert_true(link_to(LF_STYLE_NON_COMBAT, commands[i]).frame_count > 0);

    for (uint32_t aim = LF_COMMAND_AIM_LEVEL; aim <= 0x4000002A; aim++)
        assert_true(link_to(LF_STYLE_BOW_COMBAT, aim).frame_count > 0);
    assert_true(link_to(LF_STYLE_BOW_COMBAT, LF_COMMAND_RELOAD).frame_count > 0);

    const lf_dat_combat_table_t combat = record_of(0x30000000).combat_table;
    assert_true(combat.maneuvers.count > 0);
    LF_ARRAY_EACH (const lf_dat_maneuver_t, maneuver, &combat.maneuvers) {
        const lf_dat_animation_t swing = link_to(maneuver->style, maneuver->motion);
        assert_int_equal(swing.frames[swing.frame_count / 2].hooks[0].type, LF_DAT_HOOK_ATTACK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_replaces_its_own_files_and_no_others),
        cmocka_unit_test(it_has_every_landblock_and_a_language_file),
        cmocka_unit_test(only_the_human_and_each_projectile_have_retail_ids),
        cmocka_unit_test(every_formula_is_of_components_that_have_a_class),
        cmocka_unit_test(a_character_starts_at_the_start_with_all_the_skills),
        cmocka_unit_test(the_human_has_the_motions_that_ace_waits_for),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
