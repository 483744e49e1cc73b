// Commands and pipes: they give Lua's results, and hold up only the task that waits for them.
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/runs.h"

// Each script starts in the scratch folder, which has the FIFOs `a` and `b`.
static const char *prepare(void *folder, const char *script)
{
    assert_int_equal(chdir(folder), 0);
    mkfifo("a", 0600);
    mkfifo("b", 0600);
    return lf_scratch_text(folder, "bot.lua", script);
}

static void assert_output(lf_process_t run, const char *output)
{
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
}

static void assert_both_ways(void *folder, const char *script, const char *output)
{
    const char *path = prepare(folder, script);
    assert_output(LF_RUN("--script", path), output);
    assert_output(LF_RUN("--sim", "1", "--script", path), output);
}

static void results_are_luas_own(void **folder)
{
    assert_both_ways(
        *folder,
        "print(os.execute()) print(os.execute('true')) print(os.execute('exit 3'))\n"
        "print(os.execute('kill $$'))\n"
        "local p = io.popen([[printf '1'; sleep .05; printf '2 0x1F\\nab\\ncdef'; exit 4]])\n"
        "print(io.type(p), p:read('n', 'n', 'l', 'l', 2, 'a', 'l')) print(p:write('x'))\n"
        "print(p:close()) print(io.type(p), pcall(p.read, p))\n"
        "local sum = 0 for line in io.popen('seq 50000'):lines() do sum = sum + line end\n"
        "print(sum)\n"
        "p = io.popen('wc -c > count', 'w') print(p:write(('x'):rep(1e6), 12) == p, p:close())\n"
        "print(io.open('count'):read('n'), pcall(io.popen, 'true', 'rw'))\n"
        "local f = io.open('notes', 'w') f:write('unflushed') print(io.popen('cat notes'):read())\n"
        "os.execute('(echo one; echo two) > a &')\n"
        "local lines, _, _, fifo = io.lines('a') for line in lines do print(line) end\n"
        "print(io.type(fifo), io.open('/dev/null', 'w'):write('x'):close())\n"
        "print(package.searchpath('x.y', '?.a;?.b'))\n",
        "true\ntrue\texit\t0\nnil\texit\t3\nnil\tsignal\t15\n"
        "file\t12\t31\t\tab\tcd\tef\tnil\nnil\tBad file descriptor\t9\n"
        "nil\texit\t4\nclosed file\tfalse\tattempt to use a closed file\n1250025000\n"
        "true\ttrue\texit\t0\n1000002\tfalse\tbad argument #2 to 'io.popen' (invalid mode)\n"
        "unflushed\none\ntwo\nclosed file\ttrue\nnil\tno file 'x/y.a'\n\tno file 'x/y.b'\n");
}

// The command in each place ends only if the handler, in the same state and shard, can feed it.
static void a_wait_in_any_place_holds_up_no_other_task(void **folder)
{
    lf_scratch_text(*folder, "module.lua", "return ask()");
    const char *script = prepare(
        *folder, "bot.on('chat', function(chat)\n"
                 "  if chat.text == 'feed' then io.open('a', 'w'):write('return 7'):close() end\n"
                 "end)\n"
                 "function ask() bot.say('feed') return io.popen('cat a'):read('a') end\n"
                 "local function show() print(ask()) end\n"
                 "coroutine.wrap(show)() print((require('module'))) print((('x'):gsub('x', ask)))\n"
                 "print(setmetatable({}, {__tostring = ask}))\n"
                 "do local _ <close> = setmetatable({}, {__close = show}) end\n"
                 "setmetatable({}, {__gc = show}) collectgarbage()\n"
                 "bot.say('feed') print(os.execute('cat a > /dev/null'))\n"
                 "bot.say('feed') print(io.open('a'):read('a'))\n"
                 "bot.say('feed') print(dofile('a'))\n"
                 "bot.say('feed') package.path = '?' print((require('a')))\n"
                 "print(bot.route('a'))\n");
    assert_output(LF_RUN("--script", script),
                  "return 7\nreturn 7\nreturn 7\nreturn 7\nreturn 7\nreturn 7\ntrue\texit\t0\n"
                  "return 7\n7\n7\nfalse\ta is not a regular file\n");
}

