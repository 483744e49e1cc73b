// The rosters of a fellowship and an allegiance, and the costs of raises.
#include "model/roster.h"
#include "model/viewer.h"

enum {
    MONARCH = PLAYER + 1,
    PATRON,
    VASSAL,
};

static void the_patron_is_told_from_a_vassal_though_ace_misnames_its_own(void **state)
{
    lf_game_model_t *model = *state;
    lf_wire_member_t members[] = {{0, MONARCH, .name = "M"},
                                  {MONARCH, PATRON, .name = "P"},
                                  {PATRON, PLAYER, .name = "Self"},
                                  {PLAYER, VASSAL, .name = "V"}};
    notify(model, (lf_msg_t){LF_MSG_ALLEGIANCE_UPDATE,
                             .allegiance = {.room = 77, .members = {members, 4}}});
    const lf_allegiance_t *allegiance = &model->allegiance;
    assert_int_equal(allegiance->allies.count, 3);
    assert_int_equal(lf_allegiance_patron(allegiance)->id, PATRON);
    assert_false(lf_allegiance_find(allegiance, PATRON)->is_vassal);
    assert_true(lf_allegiance_find(allegiance, VASSAL)->is_vassal);

    notify(model, (lf_msg_t){LF_MSG_ALLEGIANCE_LOGIN, .member = {VASSAL, true}});
    assert_true(lf_allegiance_find(allegiance, VASSAL)->online);
    notify(model, (lf_msg_t){.type = LF_MSG_ALLEGIANCE_UPDATE});
    assert_null(lf_allegiance_patron(allegiance));
    assert_int_equal(allegiance->room, 0);
}

static void update_fellow(lf_game_model_t *model, uint32_t id, const char *name, uint32_t kind)
{
    notify(model, (lf_msg_t){LF_MSG_FELLOW_UPDATE, .fellow_update = {{id, .name = name}, kind}});
}

static void a_roster_keeps_to_its_limits_and_takes_in_no_stranger(void **state)
{
    lf_game_model_t *model = *state;
    update_fellow(model, 1, "Early", LF_FELLOW_JOINS);
    assert_int_equal(model->fellowship.members.count, 0);
    notify(model, (lf_msg_t){LF_MSG_FELLOWSHIP_UPDATE, .fellowship.name = "Ring"});
    update_fellow(model, 1, "Stranger", LF_FELLOW_VITALS);
    assert_int_equal(model->fellowship.members.count, 0);

    static char name[LF_ROSTER_MAX_NAME_BYTES + 2];
    memset(name, 'x', sizeof name - 1);
    for (uint32_t id = 1; id <= LF_ROSTER_MAX_MEMBERS + 1; id++)
        update_fellow(model, id, name, LF_FELLOW_JOINS);
    assert_int_equal(model->fellowship.members.count, LF_ROSTER_MAX_MEMBERS);
    assert_string_equal(lf_fellowship_find(&model->fellowship, 1)->name, "");
}

static void a_rank_that_is_partly_paid_for_costs_the_rest(void **state)
{
    lf_game_model_t *model = *state;
    uint32_t totals[] = {0, 100, 300, 600}, cost;
    const lf_dat_xp_table_t table = {.attributes = {totals, LF_COUNT(totals)}};
    const lf_stat_t focus = {LF_STAT_ATTRIBUTE, LF_ATTRIBUTE_FOCUS};
    notify(model, (lf_msg_t){LF_MSG_PRIVATE_UPDATE_ATTRIBUTE,
                             .update_attribute = {0, LF_ATTRIBUTE_FOCUS, {1, 10, 250}}});
    assert_null(lf_experience_cost(&model->experience, &model->character, &table, focus, 1, &cost));
    assert_int_equal(cost, 50);
    assert_null(lf_experience_cost(&model->experience, &model->character, &table, focus, 2, &cost));
    assert_int_equal(cost, 350);
    assert_non_null(
        lf_experience_cost(&model->experience, &model->character, &table, focus, 3, &cost));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(the_patron_is_told_from_a_vassal_though_ace_misnames_its_own),
        MODEL_TEST(a_roster_keeps_to_its_limits_and_takes_in_no_stranger),
        MODEL_TEST(a_rank_that_is_partly_paid_for_costs_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
