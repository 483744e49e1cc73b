// The peers that are programs of their own. One takes SOURCES RELAYS ROUND_TRIP QUOTA WORKERS,
// prints a line when it is ready, starts at a line of input, prints its sum, and ends with its
// input. It is timed from here, by its process's CPU clock.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "bench/actors/trial.h"
#include "bench/child.h"

enum {
    WORDS_MAX = 32,
    LINE_BYTES = 64,
};

static bool converse(lf_trial_t *trial, const lf_child_t *peer)
{
    char line[LINE_BYTES];
    clockid_t clock;
    if (!fgets(line, sizeof line, peer->output) || clock_getcpuclockid(peer->pid, &clock) != 0)
        return false;
    const lf_bench_time_t start = lf_bench_now_of(clock);
    if (write(fileno(peer->input), "\n", 1) != 1 || !fgets(line, sizeof line, peer->output))
        return false;
    trial->time = lf_bench_since_of(clock, start);
    trial->sum = strtoull(line, NULL, 10);
    return true;
}

static lf_status_t run_program(lf_trial_t *trial, const char *const *arguments, lf_error_t *error)
{
    lf_child_t peer = {0};
    lf_status_t status = lf_child_start(&peer, LF_PEER_DIR, arguments, error);
    if (status == LF_OK && !converse(trial, &peer))
        status = lf_fail(error, LF_SYSTEM, "%s ended early", arguments[0]);
    lf_child_wait(&peer);
    return status;
}

// `command` is words with one space between them.
static lf_status_t run_command(lf_trial_t *trial, const char *command, lf_error_t *error)
{
    const lf_scenario_t *scenario = &trial->scenario;
    char *line = lf_format("%s %u %u %d %u %u", command, scenario->sources, scenario->relays,
                           scenario->round_trip, trial->quota, trial->workers);
    const char *arguments[WORDS_MAX + 1] = {line};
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
