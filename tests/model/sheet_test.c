// What the panels of the character, its spells and its shortcuts read.
#include "model/enchantments.h"
#include "model/spell_search.h"
#include "model/stat_sheet.h"
#include "viewer.h"

static bool request(lf_game_model_t *model, lf_msg_t message)
{
    lf_writer_t writer = {0};
    lf_msg_encode(&message, &writer);
    const bool is_kept =
        lf_game_model_note_request(model, (ProtobufCBinaryData){writer.size, writer.bytes});
    lf_writer_free(&writer);
    return is_kept;
}

// ---- What no server confirms

static void only_requests_that_change_the_model_are_kept(void **state)
{
    lf_game_model_t *model = *state;
    assert_false(request(model, (lf_msg_t){LF_MSG_TALK, .text = {"my password"}}));
    assert_true(request(model, (lf_msg_t){LF_MSG_SET_CHARACTER_OPTION,
                                          .set_option = {LF_CHARACTER_OPTION_SHOW_CLOAK, true}}));
    assert_int_equal(model->character.options,
                     lf_character_option_bit(LF_CHARACTER_OPTION_SHOW_CLOAK));
}

static void an_answer_closes_only_the_question_that_it_is_for(void **state)
{
    lf_game_model_t *model = *state;
    const lf_question_t *other = &model->questions.latest[LF_QUESTION_OTHER];
    notify(model,
           (lf_msg_t){LF_MSG_CONFIRMATION_REQUEST, .confirmation = {99, 7, .text = "Well?"}});
    request(model, (lf_msg_t){LF_MSG_CONFIRMATION_RESPONSE, .confirmation = {99, .context = 6}});
    assert_true(other->is_open);
    assert_string_equal(other->text, "Well?");
    request(model, (lf_msg_t){LF_MSG_CONFIRMATION_RESPONSE, .confirmation = {99, .context = 7}});
    assert_false(other->is_open);
}

static void odd_shortcuts_and_bars_of_a_description_are_left_out(void **state)
{
    lf_game_model_t *model = *state;
    lf_wire_shortcut_t shortcuts[] = {{0, 0x80000001, 0}, {1, 24, 0}, {2, 0, 0x10002}, {18, 5, 0}};
    uint32_t spells[2 * LF_SPELL_BAR_MAX_SPELLS] = {5, 0, 5, 0x10007};
    for (uint32_t i = 4; i < LF_COUNT(spells); i++)
        spells[i] = 100 + i;
    notify(model,
           (lf_msg_t){LF_MSG_PLAYER_DESCRIPTION,
                      .player_description.options = {.flags = LF_OPTIONS_SHORTCUTS,
                                                     .shortcuts = {shortcuts, LF_COUNT(shortcuts)},
                                                     .spell_bars[7] = {spells, LF_COUNT(spells)}}});
    const lf_shortcut_t *slots = model->shortcuts.slots;
    assert_true(slots[0].item == 0x80000001 && !slots[0].spell);
    assert_true(slots[1].spell == 24 && slots[2].spell == 2 && !slots[1].item);
    const lf_spell_bar_t *bar = &model->shortcuts.bars[7];
    assert_int_equal(bar->count, LF_SPELL_BAR_MAX_SPELLS);
    assert_true(bar->items[0] == 5 && bar->items[1] == 104);
    request(model, (lf_msg_t){LF_MSG_ADD_SPELL_FAVORITE, .spell_favorite = {1, 0, LF_SPELL_BARS}});
    notify(model, (lf_msg_t){.type = LF_MSG_PLAYER_DESCRIPTION});
    assert_true(!bar->count && !slots[0].item);
}

// ---- Lists

