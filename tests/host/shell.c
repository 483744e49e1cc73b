#include "shell.h"

#include "base/alloc.h"

lf_process_t lf_shell_start(void *folder, const char *script)
{
    char *whole = lf_format("cd \"$1\"; H=$2 DATA=$3\n"
                            "sim() { \"$H\" run --sim 1 --dat \"$DATA/world\" --quiet \"$@\"; }\n"
                            "%s",
                            script);
    const lf_process_t shell =
        lf_process_start(LF_ARGS("sh", "-ec", whole, "sh", folder, LF_HEADLESS, (LF_TEST_DATA)));
    free(whole);
    return shell;
}

void lf_check_shell(void *folder, const char *script, const char *file, int line)
{
    lf_process_t shell = lf_shell_start(folder, script);
    lf_process_wait(&shell);
    if (shell.exit_code)
        fprintf(stderr, "--- script\n%s\n", script);
    lf_check_exit_code(&shell, 0, file, line);
    lf_process_free(&shell);
}