// The second client's last finalizer needs the first to go on after the second has logged off.
static void clients_of_one_shard_talk_through_a_fifo_even_as_one_ends(void **folder)
{
    const char *script = prepare(
        *folder, "if bot.client == 1 then\n"
                 "  io.open('a', 'w'):write(('x'):rep(1e6)):close()\n"
                 "  io.input('b') io.read('a') io.output('a') io.write('bye') return io.close()\n"
                 "end\n"
                 "do local fifo <close> = io.open('a') print(#fifo:read('a')) end\n"
                 "kept = setmetatable({}, {__gc = function()\n"
                 "  print(io.popen('echo > b; cat a'):read('a'), pcall(bot.position))\n"
                 "end})\n");
    assert_output(LF_RUN("--clients", "2", "--script", script),
                  "client 2: 1000000\nclient 2: bye\tfalse\tthe client has logged off\n");
}

static void tasks_take_turns_at_one_file_and_miss_no_event(void **folder)
{
    const char *script =
        prepare(*folder,
                "local p, got = io.popen('cat a; seq 3'), {}\n"
                "bot.on('chat', function(chat)\n"
                "  if chat.text == '3' then os.execute(': > a') end\n"
                "  if tonumber(chat.text) then local line = p:read() got[#got + 1] = line end\n"
                "  if chat.text == '3' then os.execute(': > b') end\n"
                "end)\n"
                "for i = 1, 3 do bot.say(i) end os.execute('cat b') print(table.concat(got, ' '))\n"
                "local sum = 0\n"
                "while sum < 6 do sum = sum + (tonumber(bot.wait_for('chat', 0).text) or 0) end\n");
    assert_output(LF_RUN("--script", script), "1 2 3\n");
}

static void a_child_gets_no_signal_state_descriptor_or_password_of_ours(void **folder)
{
    setenv("LANDFALL_PASSWORD", "tr0ub4dor", true);
    signal(SIGUSR1, SIG_IGN);
    assert_both_ways(
        *folder,
        "local file, pipe = io.open('bot.lua'), io.popen('cat', 'w')\n"
        "local function run(command) io.write(io.popen(command):read('a')) end\n"
        "run('exec grep -E \"^Sig(Blk|Ign)\" /proc/self/status') run('exec ls /proc/self/fd')\n"
        "run('cat /proc/$$/environ /proc/$PPID/environ | grep -ac tr0ub4dor')\n",
        "SigBlk:\t0000000000000000\nSigIgn:\t0000000000000000\n0\n1\n2\n3\n0\n");
    signal(SIGUSR1, SIG_DFL);
}

static void a_reader_that_has_gone_is_only_an_error_of_the_write(void **folder)
{
    assert_both_ways(*folder,
                     "local p = io.popen('true', 'w') print(p:write(('x'):rep(1e6)))\n"
                     "bot.wait(0.1) print('still here')",
                     "nil\tBroken pipe\t32\nstill here\n");
}

static void a_command_that_was_fed_and_never_closed_ends_before_the_run(void **folder)
{
    assert_both_ways(*folder,
                     "local function feed()\n"
                     "  io.popen('exec >> log 2>&1; sleep .1; cat', 'w'):write('x')\n"
                     "end\n"
                     "feed() kept = setmetatable({}, {__gc = feed})",
                     "");
    assert_output(lf_process_run(LF_ARGS("cat", "log")), "xxxx");
}

static void a_commands_output_comes_after_what_was_printed_before_it(void **folder)
{
    lf_process_t numbers = lf_process_run(LF_ARGS("seq", "20001"));
    assert_both_ways(*folder,
                     "local lines = {} for i = 1, 20000 do lines[i] = i end\n"
                     "print(table.concat(lines, '\\n')) os.execute('echo 20001')",
                     numbers.out);
    lf_process_free(&numbers);
}

