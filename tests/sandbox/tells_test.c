// The sandbox finds, misses and echoes a tell as ACE does.
#include "testbed.h"

static lf_msg_t by_name(const char *name)
{
    return (lf_msg_t){LF_MSG_TELL, .tell = {"psst", name}};
}

static lf_msg_t by_id(uint32_t id)
{
    return (lf_msg_t){LF_MSG_TALK_DIRECT, .tell = {"psst", .target = id}};
}

// What the speaker gets, and then the listener: "echo", "miss" or "tell".
static void assert_outcome(lf_test_client_t *speaker, lf_test_client_t *listener, lf_msg_t tell,
                           const char *expected)
{
    lf_test_client_clear(speaker);
    lf_test_client_clear(listener);
    lf_test_client_send(speaker, tell);
    char *outcome =
        lf_format("%s%s%s", lf_test_client_count(speaker, LF_MSG_SERVER_MESSAGE) ? "echo " : "",
                  lf_test_client_count(speaker, LF_MSG_WEENIE_ERROR) ? "miss" : "",
                  lf_test_client_count(listener, LF_MSG_HEAR_TELL) ? "tell" : "");
    assert_string_equal(outcome, expected);
    free(outcome);
}

static void an_id_is_found_only_in_adjoining_landblocks(void **state)
{
    lf_test_client_t *rowan =
        lf_testbed_play(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    lf_test_client_travel(tamsin, "0xAAB50019 84 7 94");
    assert_outcome(rowan, tamsin, by_id(tamsin->id), "echo tell");
    lf_test_client_travel(tamsin, "0xABB40019 84 7 94");
    assert_outcome(rowan, tamsin, by_id(tamsin->id), "miss");
    assert_outcome(rowan, tamsin, by_name("Tamsin"), "echo tell");

    lf_test_client_travel(rowan, "0x00070145 70 -83 0");
    lf_test_client_travel(tamsin, "0x01070001 10 10 0");
    assert_outcome(rowan, tamsin, by_id(tamsin->id), "miss");
}

static void staff_are_found_without_their_plus_and_only_an_id_echoes_to_oneself(void **state)
{
    lf_test_client_t *rowan =
        lf_testbed_play(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_test_client_t *staff = lf_testbed_play(rowan->testbed, "+Tamsin");
    assert_outcome(rowan, staff, by_name(" tamsin "), "echo tell");
    assert_outcome(rowan, staff, by_name("+Tamsin"), "echo tell");
    assert_outcome(staff, rowan, by_name("+Rowan"), "miss");
    assert_outcome(rowan, rowan, by_name("Rowan"), "tell");
    assert_outcome(rowan, rowan, by_id(rowan->id), "echo tell");
}

static void a_townsperson_is_found_only_by_id_and_a_lifestone_not_at_all(void **state)
{
    lf_testbed_t *testbed = lf_testbed_open(state, (lf_sandbox_options_t){.demo_world = true});
    lf_test_client_t *rowan = lf_testbed_play(testbed, "Rowan");
    assert_outcome(rowan, rowan, by_name("Warden Maud"), "miss");
    assert_outcome(rowan, rowan, by_id(lf_testbed_view_named(testbed, "Warden Maud").id), "echo ");
    assert_outcome(rowan, rowan, by_id(lf_testbed_view_named(testbed, "Life Stone").id), "miss");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(an_id_is_found_only_in_adjoining_landblocks),
        lf_testbed_test(staff_are_found_without_their_plus_and_only_an_id_echoes_to_oneself),
        lf_testbed_test(a_townsperson_is_found_only_by_id_and_a_lifestone_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
