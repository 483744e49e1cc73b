// No output costs an input, another run's output, or an earlier file before its time.
#include <signal.h>

#include "base/alloc.h"
#include "shell.h"

#define INPUTS                                                                                     \
    "mkdir -p in/w in/other in/config/landfall; cp \"$DATA\"/world/*.dat in/w; chmod u+w in/w/*\n" \
    "cp in/w/client_cell_1.dat in/other/copy; cp \"$DATA/wire/clean.pcap\" in/capture\n"           \
    "echo 'require \"module\"' >in/script; echo 'return 1' >in/module.lua; echo pw >in/typed\n"    \
    "echo '[view]' >in/config/landfall/settings.ini; echo 'uTank2 NAV 1.2' >in/route\n"            \
    "chmod u+w in/capture; ln -s in/script soft; ln in/script hard; ln -s in/module.lua far\n"     \
    "ln in/module.lua twin; ln in/w/client_portal.dat portal; cp -r in before\n"

static void every_output_refuses_every_input_under_any_name(void **folder)
{
    assert_shell(
        *folder, INPUTS
        "for output in trace messages record report; do\n"
        "  for name in in/w/client_cell_1.dat portal in/other/copy in/w/client_highres.dat "
        "      in/script in/../in/script soft hard /dev/fd/3 in/module.lua far twin in/route "
        "      in/capture in/config/landfall/settings.ini in/typed /dev/stdin; do\n"
        "    code=0; sim --script in/script --$output $name <in/typed 3>>in/script "
        "      || code=$?\n"
        "    [ $code = 2 ] || { echo $output $name $code; exit 1; }\n"
        "  done\n"
        "done; diff -r in before");
}

static void the_tools_and_redirections_spare_inputs_too(void **folder)
{
    assert_shell(*folder, INPUTS
                 "refused() { code=0; eval \"$1\" || code=$?; [ $code = 2 ]; }\n"
                 "refused '\"$H\" dat export --dat in/w 0x06000001 portal'\n"
                 "refused '\"$H\" dat ls --dat in/w >>portal'\n"
                 "refused '\"$H\" decode in/capture >>in/capture'\n"
                 "refused '\"$H\" probe in/typed >>in/typed'\n"
                 "refused 'sim --script in/script >>hard'\n"
                 "refused 'sim --script in/script 2>>hard'\n"
                 "refused 'sim --server 127.0.0.1:1 --account a --password-file in/typed --trace "
                 "in/typed'\n"
                 "diff -r in before");
}

static void the_log_command_spares_inputs_and_outputs(void **folder)
{
    assert_shell(*folder, INPUTS "echo 'return 1' >in/loaded; cp in/loaded before\n"
                                 "{ echo '/lua dofile \"in/loaded\"'\n"
                                 "  for name in portal in/loaded far in/route typed trace; do\n"
                                 "    echo \"/log $name\"; echo /version; done; } >typed\n"
                                 "sim --console --trace trace <typed >out 2>err\n"
                                 "[ $(grep -c 'will not write' err) = 6 ]; diff -r in before\n"
                                 "[ $(cat trace typed | grep -c Landfall) = 0 ]");
}

static void two_outputs_cannot_share_a_file(void **folder)
{
    assert_shell(*folder,
                 "refused() { code=0; eval \"sim --seconds 0 $1\" || code=$?; [ $code = 2 ]; }\n"
                 "ln -s new dangling; mkfifo pipe\n"
                 "refused '--trace new --record dangling'; refused '--trace pipe --messages pipe'\n"
                 "refused '--trace out >out'; refused '--record /dev/stderr'\n"
                 "refused '--record /dev/stdout --trace /dev/stdout'; [ ! -e new ]\n"
                 "sim --seconds 0 --trace /dev/null --record /dev/null >/dev/null");
}

static void standard_output_is_written_as_the_shell_opened_it(void **folder)
{
    assert_shell(*folder, "echo earlier >out; echo 'print \"printed\"' >script\n"
                          "sim --script script --trace /dev/stdout >>out\n"
                          "[ \"$(head -n 1 out)\" = earlier ]; grep -qx printed out\n"
                          "tail -n 1 out | grep -q ledger\n"
                          "sim --script script --record /dev/stdout >recording 2>err\n"
                          "grep -qx printed err\n"
                          "\"$H\" run --dat \"$DATA/world\" --replay recording");
}

