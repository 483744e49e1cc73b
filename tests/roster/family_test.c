// The example roster, and its buff bot.
#include "base/writer.h"
#include "support/runs.h"

static void the_family_loses_nothing_in_hours_of_faults(LF_UNUSED void **state)
{
    lf_process_t run =
        lf_process_run(LF_ARGS("python3", "-B", (LF_SOURCE_DIR "/tests/roster/endure.py"),
                               "--program", LF_HEADLESS, "--hours", "3", "--faults", "1"));
    if (run.exit_code)
        fail_msg("%s%s", run.out, run.err);
    assert_contains(run.out, "nothing is lost");
    lf_process_free(&run);
}

// Release it with free().
static char *lines_of(const char *text, const char *name)
{
    lf_writer_t lines = {0};
    for (const char *line = text, *next; *line; line = next) {
        next = strchr(line, '\n') + 1;
        if (strncmp(line, name, strlen(name)) == 0)
            lf_write_bytes(&lines, line, (size_t)(next - line));
    }
    lf_write_u8(&lines, 0);
    return (char *)lines.bytes;
}

// Ann owns the bot. Each customer's lines begin at the same moment, and it prints what it is told.
static void assert_journal(void *folder, const char *ann, const char *ben, const char *cid,
                           const char *output)
{
    char *script =
        lf_format("local function tell(text) bot.tell('Buffer', text) end\n"
                  "bot.on('tell', function(told) print(told.text) end)\n"
                  "bot.wait(10 - bot.time())\n"
                  "if bot.client == 2 then %s elseif bot.client == 3 then %s else %s end\n"
                  "bot.wait()",
                  ann, ben, cid);
    lf_scratch_text(folder, "customer.lua", script);
    const char *roster = lf_scratch_text(folder, "r.ini",
                                         "version = 1\nscript = customer.lua\n[Buffer]\n"
                                         "script = \"" LF_SOURCE_DIR "/examples/buff_bot.lua\"\n"
                                         "arguments = ann\n[Ann]\n[Ben]\n[Cid]\n");
    lf_process_t run =
        LF_RUN("--roster", roster, "--sim", "1", "--seconds", "400", "--start", "28.0S, 57.0E");
    assert_exit_code(&run, 0);
    static const char *const names[] = {"Buffer", "Ann", "Ben", "Cid"};
    for (size_t i = 0; i < LF_COUNT(names); i++) {
        char *got = lines_of(run.out, names[i]), *wanted = lines_of(output, names[i]);
        assert_string_equal(got, wanted);
        free(got);
        free(wanted);
    }
    lf_process_free(&run);
    free(script);
}

static void an_owner_goes_first_and_the_line_outlasts_a_restart(void **folder)
{
    assert_journal(*folder, "bot.wait(0.4) tell('Run!') bot.wait(0.4) bot.restart_client('Buffer')",
                   "tell('buff me')", "bot.wait(0.2) tell('mage')",
                   "Buffer: ticket 1 begins: Ben, buff\n"
                   "Buffer: ticket 2 begins: Cid, mage\nCid: You are number 2 in the line.\n"
                   "Buffer: ticket 3 begins: Ann, run\nAnn: You are number 2 in the line.\n"
                   "Buffer: ticket 1 ends: You are buffed.\nBen: You are buffed.\n"
                   "Buffer: ticket 3 ends: You are buffed.\nAnn: You are buffed.\n"
                   "Buffer: ticket 2 ends: You are buffed.\nCid: You are buffed.\n");
}

static void only_an_owner_bans_and_pauses(void **folder)
{
    assert_journal(
        *folder, "bot.wait(1) tell('ban Ben') bot.wait(20) tell('pause') bot.wait(1) bot.reload(1)",
        "tell('buff') bot.wait(5) tell('buff') tell('unban Ben')",
        "bot.wait(10) tell('pause') tell('trades') bot.wait(20) tell('buff')",
        "Buffer: ticket 1 begins: Ben, buff\n"
        "Buffer: ticket 1 ends: Sorry: you are banned.\n"
        "Ann: As you wish.\nBen: Sorry: you are banned.\n"
        "Buffer: ticket 2 begins: Cid, trades\n"
        "Buffer: ticket 2 ends: Sorry: I know none of those spells.\n"
        "Cid: Sorry: I know none of those spells.\nAnn: As you wish.\n"
        "Cid: Sorry: I take nobody now.\n");
}

static void an_absent_customer_holds_up_nobody_and_loses_its_place(void **folder)
{
    assert_journal(*folder, "", "bot.command('@tele 42.1N, 33.6E') bot.wait(40) tell('buff')",
                   "bot.wait(45) tell('buff')",
                   "Buffer: ticket 1 begins: Ben, buff\n"
                   "Buffer: ticket 2 begins: Cid, buff\nCid: You are number 2 in the line.\n"
                   "Buffer: ticket 2 ends: You are buffed.\nCid: You are buffed.\n"
                   "Buffer: ticket 1 ends: Sorry: I have not seen you here.\n"
                   "Ben: Sorry: I have not seen you here.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_family_loses_nothing_in_hours_of_faults),
        lf_scratch_test(an_owner_goes_first_and_the_line_outlasts_a_restart),
        lf_scratch_test(only_an_owner_bans_and_pauses),
        lf_scratch_test(an_absent_customer_holds_up_nobody_and_loses_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
