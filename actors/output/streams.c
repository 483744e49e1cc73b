#include "output/streams.h"

#include <signal.h>
#include <unistd.h>

#include "base/path.h"
#include "base/program.h"

static lf_spool_t *output, *errors;

static lf_spool_t *open_stream(const lf_destination_t *destination, const lf_spool_policy_t *policy)
{
    lf_spool_t *spool = lf_spool_new(destination, LF_SPOOL_STREAM, policy);
    lf_spool_release(spool);
    return spool;
}

// The last lines before a broken invariant are the ones that explain it.
static void on_abort(LF_UNUSED int number)
{
    // NOLINTBEGIN(bugprone-signal-handler): abort() is ours to call, and both waits are limited
    lf_spool_drain_briefly(errors);
    lf_spool_drain_briefly(output);
    // NOLINTEND(bugprone-signal-handler)
}

void lf_streams_open(const lf_spool_policy_t *policy)
{
    const lf_destination_t first = lf_destination_of_stream(STDOUT_FILENO, "standard output");
    lf_destination_t second = lf_destination_of_stream(STDERR_FILENO, "standard error");
    output = errors = open_stream(&first, policy);
    if (lf_is_one_inode(&first.facts, &second.facts))
        lf_destination_close(&second);
    else
        errors = open_stream(&second, policy);
    lf_redirect_streams(lf_spool_sink(output), lf_spool_sink(errors));
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort, .sa_flags = (int)SA_RESETHAND},
              NULL);
}

bool lf_streams_yield_output(void)
{
    if (output == errors)
        return false;
    lf_redirect_streams(lf_spool_sink(errors), lf_spool_sink(errors));
    return true;
}

int lf_streams_finish(int exit_code)
{
    if (!output)
        return exit_code;
    // Standard error is last, since it gets the word of any loss. Its own loss fails no run.
    const bool is_whole = lf_spool_drain(output);
    lf_spool_drain(errors);
    return is_whole || exit_code != LF_EXIT_OK ? exit_code : LF_EXIT_FAILURE;
}
