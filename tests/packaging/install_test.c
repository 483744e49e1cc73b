// What `cmake --install` leaves, and whether it agrees with the programs' own help.
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "support/runs.h"

static void *root; // a scratch folder, which is DESTDIR

static const char *installed(const char *name)
{
    char *path = lf_format("opt/landfall/%s", name);
    const char *whole = lf_scratch_path(root, path);
    free(path);
    return whole;
}

// Release it with free().
static char *output_of(const char *const *arguments)
{
    lf_process_t process = lf_process_run(arguments);
    assert_exit_code(&process, 0);
    free(process.err);
    return process.out;
}

static int install(LF_UNUSED void **state)
{
    if (lf_scratch_setup(&root) != 0)
        return -1;
    setenv("DESTDIR", root, true);
    free(
        output_of(LF_ARGS(LF_CMAKE, "--install", (LF_BIN_DIR "/.."), "--prefix", "/opt/landfall")));
    char *path = lf_format("%s:%s", installed("bin"), getenv("PATH"));
    setenv("PATH", path, true);
    free(path);
    return chdir("/");
}

static int uninstall(LF_UNUSED void **state)
{
    return lf_scratch_teardown(&root);
}

// What Tab offers at the end of a line, one to a line. Release it with free().
static char *completions(const char *line)
{
    static const char script[] =
        "source \"$0\"; read -ra COMP_WORDS <<<\"$1\"\n"
        "[[ $1 == *' ' ]] && COMP_WORDS+=('')\n"
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
        "_landfall \"${1%% *}\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
        "printf '%s\\n' \"${COMPREPLY[@]}\"";
    return output_of(LF_ARGS("bash", "-c", script,
                             installed("share/bash-completion/completions/landfall-gfx"), line));
}

static void assert_has(const char *text, const char *before, const char *word, const char *after)
{
    char *wanted = lf_format("%s%s%s", before, word, after);
    assert_contains(text, wanted);
    free(wanted);
}

// `command` is empty for a program that has none.
static void assert_options_are_known(const char *program, const char *command)
{
    char *page = lf_format("%s/%s.1.gz", installed("share/man/man1"), program);
    char *manual = output_of(LF_ARGS("sh", "-c", "gzip -dc \"$0\" | sed 's/\\\\-/-/g'", page));
    char *help = output_of(LF_ARGS("sh", "-c", "$0 $1 --help", program, command));
    char *line = lf_format("%s %s --", program, command);
    char *offered = completions(line);
    assert_has(manual, program, command[0] ? " " : "", command);

    size_t count = 0;
    for (const char *at = help; (at = strstr(at + 1, "\n  --")); count++) {
        char option[64];
        assert_int_equal(sscanf(at, "%63s", option), 1);
        assert_has(manual, ".TP\n\\fB", option, "");
        assert_has(offered, "", option, "\n");
    }
    assert_true(count >= 2);
    assert_int_equal(lf_count_lines(offered), count);
    free(offered);
    free(line);
    free(help);
    free(manual);
    free(page);
}

static void manual_and_completion_have_every_option(LF_UNUSED void **state)
{
    assert_options_are_known("landfall-gfx", "");
    char *commands = completions("landfall-headless ");
    assert_contains(commands, "run\n");
    assert_contains(commands, "\nserve\n");
    for (char *rest = commands, *command; (command = strsep(&rest, "\n")) && *command;)
        assert_options_are_known("landfall-headless", command);
    free(commands);
}

static void assert_completes(const char *line, const char *choices)
{
    char *offered = completions(line);
    assert_string_equal(offered, choices);
    free(offered);
}

static void completion_offers_choices_and_leaves_files_to_the_shell(LF_UNUSED void **state)
{
    assert_completes("landfall-headless dat ve", "verify\n");
    assert_completes("landfall-gfx --quality ", "high\nlow\n");
    assert_completes("landfall-gfx --tour ", "\n");
    assert_completes("landfall-headless run --script ", "\n");
    assert_completes("landfall-headless decode ", "\n");
}

static void desktop_entry_names_a_command_and_an_icon_that_are_there(LF_UNUSED void **state)
{
    static const char script[] = "$(sed -n s/^Exec=//p \"$0\") --version &&\n"
                                 "test -s \"$1/$(sed -n s/^Icon=//p \"$0\").svg\"";
    free(output_of(LF_ARGS("sh", "-c", script, installed("share/applications/landfall.desktop"),
                           installed("share/icons/hicolor/scalable/apps"))));
}

static void installed_program_plays_the_tour_and_an_example(LF_UNUSED void **state)
{
    const char *program = installed("bin/landfall-headless");
    free(output_of(LF_ARGS(program, "run", "--sim", "1")));
    free(output_of(LF_ARGS(program, "run", "--sim", "1", "--seconds", "1", "--script",
                           installed("share/doc/landfall/examples/buff_bot.lua"))));
}

static void definitions_for_editors_are_those_of_the_program(LF_UNUSED void **state)
{
    free(output_of(LF_ARGS("sh", "-c", "landfall-headless definitions | cmp - \"$0\"",
                           installed("share/landfall/lua/landfall.lua"))));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(manual_and_completion_have_every_option),
        cmocka_unit_test(completion_offers_choices_and_leaves_files_to_the_shell),
        cmocka_unit_test(desktop_entry_names_a_command_and_an_icon_that_are_there),
        cmocka_unit_test(definitions_for_editors_are_those_of_the_program),
        cmocka_unit_test(installed_program_plays_the_tour_and_an_example),
    };
    return cmocka_run_group_tests(tests, install, uninstall);
}
