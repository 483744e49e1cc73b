// All of a script's code runs in jobs. A job has a fiber, so it can wait for a pipe or a command
// wherever it stands, even inside a function of C, while the actor and the script's other jobs go
// on. In a simulation everything waits with it instead, which keeps a run repeatable.
#pragma once

#include "script/state.h"

typedef enum lf_job_kind {
    LF_JOB_TASK,      // until the task next yields, or ends
    LF_JOB_FINALIZER, // it may begin inside another job, and may outlast the tasks
    LF_JOB_CLOSING,   // of the Lua state
} lf_job_kind_t;

// `overrun` is that of lf_budget_close().
typedef void lf_job_done_t(void *context, const char *overrun);

// Runs `work` until it first waits. `done` follows when it has returned, and may free the script.
void lf_job_run(lf_script_t *script, lf_job_kind_t kind, void (*work)(void *context),
                lf_job_done_t *done, void *context);

// ---- Inside a job. Each gives false, with errno, if it cannot wait.

bool lf_job_may_wait(const lf_script_t *script);

// Waits until the descriptor has one of poll()'s `events`, or for a moment if it is -1. It can end
// early, so call it in a loop. Meanwhile the job occupies `file`, which may be NULL.
bool lf_job_await(lf_script_t *script, const void *file, int descriptor, short events);

// By the machine's clock, in a simulation too.
bool lf_job_pause(lf_script_t *script, uint64_t duration_ns);

// Lets a simulation's clock move, as a live one does while a command runs.
void lf_job_let_time_pass(lf_script_t *script);

bool lf_job_await_file(lf_script_t *script, const void *file); // until no other job occupies it
bool lf_job_await_finalizers(lf_script_t *script);

// ---- Anywhere

bool lf_jobs_occupy(const lf_script_t *script, const void *file);
size_t lf_jobs_count(const lf_script_t *script, lf_job_kind_t kind);

// They end where they stand, without their `done`.
void lf_jobs_drop(lf_script_t *script, lf_job_kind_t kind);

// Drops the tasks' jobs, and gives the rest LF_SCRIPT_MAX_CLOSING_SECONDS.
void lf_jobs_begin_closing(lf_script_t *script);

// Ends the closing job now: its waits fail.
void lf_jobs_hurry(lf_script_t *script);
