#include "model/stats.h"
#include "support/test.h"

static const lf_tables_t no_tables;

static void apply(lf_character_t *character, const lf_msg_t *message, uint64_t now_ns)
{
    lf_character_subject.handlers[message->type](character,
                                                 &(lf_update_t){message, .now_ns = now_ns});
}

// The plain character, as ACE describes it at its first login.
static lf_character_t new_aluvian(void)
{
    lf_wire_property_t ints[] = {{LF_INT_JACK_OF_ALL_TRADES, .integer = 1}};
    lf_wire_skill_t skills[] = {
        {.skill = LF_SKILL_JUMP, .advancement = LF_ADVANCEMENT_TRAINED, .ranks = 5},
        {.skill = LF_SKILL_RUN, .advancement = LF_ADVANCEMENT_SPECIALISED, .init = 10},
    };
    const lf_msg_player_description_t description = {
        .properties.ints = {ints, LF_COUNT(ints)},
        .attributes = {{.init = 60}, {.init = 70}, {.init = 100}, {.init = 50}},
        .vitals[LF_VITAL_STAMINA / 2].current = 70,
        .skills = {skills, LF_COUNT(skills)},
    };
    lf_character_t character = {0};
    apply(&character, &(lf_msg_t){LF_MSG_PLAYER_DESCRIPTION, .player_description = description}, 0);
    return character;
}

static void grant(lf_character_t *character, uint32_t property, int32_t value)
{
    apply(character,
          &(lf_msg_t){LF_MSG_PRIVATE_UPDATE_PROPERTY_INT,
                      .update_property.property = {property, .integer = value}},
          0);
}

static void an_aluvians_birthright_adds_five_to_each_skill(LF_UNUSED void **state)
{
    const lf_character_t character = new_aluvian();
    assert_int_equal(lf_stats_movement_skills(&character, &no_tables).run_skill, 115);
    assert_int_equal(lf_stats_movement_skills(&character, &no_tables).jump_skill, 65);
}

static void a_character_is_dead_while_its_health_is_0(LF_UNUSED void **state)
{
    assert_false(lf_character_is_dead(&(lf_character_t){0}));
    lf_character_t character = new_aluvian();
    static const uint32_t healths[] = {35, 0, 26};
    for (size_t i = 0; i < LF_COUNT(healths); i++) {
        const lf_msg_t update = {
            LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT,
            .update_vital = {.vital = LF_VITAL_HEALTH + 1, .value.current = healths[i]}};
        apply(&character, &update, 0);
        assert_int_equal(lf_character_is_dead(&character), healths[i] == 0);
    }
}

static void auras_and_enlightenment_go_by_a_skills_training(LF_UNUSED void **state)
{
    lf_character_t character = new_aluvian();
    grant(&character, LF_INT_ALL_SKILLS_AURAS, 1);
    grant(&character, LF_INT_ENLIGHTENMENT, 3);
    grant(&character, LF_INT_SPECIALIST_AURAS, 5);
    assert_int_equal(lf_stats_movement_skills(&character, &no_tables).run_skill, 115 + 1 + 3 + 10);
    assert_int_equal(lf_stats_movement_skills(&character, &no_tables).jump_skill, 65 + 1 + 3);

    character.skills[LF_SKILL_JUMP].training = LF_ADVANCEMENT_UNTRAINED;
    assert_int_equal(lf_stats_movement_skills(&character, &no_tables).jump_skill, 65 + 1);
}

static void receive(lf_character_t *character, lf_msg_t message)
{
    apply(character, &message, 10 * LF_SECOND);
}

static void enchant(lf_character_t *character, lf_wire_enchantment_t enchantment)
{
    receive(character, (lf_msg_t){LF_MSG_UPDATE_ENCHANTMENT, .enchantment = enchantment});
}

static lf_wire_enchantment_t endurance(uint16_t spell, uint32_t power, float points, double seconds)
{
    return (lf_wire_enchantment_t){
        .spell = spell,
        .layer = 1,
        .category = 3,
        .power = power,
        .duration = seconds,
        .mod_type = LF_MOD_ATTRIBUTE | LF_MOD_SINGLE_STAT | LF_MOD_ADDING |
                    (points > 0 ? LF_MOD_BENEFICIAL : 0),
        .mod_key = LF_ATTRIBUTE_ENDURANCE,
        .mod_value = points,
    };
}

static void only_the_strongest_enchantment_of_a_category_counts(LF_UNUSED void **state)
{
    lf_character_t character = new_aluvian();
    enchant(&character, endurance(1350, 50, 15, -1));
    lf_wire_enchantment_t weaker = endurance(1349, 1, 10, 1800);
    weaker.start = -135;
    enchant(&character, weaker);
    enchant(&character, weaker);
    assert_int_equal(character.enchantments.count, 2);
    assert_int_equal(character.enchantments.items[1].ends_ns, (10 + 1800 - 135) * LF_SECOND);
    assert_int_equal(lf_stats_vitals(&character, &no_tables).max_stamina, 85);
    assert_int_equal(lf_stats_vitals(&character, &no_tables).max_health, 43);

    receive(&character, (lf_msg_t){LF_MSG_DISPEL_ENCHANTMENT, .spell_layer = {1350, 1}});
    assert_int_equal(lf_stats_vitals(&character, &no_tables).max_stamina, 80);
    lf_character_subject.clear(&character);
}

