// Items and coins under a bad link, and the checker that counts them.
#include "story_local.h"
#include "trial.h"

enum {
    SHUFFLES = 400,
};

static void command(lf_trial_t *trial, lf_seat_t *seat, const char *line)
{
    lf_seat_command(seat, line, NULL);
    lf_trial_run(trial, 0.3);
}

// This does not rely on the sandbox's own account. A corpse or a chest would rot or refill, so the
// containers are packs.
static void two_players_who_only_move_things_leave_every_total_as_it_was(void **state)
{
    lf_trial_t *trial = *state;
    lf_lab_t *lab = &trial->lab;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_trial_enter(seat + 1);
    static const char *const supplies[] = {"@ci 136",     "@ci 136",         "@ci 258 70",
                                           "@create 136", "@create 273 900", "@ci 297"};
    for (size_t i = 0; i < LF_COUNT(supplies); i++)
        command(trial, seat + i % 2, supplies[i]);
    size_t count;
    lf_sandbox_census_t *before = lf_sandbox_take_census(lab->sandbox, &count);

    lf_story_t story = {.lab = lab, .random = {trial->config.seed}};
    lf_lab_set_faults(lab, (lf_udp_faults_t){.loss = 0.1f, .latency_ns = 60 * LF_MILLISECOND});
    for (int i = 0; i < SHUFFLES; i++) {
        lf_story_shuffle_goods(&story, seat + lf_random_below(&story.random, 2));
        if (i % 8 == 0)
            lf_story_trade(&story, seat + lf_random_below(&story.random, 2));
        lf_trial_run(trial, 0.1 * lf_random_below(&story.random, 12));
    }
    lf_lab_set_faults(lab, (lf_udp_faults_t){0});
    lf_trial_run(trial, 3);

    lf_sandbox_census_t *after = lf_sandbox_take_census(lab->sandbox, &count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(after[i].found, before[i].found);
    assert_true(lab->counts.covered[LF_COVERED_SPLIT] > 20);
    assert_true(lab->counts.covered[LF_COVERED_LOOT] && lab->counts.covered[LF_COVERED_CONTENT]);
    assert_true(lab->counts.covered[LF_COVERED_EXCHANGE] > 4);
    free(before);
    free(after);
}

// The server loses what is taken off into a full pack, as ACE does.
static void the_checker_catches_an_item_that_is_lost(LF_UNUSED void **state)
{
    void *fixture;
    lf_trial_setup(&fixture);
    lf_trial_t *trial = fixture;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const uint32_t wand = lf_inventory_named(&seat->model.inventory, "Training Wand");
    lf_seat_act(seat, &(lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM, .item = {wand, LF_LOCATION_HELD}});
    lf_trial_run(trial, 0.3);
    while (lf_inventory_room(&seat->model.inventory))
        command(trial, seat, "@ci 297");

    lf_seat_act(
        seat, &(lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {wand, .container = seat->player}});
    lf_lab_run(&trial->lab, 1);
    assert_true(trial->lab.breached);
    assert_contains(trial->lab.breach.text,
                    "there are 0 of the item Training Wand, and should be 1");
    lf_lab_close(&trial->lab);
    lf_layout_free(&trial->layout);
    lf_dat_close(trial->dat);
    free(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_trial_test(two_players_who_only_move_things_leave_every_total_as_it_was),
        cmocka_unit_test(the_checker_catches_an_item_that_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
