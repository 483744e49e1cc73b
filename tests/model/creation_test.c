// New characters: the one that an account is given, and those that a user describes.
#include <stdio.h>
#include <string.h>

#include "model/creation_choices.h"
#include "model/creation_draft.h"
#include "support/test.h"
#include "wire/messages/character.h"

#define ALL(array)                                                                                 \
    {                                                                                              \
        array, LF_COUNT(array)                                                                     \
    }

enum {
    MANA_CONVERSION = 16,
};

// Like the retail game's: the first template is blank, and the heritages are in no order.
typedef struct world {
    uint32_t archer_trained[2], caster_trained[3], caster_specialized[1], areas[2];
    lf_dat_template_t templates[3];
    lf_dat_skill_cost_t costs[2];
    lf_dat_gender_t genders[2];
    lf_dat_heritage_t heritages[2], *heritage;
    lf_dat_start_place_t place;
    lf_dat_start_area_t start_areas[2];
    lf_dat_record_t chargen;
    lf_tables_t tables;
    uint32_t skills[LF_CREATION_SKILLS];
} world_t;

static int setup(void **state)
{
    world_t *world = *state = lf_alloc(sizeof *world);
    *world = (world_t){
        .archer_trained = {LF_SKILL_ITEM_ENCHANTMENT, LF_SKILL_SHIELD},
        .caster_trained = {LF_SKILL_CREATURE_ENCHANTMENT, MANA_CONVERSION, LF_SKILL_WAR_MAGIC},
        .caster_specialized = {LF_SKILL_LIFE_MAGIC},
        .areas = {7, 1},
        .templates = {{"Blank", 0, 0, 10, 10, 10, 10, 10, 10, {0}, {0}},
                      {"Archer", 0, 0, 40, 30, 100, 100, 50, 10, ALL(world->archer_trained), {0}},
                      {"Caster", 0, 0, 40, 50, 10, 30, 100, 100, ALL(world->caster_trained),
                       ALL(world->caster_specialized)}},
        .costs = {{LF_SKILL_ARCANE_LORE, 0, 2}, {LF_SKILL_LIFE_MAGIC, 12, 10}},
        .genders = {{.key = 2, .name = "Female", .noses.count = 3}, {.key = 1, .name = "Male"}},
        .heritages = {{.key = 12,
                       .name = "Bug",
                       .templates = {world->templates, 1},
                       .genders = {world->genders, 1}},
                      {.key = 3,
                       .name = "Hill Folk",
                       .attribute_credits = 330,
                       .skill_credits = 52,
                       .primary_areas = ALL(world->areas),
                       .skill_costs = ALL(world->costs),
                       .templates = ALL(world->templates),
                       .genders = ALL(world->genders)}},
        .heritage = &world->heritages[1],
        .start_areas = {{"First", {&world->place, 1}}, {"Second", {&world->place, 1}}},
        .chargen.chargen = {ALL(world->start_areas), ALL(world->heritages)},
        .tables.records[LF_TABLE_CHARGEN] = &world->chargen,
    };
    return 0;
}

static int teardown(void **state)
{
    free(*state);
    return 0;
}

static lf_msg_character_create_t create(world_t *world)
{
    return lf_creation_request(&world->tables, "rowan", "Rowan", world->skills);
}

// The skills that are trained, and with a star those that are specialised.
static void assert_taught(const lf_msg_character_create_t *request, const char *wanted)
{
    char taught[256] = "";
    assert_int_equal(request->skills.count, 55);
    for (uint32_t skill = 0; skill < request->skills.count; skill++) {
        const uint32_t level = request->skills.items[skill];
        const size_t end = strlen(taught);
        if (level >= LF_ADVANCEMENT_TRAINED)
            snprintf(taught + end, sizeof taught - end, "%s%u%s", end ? " " : "", skill,
                     level == LF_ADVANCEMENT_SPECIALISED ? "*" : "");
    }
    assert_string_equal(taught, wanted);
}

static uint32_t attribute_sum(const lf_msg_character_create_t *request)
{
    return request->strength + request->endurance + request->coordination + request->quickness +
           request->focus + request->self;
}

static void it_follows_the_template_with_the_most_magic(void **state)
{
    const lf_msg_character_create_t request = create(*state);
    assert_int_equal(request.heritage, 3);
    assert_int_equal(request.gender, 1);
    assert_int_equal(request.template, 2);
    assert_int_equal(request.start_area, 1);
    assert_int_equal(request.coordination, 10);
    assert_int_equal(request.quickness, 30);
    assert_int_equal(request.self, 100);
    assert_taught(&request, "14 15 16 22 24 31 33* 34 36 40"); // for 6 + 8 + 22 + 16 credits
    assert_int_equal(request.skills.items[1], LF_ADVANCEMENT_INACTIVE);
    assert_int_equal(request.skills.items[LF_SKILL_SHIELD], LF_ADVANCEMENT_UNTRAINED);
}

