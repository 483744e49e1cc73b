// What a cast is aimed at, in a world whose spells are not the retail game's.
#include "pilot/features/spells.h"
#include "pilot/login.h"
#include "support/test.h"

enum {
    SUMMONING = 157, // in the retail game
    TARGET = 0x50000002,
};

static lf_dat_spell_t spells[] = {
    {.key = 2, .name = "Nova", .formula = {1, 7, 33, 44, 58}},
    {.key = 3, .name = "Anchor", .kind = LF_SPELL_TIE, .formula = {1, 7, 33, 44, 59}},
    {.key = 4, .name = "Home", .kind = LF_SPELL_RECALL, .formula = {1, 7, 33, 44, 59}},
    {.key = 7, .name = "Twin", .flags = LF_SPELL_ON_SELF},
    {.key = 8, .name = "Twin", .flags = LF_SPELL_ON_SELF},
    {.key = SUMMONING, .name = "Poke", .formula = {1, 7, 33, 44, 49}},
};
static const lf_dat_record_t table = {.spell_table.spells = {spells, LF_COUNT(spells), 0}};
static lf_pilot_t pilot = {.tables.records[LF_TABLE_SPELLS] = &table};

static uint32_t aimed(lf_pilot_t *owner, uint32_t spell, uint32_t target)
{
    assert_null(
        lf_spells_aim(&(lf_bot_t){.pilot = owner}, &(lf_argument_t){.integer = spell}, &target));
    return target;
}

static void the_table_says_what_takes_no_target(LF_UNUSED void **state)
{
    assert_int_equal(aimed(&pilot, 2, 0), LF_OBJECT_NONE);
    assert_int_equal(aimed(&pilot, 2, TARGET), LF_OBJECT_NONE);
    assert_int_equal(aimed(&pilot, SUMMONING, TARGET), TARGET);
    assert_int_equal(aimed(&pilot, SUMMONING, LF_OBJECT_NONE), LF_OBJECT_NONE);
    assert_int_equal(aimed(&pilot, 4, 0), 0);
    assert_int_equal(aimed(&pilot, 7, 0), 0);
    assert_int_equal(aimed(&pilot, 999, TARGET), TARGET);
}

static void a_tie_is_not_cast_on_the_player(LF_UNUSED void **state)
{
    lf_argument_t tie = {.integer = 3};
    assert_string_equal(lf_spells_aim(&(lf_bot_t){.pilot = &pilot}, &tie, &(uint32_t){0}),
                        "the spell needs a portal or a lifestone as its target");
    assert_int_equal(aimed(&pilot, 3, TARGET), TARGET);
}

static void without_a_table_only_summonings_take_none(LF_UNUSED void **state)
{
    assert_int_equal(aimed(&(lf_pilot_t){0}, SUMMONING, 0), LF_OBJECT_NONE);
    assert_int_equal(aimed(&(lf_pilot_t){0}, 2, 0), 0);
}

static void of_namesakes_the_known_one_is_meant(LF_UNUSED void **state)
{
    lf_bot_t bot = {.pilot = &pilot};
    assert_int_equal(lf_spells_named(&bot, "twin")->key, 7);
    LF_ARRAY_PUSH(&bot.model.character.spells, 8);
    assert_int_equal(lf_spells_named(&bot, "TWIN")->key, 8);
    assert_null(lf_spells_named(&bot, "Twi"));
    lf_game_model_clear(&bot.model);
}

static void the_roster_gives_the_hash_that_tapers_follow_from(LF_UNUSED void **state)
{
    lf_bot_t bot = {.pilot = &pilot};
    lf_bot_listed(&bot, &(Lf__Roster){.has_account_hash = true, .account_hash = 0x80D9});
    assert_int_equal(bot.account_hash, 0x80D9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_says_what_takes_no_target),
        cmocka_unit_test(a_tie_is_not_cast_on_the_player),
        cmocka_unit_test(without_a_table_only_summonings_take_none),
        cmocka_unit_test(of_namesakes_the_known_one_is_meant),
        cmocka_unit_test(the_roster_gives_the_hash_that_tapers_follow_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