static void a_file_that_another_run_is_writing_is_refused(void **folder)
{
    lf_process_t first = lf_shell_start(
        *folder, "echo 'print \"in\" bot.wait()' >script; printf '/log log\\n/version\\n' >typed\n"
                 "exec \"$H\" run --dat \"$DATA/world\" --quiet --script script --console "
                 "--trace trace --report report <typed 2>errors");
    for (char line[64] = ""; !strstr(line, "Landfall");)
        assert_non_null(fgets(line, sizeof line, first.output));
    assert_shell(*folder,
                 "until [ -s trace ]; do sleep 0.01; done; ln trace hard; ln -s report soft\n"
                 "for name in trace hard report soft log errors; do\n"
                 "  code=0; sim --seconds 0 --record $name || code=$?; [ $code = 2 ]\n"
                 "done\n"
                 "code=0; sim --seconds 0 >>trace || code=$?; [ $code = 2 ]\n"
                 "echo '/log trace' | sim --console 2>&1 | grep -q 'already writing'");
    kill(first.pid, SIGTERM);
    lf_process_wait(&first);
    assert_exit_code(&first, 0);
    lf_process_free(&first);
    json_decref(lf_trace_load(lf_scratch_path(*folder, "trace")));
    assert_shell(*folder, "sim --seconds 0 --trace trace --report report");
}

static void earlier_files_stay_until_a_client_has_entered(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    char *script = lf_format(
        "visit() { \"$H\" run --server %s --account a --seconds 0 --quiet \"$@\"; }\n"
        "all() { visit --record recording --trace soft --report hard --messages /dev/fd/3 "
        "3<>messages; }\n"
        "LANDFALL_PASSWORD=right; export LANDFALL_PASSWORD; visit\n"
        "mkdir before; for name in recording trace report messages; do\n"
        "  seq 20000 | sed s/$/earlier/ | tee $name >before/$name; done\n"
        "ln -s trace soft; ln report hard\n"
        "LANDFALL_PASSWORD=wrong; all 2>err && exit 1\n"
        "for name in recording trace report messages; do cmp $name before/$name; done\n"
        "[ $(grep -c 'is left as it was' err) = 4 ]\n"
        "visit --report new && exit 1; grep -q failures new\n"
        "LANDFALL_PASSWORD=right; all\n"
        "[ -L soft ]; [ $(cat recording trace hard messages | grep -ac earlier) = 0 ]",
        address);
    assert_shell(*folder, script);
    free(script);
    lf_serve_stop(&server);
}

static void what_may_hold_chat_is_for_its_owner_alone(void **folder)
{
    assert_shell(*folder, "umask 0; echo old >recording; ln -s recording soft\n"
                          "echo '/log log' | sim --console --record soft --messages messages\n"
                          "sim --seconds 0 --record new --trace trace\n"
                          "sim --seconds 0 --record /dev/stdout >redirected\n"
                          "[ $(stat -c %a recording new redirected messages log | uniq) = 600 ]\n"
                          "[ $(stat -c %a trace) = 666 ]");
}

static void clients_share_a_log_and_can_take_it_up_again(void **folder)
{
    assert_shell(*folder,
                 "printf '/log log\\n/version\\n/log\\n/version\\n/log ./log\\n/version\\n' "
                 "| sim --console --clients 3 >/dev/null\n"
                 "[ $(grep -c Landfall log) = 6 ]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(every_output_refuses_every_input_under_any_name),
        lf_scratch_test(the_tools_and_redirections_spare_inputs_too),
        lf_scratch_test(the_log_command_spares_inputs_and_outputs),
        lf_scratch_test(two_outputs_cannot_share_a_file),
        lf_scratch_test(standard_output_is_written_as_the_shell_opened_it),
        lf_scratch_test(a_file_that_another_run_is_writing_is_refused),
        lf_scratch_test(earlier_files_stay_until_a_client_has_entered),
        lf_scratch_test(what_may_hold_chat_is_for_its_owner_alone),
        lf_scratch_test(clients_share_a_log_and_can_take_it_up_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
