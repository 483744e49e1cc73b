// The scenarios pass on the sandbox, which sends in each what ACE sent.
#include "support/runs.h"

static void assert_all_pass(const char *loss)
{
    lf_process_t run = lf_process_run(LF_ARGS("python3", "-B", (LF_SCENARIOS "/play.py"),
                                              "--program", LF_HEADLESS, "--loss", loss));
    if (run.exit_code)
        fail_msg("%s%s", run.out, run.err);
    assert_non_null(strstr(run.out, "passed recalls"));
    lf_process_free(&run);
}

static void the_sandbox_sends_what_ace_sent(LF_UNUSED void **state)
{
    assert_all_pass("0");
}

static void the_scenarios_pass_on_a_lossy_link(LF_UNUSED void **state)
{
    assert_all_pass("0.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sandbox_sends_what_ace_sent),
        cmocka_unit_test(the_scenarios_pass_on_a_lossy_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