static void it_stays_within_the_credits_as_ace_counts_them(void **state)
{
    world_t *world = *state;
    world->heritage->skill_credits = 51;
    world->heritage->attribute_credits = 200;
    lf_msg_character_create_t request = create(world);
    assert_taught(&request, "14 15 16 22 24 31 33* 36 40");
    assert_int_equal(attribute_sum(&request), 200);
    assert_int_equal(request.coordination, 10);

    world->heritage->skill_credits = 0;
    world->heritage->skill_costs.count = 0;
    request = create(world);
    assert_taught(&request, "15 22 24 36 40");
}

static void a_blank_template_is_filled_and_given_a_school(void **state)
{
    world_t *world = *state;
    world->heritage->templates.count = 1;
    const lf_msg_character_create_t request = create(world);
    assert_int_equal(attribute_sum(&request), 330);
    assert_int_equal(request.focus, 55);
    assert_taught(&request, "14 15 22 24 31 36 40");
}

static void skills_that_the_world_lacks_are_sent_as_zero(void **state)
{
    world_t *world = *state;
    lf_dat_skill_t few[] = {{.key = 1, .trained_cost = 0},
                            {.key = LF_SKILL_RUN, .trained_cost = 1},
                            {.key = LF_SKILL_WAR_MAGIC, .trained_cost = 999},
                            {.key = LF_SKILL_VOID_MAGIC, .trained_cost = 50},
                            {.key = 70}};
    const lf_dat_record_t table = {.skill_table = {{few, LF_COUNT(few), 0}}};
    world->tables.records[LF_TABLE_SKILLS] = &table;
    world->heritage->skill_credits = 2000;
    const lf_msg_character_create_t request = create(world);
    assert_taught(&request, "1 43");
    for (uint32_t skill = 0; skill < LF_CREATION_SKILLS; skill++)
        assert_int_equal(world->skills[skill] != 0,
                         skill == 1 || skill == 24 || skill == 34 || skill == 43);
}

static void without_tables_it_suits_the_retail_rules(void **state)
{
    world_t *world = *state;
    world->tables = (lf_tables_t){0};
    const lf_msg_character_create_t request = create(world);
    assert_int_equal(request.heritage, 1);
    assert_int_equal(attribute_sum(&request), 330);
    assert_taught(&request, "14 15 22 24* 31 32 33 36 40");
}

#define creation_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static lf_msg_character_create_t described(world_t *world, const char *choices)
{
    lf_msg_character_create_t request;
    lf_error_t error;
    assert_ok(lf_creation_read(&world->tables, "Rowan", choices, world->skills, &request, &error),
              &error);
    return request;
}

static void choices_are_found_by_name_and_the_rest_follows_the_template(void **state)
{
    world_t *world = *state;
    world->genders[0].clothing_colors =
        (__typeof__(world->genders[0].clothing_colors)){world->areas, 2};
    lf_msg_character_create_t request =
        described(world, "nose 3, template ARCHER,gender female, area Second, self 50, skin_hue "
                         "0.25, shirt_color 2");
    assert_int_equal(request.heritage, 3);
    assert_int_equal(request.gender, 2);
    assert_int_equal(request.template, 1);
    assert_int_equal(request.start_area, 1);
    assert_int_equal(request.nose, 2);
    assert_int_equal(request.shirt_color, 1);
    assert_int_equal(request.pants_color, 7);
    assert_true(request.skin_hue == 0.25);
    assert_int_equal(request.self, 50);
    assert_int_equal(request.quickness, 92);
    assert_int_equal(request.skills.items[LF_SKILL_SHIELD], LF_ADVANCEMENT_TRAINED);

    request = described(world, "template Archer, specialised life_magic, trained Life Magic");
    assert_int_equal(request.skills.items[LF_SKILL_SHIELD], LF_ADVANCEMENT_UNTRAINED);
    assert_int_equal(request.skills.items[LF_SKILL_LIFE_MAGIC], LF_ADVANCEMENT_SPECIALISED);
    assert_int_equal(described(world, "heritage bug").heritage, 12);
}

