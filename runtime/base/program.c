#include "base/program.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"

const char *lf_version(void)
{
    return LF_VERSION;
}

void lf_print_version(void)
{
    printf("Landfall %s\n", lf_version());
}

int lf_exit_code(lf_status_t status, const lf_error_t *error)
{
    if (status == LF_OK)
        return LF_EXIT_OK;
    lf_log_error("%s", error->text);
    return LF_EXIT_FAILURE;
}

// Asks the system, because the write that failed may have been long ago, and on another thread.
static bool output_pipe_is_closed(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) == 1 && output.revents & POLLERR;
}

int lf_finish_output(int exit_code)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return exit_code;
    if (!output_pipe_is_closed()) // A reader such as `head` has all that it wants.
        lf_log_error("cannot write to standard output%s%s", errno ? ": " : "",
                     errno ? strerror(errno) : "");
    return LF_EXIT_FAILURE;
}
