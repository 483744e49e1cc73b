// What ./dev asks for and builds, first without the window's libraries and then with them.
#include <sys/stat.h>

#include "base/alloc.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

// Stand-ins, so that nothing is installed or compiled. With BARE set, some libraries are not found.
static const struct {
    const char *name, *script;
} tools[] = {
    {"bin/dpkg-query", "echo \"${*: -1}\" >>packages; echo installed"},
    {"bin/libraries", "[[ $BARE && $* =~ sdl2|epoxy|fontconfig|cmocka ]] && exit 1\n"
                      "exec pkg-config \"$@\""},
    {"bin/cmake", "[[ $1 == --build ]] || PATH=${PATH#*:} exec cmake \"$@\"\n"
                  "ninja -C \"$2\" build.ninja &&\n"
                  "ninja -C \"$2\" -t commands \"${@:4}\" >commands && mkdir -p \"$2/bin\" &&\n"
                  "ln -sf /bin/true \"$2/bin/landfall-headless\" &&\n"
                  "ln -sf /bin/true \"$2/bin/landfall-gfx\""},
};

// Runs a shell command in the folder, and fails unless it ends with that code and says `words`.
// To it, $1 is the project's source.
static void assert_says(void *folder, const char *command, int exit_code, const char *words)
{
    char *script = lf_format("cd \"$0\" && unset DISPLAY WAYLAND_DISPLAY &&\n"
                             "export PATH=$0/bin:$PATH PKG_CONFIG=$0/bin/libraries &&\n"
                             "{ %s; } 2>&1",
                             command);
    lf_process_t shell = lf_process_run(LF_ARGS("bash", "-c", script, folder, LF_SOURCE_DIR));
    assert_contains(shell.out, words);
    assert_exit_code(&shell, exit_code);
    lf_process_free(&shell);
    free(script);
}

static void make_checkout(void *folder)
{
    assert_says(folder, "mkdir bin tree && ln -s \"$1\"/* tree && rm -f tree/build", 0, "");
    for (size_t i = 0; i < LF_COUNT(tools); i++) {
        char *text = lf_format("#!/usr/bin/env bash\n%s\n", tools[i].script);
        assert_int_equal(chmod(lf_scratch_text(folder, tools[i].name, text), 0700), 0);
        free(text);
    }
}

#define GRAPHICS_OR_TESTS "'sdl|epoxy|libgl|mesa|font|cmocka|xvfb'"

static void a_run_without_a_display_needs_no_graphics_and_a_later_one_gets_all(void **folder)
{
    make_checkout(*folder);
    assert_says(*folder, "BARE=1 tree/dev run", 0,
                "Leaving out landfall-gfx: pkg-config does not find sdl2, epoxy, fontconfig\n"
                "Leaving out the tests: pkg-config does not find cmocka, sdl2");
    assert_says(*folder, "cat packages commands", 0, "libczmq-dev");
    assert_says(*folder, "cat commands", 0, "-o bin/landfall-headless");
    assert_says(*folder, "grep -E " GRAPHICS_OR_TESTS " packages", 1, "");

    assert_says(*folder, "BARE=1 tree/dev build", 1, "Cannot build landfall-gfx");

    assert_says(*folder, "DISPLAY=:0 tree/dev run && cat packages", 0, "libsdl2-dev");
    assert_says(*folder, "cat commands", 0, "-o bin/landfall-gfx");
    assert_says(*folder, "ctest --test-dir tree/build/release -N", 0, "window_window");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_run_without_a_display_needs_no_graphics_and_a_later_one_gets_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