static void death_brings_vitae_and_spares_what_items_give(LF_UNUSED void **state)
{
    lf_character_t character = new_aluvian();
    lf_wire_enchantment_t curse = endurance(1338, 1, -100, 60);
    curse.category = 4;
    enchant(&character, curse);
    enchant(&character, endurance(1349, 1, 10, 1800));
    enchant(&character, endurance(1350, 50, 30, -1));
    assert_int_equal(lf_stats_attribute(&character, LF_ATTRIBUTE_ENDURANCE), 10);
    receive(&character, (lf_msg_t){.type = LF_MSG_PURGE_BAD_ENCHANTMENTS});
    assert_int_equal(character.enchantments.count, 2);

    enchant(&character,
            (lf_wire_enchantment_t){.spell = 666,
                                    .category = 204,
                                    .mod_type = LF_MOD_VITAL | LF_MOD_SKILL | LF_MOD_MULTIPLE_STAT |
                                                LF_MOD_MULTIPLYING | LF_MOD_VITAE,
                                    .mod_value = 0.9f});
    receive(&character, (lf_msg_t){.type = LF_MSG_PURGE_ENCHANTMENTS});
    assert_int_equal(character.enchantments.count, 2);
    assert_int_equal(lf_stats_vitals(&character, &no_tables).max_stamina, 90);
    assert_int_equal(lf_stats_movement_skills(&character, &no_tables).run_skill, 99 + 5);
    lf_character_subject.clear(&character);
}

static void spells_are_kept_once_each_and_in_order(LF_UNUSED void **state)
{
    lf_character_t character = {0};
    static const uint16_t learnt[] = {24, 2, 1635, 24, 157};
    for (size_t i = 0; i < LF_COUNT(learnt); i++)
        receive(&character, (lf_msg_t){LF_MSG_SPELL_LEARNED, .spell_layer = {learnt[i], 0}});
    receive(&character, (lf_msg_t){LF_MSG_SPELL_REMOVED, .spell_layer = {157, 0}});
    receive(&character, (lf_msg_t){LF_MSG_SPELL_REMOVED, .spell_layer = {3, 0}});
    static const uint16_t known[] = {2, 24, 1635};
    assert_int_equal(character.spells.count, LF_COUNT(known));
    assert_memory_equal(character.spells.items, known, sizeof known);
    lf_character_subject.clear(&character);
}

enum {
    MELEE_DEFENCE = 6,
    LIFE_MAGIC = 33,
    HEAVY_WEAPONS = 44,
    DUAL_WIELD = 49,
};

static lf_character_t new_fighter(void)
{
    lf_character_t character = new_aluvian();
    for (size_t skill = 0; skill < LF_SKILL_IDS; skill++)
        character.skills[skill] = (lf_skill_t){.training = LF_ADVANCEMENT_UNTRAINED};
    character.jack_of_all_trades = 0;
    return character;
}

static void an_augmentation_adds_ten_to_its_kind_of_skill(LF_UNUSED void **state)
{
    lf_character_t character = new_fighter();
    grant(&character, LF_INT_MELEE_AUGMENTATIONS, 1);
    assert_int_equal(lf_stats_skill(&character, &no_tables, HEAVY_WEAPONS), 37 + 10);
    assert_int_equal(lf_stats_skill(&character, &no_tables, DUAL_WIELD), 10); // no use untrained
    assert_int_equal(lf_stats_skill(&character, &no_tables, LIFE_MAGIC), 0);
    grant(&character, LF_INT_MAGIC_AUGMENTATIONS, 1);
    assert_int_equal(lf_stats_skill(&character, &no_tables, LIFE_MAGIC), 10);
}

static void dirty_fighting_lowers_every_attack_skill_but_none_below_zero(LF_UNUSED void **state)
{
    lf_character_t character = new_fighter();
    character.jack_of_all_trades = 1;
    enchant(&character,
            (lf_wire_enchantment_t){.mod_type = LF_MOD_SKILL | LF_MOD_ADDING | LF_MOD_ATTACK_SKILLS,
                                    .mod_value = -20});
    assert_int_equal(lf_stats_skill(&character, &no_tables, HEAVY_WEAPONS), 37 + 5 - 20);
    assert_int_equal(lf_stats_skill(&character, &no_tables, LIFE_MAGIC), 0);
    assert_int_equal(lf_stats_skill(&character, &no_tables, MELEE_DEFENCE), 50 + 5);
    lf_character_subject.clear(&character);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aluvians_birthright_adds_five_to_each_skill),
        cmocka_unit_test(a_character_is_dead_while_its_health_is_0),
        cmocka_unit_test(auras_and_enlightenment_go_by_a_skills_training),
        cmocka_unit_test(only_the_strongest_enchantment_of_a_category_counts),
        cmocka_unit_test(death_brings_vitae_and_spares_what_items_give),
        cmocka_unit_test(spells_are_kept_once_each_and_in_order),
        cmocka_unit_test(an_augmentation_adds_ten_to_its_kind_of_skill),
        cmocka_unit_test(dirty_fighting_lowers_every_attack_skill_but_none_below_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