static void a_simulation_does_not_depend_on_how_long_a_command_takes(void **folder)
{
    const char *script =
        prepare(*folder, "os.execute('sleep ' .. ...)\n"
                         "io.popen('echo a; sleep ' .. ... .. '; echo b'):read('a')\n"
                         "bot.run(1) print(bot.time(), bot.loc(), math.random(1e9))\n");
    lf_process_t quick = LF_RUN("--sim", "1", "--script", script, "--", "0");
    assert_contains(quick.out, "0x");
    assert_output(LF_RUN("--sim", "1", "--script", script, "--", "0.2"), quick.out);
    lf_process_free(&quick);
}

static void standard_input_is_the_consoles_or_else_the_scripts(void **folder)
{
    prepare(*folder, "print(io.read()) print(io.popen('cat'):read('a'), io.stdin:close())");
    assert_output(lf_process_run(
                      LF_ARGS("sh", "-c", "printf 'a\\nb' | $0 run --script bot.lua", LF_HEADLESS)),
                  "a\nb\tnil\tcannot close standard file\n");
    assert_output(
        lf_process_run(LF_ARGS("sh", "-c", "printf \"$1\" | $0 run --console", LF_HEADLESS,
                               "/lua io.read(), os.execute('cat')\\n/lua 2\\n")),
        "nil\ttrue\texit\t0\n2\n");
}

// The signal goes to the whole process group, as a terminal's does, or to the client alone.
static void a_first_signal_logs_off_whatever_the_script_waits_for(void **folder)
{
    static const char *const scripts[] = {
        "assert(os.execute('echo ready; exec sleep 100'))",
        "assert(io.popen('echo ready >&2; exec sleep 100'):read())",
        "print('ready') assert(io.read())",
        "print('ready') assert(io.open('b', 'w'))",
    };
    for (size_t i = 0; i < 2 * LF_COUNT(scripts); i++) {
        prepare(*folder, scripts[i / 2]);
        lf_process_t run =
            lf_process_start(LF_ARGS("sh", "-c", "exec setsid $0 run --script bot.lua $1 <>a 2>&1",
                                     LF_HEADLESS, i % 2 ? "--sim 1" : ""));
        char line[256];
        do
            assert_non_null(fgets(line, sizeof line, run.output));
        while (strcmp(line, "ready\n") != 0);
        kill(i == 1 || i == 2 ? run.pid : -run.pid, SIGINT);
        lf_process_wait(&run); // A child that lived on would keep the output open.
        assert_exit_code(&run, 0);
        assert_contains(run.out, "logged off");
        lf_process_free(&run);
    }
}

static void too_many_waiting_calls_fail_as_a_full_system_would(void **folder)
{
    const char *script =
        prepare(*folder, "local fifo, waiting = io.open('a'), 0\n"
                         "for _ = 1, 256 do bot.on('chat', function(chat)\n"
                         "  if chat.text == 'go' then waiting = waiting + 1 fifo:read() end\n"
                         "end) end\n"
                         "bot.say('go') repeat bot.wait(0.01) until waiting == 256\n"
                         "print(os.execute('true'))\n");
    assert_output(LF_RUN("--script", script), "nil\tResource temporarily unavailable\t11\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(results_are_luas_own),
        lf_scratch_test(a_wait_in_any_place_holds_up_no_other_task),
        lf_scratch_test(clients_of_one_shard_talk_through_a_fifo_even_as_one_ends),
        lf_scratch_test(tasks_take_turns_at_one_file_and_miss_no_event),
        lf_scratch_test(a_child_gets_no_signal_state_descriptor_or_password_of_ours),
        lf_scratch_test(a_reader_that_has_gone_is_only_an_error_of_the_write),
        lf_scratch_test(a_command_that_was_fed_and_never_closed_ends_before_the_run),
        lf_scratch_test(a_commands_output_comes_after_what_was_printed_before_it),
        lf_scratch_test(a_simulation_does_not_depend_on_how_long_a_command_takes),
        lf_scratch_test(standard_input_is_the_consoles_or_else_the_scripts),
        lf_scratch_test(a_first_signal_logs_off_whatever_the_script_waits_for),
        lf_scratch_test(too_many_waiting_calls_fail_as_a_full_system_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
