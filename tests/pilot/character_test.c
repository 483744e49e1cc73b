#include "pilot/character/figures.h"
#include "support/test.h"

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
    lf_character_update(
        &character, &(lf_msg_t){LF_MSG_PLAYER_DESCRIPTION, .player_description = description}, 0);
    return character;
}

static void grant(lf_character_t *character, uint32_t property, int32_t value)
{
    lf_character_update(character,
                        &(lf_msg_t){LF_MSG_PRIVATE_UPDATE_PROPERTY_INT,
                                    .update_int = {.property = property, .value = value}},
                        0);
}

static void an_aluvians_birthright_adds_five_to_each_skill(LF_UNUSED void **state)
{
    const lf_character_t character = new_aluvian();
    assert_int_equal(lf_figures_prowess(&character).run_skill, 115);
    assert_int_equal(lf_figures_prowess(&character).jump_skill, 65);
}

static void auras_and_enlightenment_go_by_a_skills_training(LF_UNUSED void **state)
{
    lf_character_t character = new_aluvian();
    grant(&character, LF_INT_ALL_SKILLS_AURAS, 1);
    grant(&character, LF_INT_ENLIGHTENMENT, 3);
    grant(&character, LF_INT_SPECIALIST_AURAS, 5);
    assert_int_equal(lf_figures_prowess(&character).run_skill, 115 + 1 + 3 + 10);
    assert_int_equal(lf_figures_prowess(&character).jump_skill, 65 + 1 + 3);

    character.skills[LF_SKILL_JUMP].training = LF_ADVANCEMENT_UNTRAINED;
    assert_int_equal(lf_figures_prowess(&character).jump_skill, 65 + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aluvians_birthright_adds_five_to_each_skill),
        cmocka_unit_test(auras_and_enlightenment_go_by_a_skills_training),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