static void a_broken_rule_is_named(void **state)
{
    static const char *const cases[][3] = {
        {"", "", "1 to 32 characters"},
        {"Abcdefghijklmnopqrstuvwxyzabcdefg", "", "1 to 32 characters"},
        {"R2", "", "only letters"},
        {"+Ann", "", "only letters"},
        {"Ann ", "", "only letters"},
        {"Ann  Lee", "", "only letters"},
        {"Анна", "", "only letters"},
        {"Ann", "heritage Elf", "there is no heritage 'Elf'; there is: Bug, Hill Folk"},
        {"Ann", "area First", "there is no area 'First'; there is: Second"},
        {"Ann", "headgear Cap", "there is: none"},
        {"Ann", "strength 101", "strength is a whole number from 10 to 100"},
        {"Ann", "focus 9", "from 10 to 100"},
        {"Ann", "strength 100, focus 100, self 100, quickness 11",
         "take 331 points, and there are 330"},
        {"Ann", "gender Female, nose 4", "nose is a whole number from 1 to 3"},
        {"Ann", "hair_hue 2", "from 0 to 1"},
        {"Ann", "trained Juggling", "there is no skill 'Juggling'"},
        {"Ann", "specialised Salvaging", "cannot be specialised"},
        {"Ann", "specialised Life Magic, specialised War Magic, trained Healing",
         "take 56 credits, and there are 52"},
        {"Ann", "strenght 50", "there is no choice called 'strenght'"},
    };
    world_t *world = *state;
    lf_msg_character_create_t request;
    lf_error_t error;
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        assert_int_equal(lf_creation_read(&world->tables, cases[i][0], cases[i][1], world->skills,
                                          &request, &error),
                         LF_INVALID);
        assert_contains(error.text, cases[i][2]);
    }
    world->tables.records[LF_TABLE_CHARGEN] = NULL;
    assert_ok(
        lf_creation_read(&world->tables, "Zoë al-O'Hare", NULL, world->skills, &request, &error),
        &error);
    assert_int_equal(
        lf_creation_read(&world->tables, "Ann", "self 50", world->skills, &request, &error),
        LF_INVALID);
}

static void a_draft_never_overspends_and_is_read_back_as_it_was_made(void **state)
{
    world_t *world = *state;
    lf_creation_draft_t draft;
    assert_true(lf_creation_draft_begin(&draft, &world->tables));
    assert_string_equal(draft.plan.template->name, "Caster");
    lf_creation_draft_set_template(&draft, &world->templates[1]);
    assert_int_equal(lf_creation_draft_points(&draft), 0);
    lf_creation_draft_set_attribute(&draft, LF_ATTRIBUTE_QUICKNESS, 0);
    assert_int_equal(lf_creation_draft_points(&draft), 90);
    lf_creation_draft_set_attribute(&draft, LF_ATTRIBUTE_STRENGTH, 500);
    lf_creation_draft_set_attribute(&draft, LF_ATTRIBUTE_SELF, 100);
    assert_int_equal(lf_creation_draft_points(&draft), 0);

    // The archer's skills take 8 and 2 of the 52 credits.
    const lf_dat_skill_t *life = lf_tables_skill(&world->tables, LF_SKILL_LIFE_MAGIC),
                         *war = lf_tables_skill(&world->tables, LF_SKILL_WAR_MAGIC),
                         *lore = lf_tables_skill(&world->tables, LF_SKILL_ARCANE_LORE);
    assert_int_equal(lf_creation_draft_credits(&draft), 42);
    assert_false(lf_creation_draft_allows(&draft, lore, LF_ADVANCEMENT_UNTRAINED));
    draft.plan.skills[life->key] = LF_ADVANCEMENT_SPECIALISED;
    assert_int_equal(lf_creation_draft_credits(&draft), 20);
    assert_true(lf_creation_draft_allows(&draft, war, LF_ADVANCEMENT_TRAINED));
    assert_false(lf_creation_draft_allows(&draft, war, LF_ADVANCEMENT_SPECIALISED));
    assert_int_equal(lf_creation_draft_skill(&draft, life), 23 + 10); // (50 + 40) / 4
    assert_int_equal(lf_creation_draft_skill(&draft, war), 0);

    lf_creation_draft_set_gender(&draft, &world->genders[0]);
    draft.looks.nose = 2;
    draft.looks.skin_hue = 0.125;
    char *choices = lf_creation_draft_choices(&draft);
    const lf_msg_character_create_t request = described(world, choices);
    free(choices);
    assert_int_equal(request.gender, 2);
    assert_int_equal(request.template, 1);
    assert_int_equal(request.start_area, 1);
    assert_int_equal(request.strength, 100);
    assert_int_equal(request.quickness, 10);
    assert_int_equal(request.self, 40);
    assert_int_equal(request.nose, 2);
    assert_true(request.skin_hue == 0.125);
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++)
        assert_int_equal(request.skills.items[number], draft.plan.skills[number]);

    lf_creation_draft_set_gender(&draft, &world->genders[1]); // who has no such nose
    assert_int_equal(draft.looks.nose, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        creation_test(it_follows_the_template_with_the_most_magic),
        creation_test(it_stays_within_the_credits_as_ace_counts_them),
        creation_test(a_blank_template_is_filled_and_given_a_school),
        creation_test(skills_that_the_world_lacks_are_sent_as_zero),
        creation_test(without_tables_it_suits_the_retail_rules),
        cmocka_unit_test_setup_teardown(choices_are_found_by_name_and_the_rest_follows_the_template,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(a_broken_rule_is_named, setup, teardown),
        creation_test(a_draft_never_overspends_and_is_read_back_as_it_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
