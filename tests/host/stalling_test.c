// A reader that stalls holds up nothing else, and loses nothing when it comes back.
#include "shell.h"

// More than a pipe holds.
#define FLOOD "echo 'for i = 1, 300 do print(i, (\"x\"):rep(1000)) end bot.run(0.1)' >script\n"
#define AWAIT_LEDGER "until grep -qs ledger trace; do sleep 0.01; done"

static void a_live_run_plays_to_its_end_while_nobody_reads_its_output(void **folder)
{
    assert_shell(*folder,
                 FLOOD "\"$H\" run --dat \"$DATA/world\" --clients 2 --shards 2 --script script "
                       "--trace trace 2>&1 | { " AWAIT_LEDGER "; cat >out; }\n"
                       "[ $(grep -c 'xxx$' out) = 600 ]; grep -q '2 logins and 0 failures' out");
}

static void a_simulation_is_the_same_for_a_late_reader(void **folder)
{
    assert_shell(*folder, FLOOD "sim --json --script script --trace first >prompt\n"
                                "sim --json --script script --trace trace | { " AWAIT_LEDGER
                                "; cat >late; }\n"
                                "cmp prompt late; cmp first trace");
}

static void files_that_nobody_has_opened_hold_up_no_other(void **folder)
{
    assert_shell(*folder,
                 "mkfifo recording messages log\n"
                 "printf '/log log\\n/version\\n' | sim --console --record recording "
                 "--messages messages --trace trace >/dev/null &\n" AWAIT_LEDGER "\n"
                 "grep -q Landfall log; cat messages >heard; cat recording >kept; wait $!\n"
                 "grep -q PlayerDescription heard\n"
                 "\"$H\" run --dat \"$DATA/world\" --replay kept");
}

static void both_streams_keep_their_order_in_one_place(void **folder)
{
    assert_shell(*folder,
                 "echo 'for i = 1, 999, 2 do print(i) io.stderr:write(i + 1, \"\\\\n\") end' "
                 ">script\n"
                 "sim --script script 2>&1 | tr -dc '0-9\\n' >out; seq 1000 | cmp - out");
}

static void a_full_disk_under_standard_output_fails_the_run(void **folder)
{
    lf_process_t run = lf_shell_start(*folder, "sim --seconds 0 --json >/dev/full");
    lf_process_wait(&run);
    lf_assert_one_error(run, "standard output: No space left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_live_run_plays_to_its_end_while_nobody_reads_its_output),
        lf_scratch_test(a_simulation_is_the_same_for_a_late_reader),
        lf_scratch_test(files_that_nobody_has_opened_hold_up_no_other),
        lf_scratch_test(both_streams_keep_their_order_in_one_place),
        lf_scratch_test(a_full_disk_under_standard_output_fails_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
