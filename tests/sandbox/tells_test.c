// The sandbox finds, misses and echoes a tell as ACE does.
#include "stage.h"

static lf_msg_t by_name(const char *name)
{
    return (lf_msg_t){LF_MSG_TELL, .tell = {"psst", name}};
}

static lf_msg_t by_id(uint32_t id)
{
    return (lf_msg_t){LF_MSG_TALK_DIRECT, .tell = {"psst", .target = id}};
}

// What the speaker gets, and then the listener: "echo", "miss" or "tell".
static void assert_outcome(lf_puppet_t *speaker, lf_puppet_t *listener, lf_msg_t tell,
                           const char *expected)
{
    lf_puppet_clear(speaker);
    lf_puppet_clear(listener);
    lf_puppet_send(speaker, tell);
    char *outcome =
        lf_format("%s%s%s", lf_puppet_count(speaker, LF_MSG_SERVER_MESSAGE) ? "echo " : "",
                  lf_puppet_count(speaker, LF_MSG_WEENIE_ERROR) ? "miss" : "",
                  lf_puppet_count(listener, LF_MSG_HEAR_TELL) ? "tell" : "");
    assert_string_equal(outcome, expected);
    free(outcome);
}

static void an_id_is_found_only_in_adjoining_landblocks(void **state)
{
    lf_puppet_t *rowan = lf_stage_play(lf_stage_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_puppet_t *tamsin = lf_stage_play(rowan->stage, "Tamsin");
    lf_puppet_travel(tamsin, "0xAAB50019 84 7 94");
    assert_outcome(rowan, tamsin, by_id(tamsin->id), "echo tell");
    lf_puppet_travel(tamsin, "0xABB40019 84 7 94");
    assert_outcome(rowan, tamsin, by_id(tamsin->id), "miss");
    assert_outcome(rowan, tamsin, by_name("Tamsin"), "echo tell");

    lf_puppet_travel(rowan, "0x00070145 70 -83 0");
    lf_puppet_travel(tamsin, "0x01070001 10 10 0");
    assert_outcome(rowan, tamsin, by_id(tamsin->id), "miss");
}

static void staff_are_found_without_their_plus_and_only_an_id_echoes_to_oneself(void **state)
{
    lf_puppet_t *rowan = lf_stage_play(lf_stage_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_puppet_t *staff = lf_stage_play(rowan->stage, "+Tamsin");
    assert_outcome(rowan, staff, by_name(" tamsin "), "echo tell");
    assert_outcome(rowan, staff, by_name("+Tamsin"), "echo tell");
    assert_outcome(staff, rowan, by_name("+Rowan"), "miss");
    assert_outcome(rowan, rowan, by_name("Rowan"), "tell");
    assert_outcome(rowan, rowan, by_id(rowan->id), "echo tell");
}

static void a_townsperson_is_found_only_by_id_and_a_lifestone_not_at_all(void **state)
{
    lf_stage_t *stage = lf_stage_open(state, (lf_sandbox_options_t){.demo_world = true});
    lf_puppet_t *rowan = lf_stage_play(stage, "Rowan");
    assert_outcome(rowan, rowan, by_name("Warden Maud"), "miss");
    assert_outcome(rowan, rowan, by_id(lf_stage_view_named(stage, "Warden Maud").id), "echo ");
    assert_outcome(rowan, rowan, by_id(lf_stage_view_named(stage, "Life Stone").id), "miss");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_stage_test(an_id_is_found_only_in_adjoining_landblocks),
        lf_stage_test(staff_are_found_without_their_plus_and_only_an_id_echoes_to_oneself),
        lf_stage_test(a_townsperson_is_found_only_by_id_and_a_lifestone_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