static void assert_found(const char *words, uint32_t school, uint32_t level, const char *expected)
{
    static lf_dat_spell_t spells[] = {
        {.key = 1, .name = "Strength Self V", .school = LF_SCHOOL_CREATURE, .formula = {5}},
        {.key = 2, .name = "Strength Self IV", .school = LF_SCHOOL_CREATURE, .formula = {4}},
        {.key = 3, .name = "Strength Other I", .school = LF_SCHOOL_CREATURE, .formula = {1}},
        {.key = 4, .name = "armor Self I", .school = LF_SCHOOL_LIFE, .formula = {1}},
        {.key = 6, .name = "Not Known Self I", .school = LF_SCHOOL_LIFE, .formula = {1}},
    };
    const lf_dat_record_t record = {.spell_table.spells = {spells, LF_COUNT(spells), 0}};
    const lf_tables_t tables = {.records[LF_TABLE_SPELLS] = &record};
    const lf_character_t character = {.spells = {.items = (uint16_t[]){1, 2, 3, 4, 5}, .count = 5}};
    lf_spell_list_t found = {0};
    lf_spell_search(&character, &tables, (lf_spell_terms_t){words, school, level}, &found);
    char text[8] = "";
    for (size_t i = 0; i < found.count; i++)
        text[i] = (char)('0' + found.items[i].number);
    LF_ARRAY_FREE(&found);
    assert_string_equal(text, expected);
}

static void spells_are_found_by_parts_of_the_name_school_and_level(LF_UNUSED void **state)
{
    assert_found("", 0, 0, "43215");
    assert_found("  SELF  str ", 0, 0, "21");
    assert_found("self", LF_SCHOOL_LIFE, 0, "4");
    assert_found("", 0, 1, "43");
    assert_found("other", 0, 4, "");
}

static void the_harmful_come_first_and_the_surpassed_last(LF_UNUSED void **state)
{
    lf_enchantment_t held[] = {
        {.spell = 1, .category = 1, .power = 50, .mod_type = LF_MOD_BENEFICIAL, .ends_ns = 1},
        {.spell = 2,
         .category = 1,
         .power = 300,
         .mod_type = LF_MOD_BENEFICIAL,
         .ends_ns = LF_NEVER},
        {.spell = 3, .category = 2, .power = 1, .mod_type = LF_MOD_BENEFICIAL, .ends_ns = 5},
        {.spell = LF_FIRST_COOLDOWN + 1, .category = 9, .ends_ns = 2},
        {.spell = 4, .category = 3, .power = 1, .ends_ns = 9},
    };
    lf_enchantment_list_t list = {0};
    lf_enchantments_list(
        &(lf_character_t){.enchantments = {.items = held, .count = LF_COUNT(held)}}, &list);
    assert_int_equal(list.count, 4);
    for (size_t i = 0; i < list.count; i++) {
        assert_int_equal(list.items[i].enchantment->spell, 4 - i);
        assert_int_equal(list.items[i].is_harmful, i == 0);
        assert_int_equal(list.items[i].is_surpassed, i == 3);
    }
    LF_ARRAY_FREE(&list);
}

static void a_sheet_has_each_value_with_spells_and_without(LF_UNUSED void **state)
{
    lf_enchantment_t buff = {.mod_type = LF_MOD_ATTRIBUTE | LF_MOD_ADDING,
                             .mod_key = LF_ATTRIBUTE_QUICKNESS,
                             .mod_value = 20};
    const lf_character_t character = {.attributes = {10, 20, 30, 40, 50, 60},
                                      .skills[LF_SKILL_RUN] = {5, LF_ADVANCEMENT_SPECIALISED},
                                      .enchantments = {.items = &buff, .count = 1}};
    lf_stat_line_t lines[LF_STAT_SHEET_MAX_LINES];
    assert_int_equal(lf_stat_sheet_attributes(&character, &(lf_tables_t){0}, lines), 9);
    assert_string_equal(lines[3].name, "Quickness");
    assert_true(lines[3].value == 50 && lines[3].base == 30 && lines[2].value == 40);

    // Without a table of the DAT files', the retail game's skills stand in.
    assert_int_equal(lf_stat_sheet_skills(&character, &(lf_tables_t){0}, lines), 38);
    assert_string_equal(lines[0].name, "Run");
    assert_true(lines[0].value == 55 && lines[0].base == 35);
    assert_int_equal(lines[37].group, LF_STAT_GROUP_USELESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(only_requests_that_change_the_model_are_kept),
        MODEL_TEST(an_answer_closes_only_the_question_that_it_is_for),
        MODEL_TEST(odd_shortcuts_and_bars_of_a_description_are_left_out),
        cmocka_unit_test(spells_are_found_by_parts_of_the_name_school_and_level),
        cmocka_unit_test(the_harmful_come_first_and_the_surpassed_last),
        cmocka_unit_test(a_sheet_has_each_value_with_spells_and_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
