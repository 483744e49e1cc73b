#include "host-headless/isolated.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/duration.h"
#include "base/program.h"

static sigset_t awaited_signals(void)
{
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    for (size_t i = 0; i < LF_COUNT(stops); i++) {
        struct sigaction action; // One that is ignored, as under nohup, stays so.
        if (sigaction(stops[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaddset(&signals, stops[i]);
    }
    return signals;
}

// It is left unreaped, so that its number still names its group.
static bool has_ended(pid_t child)
{
    siginfo_t facts = {0};
    return waitid(P_PID, (id_t)child, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 || facts.si_pid;
}

// Gives SIGCHLD once it has ended, another signal that came first, or 0 when the time is up.
static int await_end(pid_t child, const sigset_t *signals, uint64_t limit_ns)
{
    const uint64_t start_ns = lf_clock_ns(CLOCK_MONOTONIC);
    while (!has_ended(child)) {
        const uint64_t spent_ns = lf_clock_ns(CLOCK_MONOTONIC) - start_ns;
        if (spent_ns >= limit_ns)
            return 0;
        const struct timespec left = lf_timespec(limit_ns - spent_ns);
        const int number = sigtimedwait(signals, NULL, &left);
        if (number > 0 && number != SIGCHLD)
            return number;
    }
    return SIGCHLD;
}

static bool become_isolated(pid_t parent)
{
    return setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
           freopen("/dev/null", "r", stdin);
}

lf_status_t lf_run_isolated(int (*work)(void *context), void *context, uint64_t limit_ns,
                            int *exit_code, lf_error_t *error)
{
    const sigset_t signals = awaited_signals();
    sigset_t mask;
    signal(SIGCHLD, SIG_DFL); // If it were ignored, no exit code would be kept.
    fflush(NULL);
    sigprocmask(SIG_BLOCK, &signals, &mask);
    const pid_t parent = getpid(), child = fork();
    if (child <= 0)
        sigprocmask(SIG_SETMASK, &mask, NULL);
    if (child < 0)
        return lf_fail(error, LF_SYSTEM, "cannot start a process: %s", strerror(errno));
    if (child == 0)
        exit(become_isolated(parent) ? work(context) : LF_EXIT_FAILURE);

    const int cause = await_end(child, &signals, limit_ns);
    int status = 0;
    kill(child, SIGKILL); // It may have no group yet.
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (!cause)
        return lf_fail(error, LF_TOO_LARGE, "it took too long");
    if (cause != SIGCHLD) {
        raise(cause);
        _exit(128 + cause); // The first process of a container is immune to its own signals.
    }
    if (!WIFEXITED(status))
        return lf_fail(error, LF_SYSTEM, "it was ended by a signal: %s",
                       strsignal(WTERMSIG(status)));
    *exit_code = WEXITSTATUS(status);
    return LF_OK;
}
