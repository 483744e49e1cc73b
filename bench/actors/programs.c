// The peers that are programs of their own. One takes SOURCES RELAYS ROUND_TRIP QUOTA WORKERS,
// prints a line when it is ready, starts at a line of input, prints its sum, and ends with its
// input. It is timed from here, by its process's CPU clock.
#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "bench/actors/trial.h"

enum {
    WORDS_MAX = 32,
    LINE_BYTES = 64,
};

// Its standard input and output are both `channel`.
static int spawn(char *const *arguments, int channel, pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, LF_PEER_DIR);
    const int failure = posix_spawnp(pid, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool converse(lf_trial_t *trial, pid_t pid, FILE *channel)
{
    char line[LINE_BYTES];
    clockid_t clock;
    if (!fgets(line, sizeof line, channel) || clock_getcpuclockid(pid, &clock) != 0)
        return false;
    const lf_bench_time_t start = lf_bench_now_of(clock);
    if (send(fileno(channel), "\n", 1, MSG_NOSIGNAL) != 1 || !fgets(line, sizeof line, channel))
        return false;
    trial->time = lf_bench_since_of(clock, start);
    trial->sum = strtoull(line, NULL, 10);
    return true;
}

static lf_status_t run_program(lf_trial_t *trial, char *const *arguments, lf_error_t *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return lf_fail(error, LF_SYSTEM, "cannot run %s: %s", arguments[0], strerror(errno));
    pid_t pid;
    const int failure = spawn(arguments, ends[1], &pid);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        return lf_fail(error, failure == ENOENT ? LF_NOT_FOUND : LF_SYSTEM, "cannot run %s: %s",
                       arguments[0], strerror(failure));
    }

    FILE *channel = fdopen(ends[0], "r");
    const bool finished = converse(trial, pid, channel);
    fclose(channel);
    waitpid(pid, NULL, 0);
    return finished ? LF_OK : lf_fail(error, LF_SYSTEM, "%s ended early", arguments[0]);
}

// `command` is words with one space between them.
static lf_status_t run_command(lf_trial_t *trial, const char *command, lf_error_t *error)
{
    const lf_scenario_t *scenario = &trial->scenario;
    char *line = lf_format("%s %u %u %d %u %u", command, scenario->sources, scenario->relays,
                           scenario->round_trip, trial->quota, trial->workers);
    char *arguments[WORDS_MAX + 1] = {line};
    char *space = line;
    for (size_t i = 1; i < WORDS_MAX && (space = strchr(space, ' ')); i++) {
        *space++ = '\0';
        arguments[i] = space;
    }
    const lf_status_t status = run_program(trial, arguments, error);
    free(line);
    return status;
}

lf_status_t lf_trial_caf(lf_trial_t *trial, lf_error_t *error)
{
    return run_command(trial, "./caf_peer", error);
}

lf_status_t lf_trial_erlang(lf_trial_t *trial, lf_error_t *error)
{
    if (access(LF_PEER_DIR "/erlang_peer.beam", R_OK) != 0)
        return lf_fail(error, LF_NOT_FOUND, "erlc was not installed at the build");

    // Schedulers that spin while idle would be charged for it.
    char *command = lf_format("erl -noshell +S %u:%u +sbwt none +sbwtdcpu none +sbwtdio none "
                              "-run erlang_peer main",
                              trial->workers, trial->workers);
    const lf_status_t status = run_command(trial, command, error);
    free(command);
    return status;
}
