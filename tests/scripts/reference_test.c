// docs/scripting.md is the one reference: it names what there is, and its scripts run.
#include "pilot/events.h"
#include "support/runs.h"

#define PAGE "local page = assert(io.open('" LF_PROJECT "/docs/scripting.md')):read('a')\n"

static void it_names_every_call_and_no_other(void **folder)
{
    lf_assert_prints(
        *folder,
        PAGE "for name in pairs(bot) do assert(page:find('`bot%.' .. name .. '[(`]'), name) end\n"
             "for name in page:gmatch('`bot%.([%w_]+)') do assert(bot[name], name) end\n",
        "");
}

static void it_names_every_event_and_no_other(void **folder)
{
    char *names = lf_strdup("");
    for (lf_event_kind_t kind = 0; kind <= LF_EVENT_ERROR; kind++) {
        char *more = lf_format("%s%s = true, ", names, lf_event_name(kind));
        free(names);
        names = more;
    }
    char *script =
        lf_format(PAGE "local unnamed = {%s}\n"
                       "for cell in page:match('## Events(.-)##'):gmatch('\\n| (`.-) |') do\n"
                       "  for name in cell:gmatch('[%%w_]+') do\n"
                       "    assert(unnamed[name], name) unnamed[name] = nil\n"
                       "  end\n"
                       "end\n"
                       "print(next(unnamed))\n",
                  names);
    lf_assert_prints(*folder, script, "nil\n");
    free(script);
    free(names);
}

static void it_names_every_command_that_help_lists(void **folder)
{
    lf_process_t help = lf_simulate(*folder, "bot.command('/help')");
    char *script = lf_format(PAGE "for name in ([=[\n\n%s]=]):gmatch('\\n(/%%a+)') do\n"
                                  "  assert(page:find('`' .. name .. '[ `]'), name)\n"
                                  "end\n",
                             help.out);
    assert_contains(help.out, "\n/goto PLACE");
    lf_assert_prints(*folder, script, "");
    free(script);
    lf_process_free(&help);
}

// The first script needs a customer. The second plays its own.
static void its_scripts_run(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        PAGE "local first, second = page:match('```lua(.-)```.*```lua(.-)```')\n"
             "if table.remove(arg) == 'second' then\n"
             "  load((second:gsub('examples/', '" LF_PROJECT "/%0')))() return print('served')\n"
             "end\n"
             "if bot.client == 1 then load(first)() end\n"
             "bot.wait(1) bot.tell('Wanderer1', 'please') print(bot.wait_for('tell').text)\n");
    static const char *const cases[][2] = {{"first", "client 2: There you are.\n"},
                                           {"second", "client 2: served\n"}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--seconds", "60", "--script",
                                  script, "--", cases[i][0]);
        assert_exit_code(&run, 0);
        assert_string_equal(run.out, cases[i][1]);
        lf_process_free(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(it_names_every_call_and_no_other),
        lf_scratch_test(it_names_every_event_and_no_other),
        lf_scratch_test(it_names_every_command_that_help_lists),
        lf_scratch_test(its_scripts_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
