// Tasks: the coroutines of a script, and what each waits for.
#pragma once

#include "script/seen.h"
#include "script/state.h"

// `failure` is the task's error, with its file and line. It is NULL if the task returned, or was
// unwound because the host has stopped.
typedef void lf_task_ended_t(void *context, const char *failure);

typedef struct lf_kept_event {
    const void *key;
    int reference; // to its value
} lf_kept_event_t;

struct lf_task {
    lf_script_t *script;
    lua_State *thread;
    void *context; // as it was started with

    // Keys are addresses that the host chooses, and are only compared.
    const void *awaited; // NULL while it runs, or its results are ready
    const void *missed;  // the host's note of what came during the last wait; the next clears it
    lf_seen_t seen;

    // Private.
    int reference; // keeps the thread from the collector
    lf_task_ended_t *ended;
    uint64_t since_ns;
    lf_timer_t timer;
    int results;          // on the thread's stack, for the call that waits
    int status;           // of its last turn
    bool in_turn;         // it runs, or its job waits
    const void *woken_by; // the key of its last wait
    bool ignores_pause;
    bool is_due; // it would have had its turn, but for a pause
    LF_ARRAY(lf_kept_event_t) kept;
};

// Runs the function on top of the script's main stack, below its `arguments`, until it first waits.
// If another task is running, it starts once that one waits: they share one budget.
void lf_task_start(lf_script_t *script, int arguments, lf_seen_t seen, lf_task_ended_t *ended,
                   void *context);

// NULL for a coroutine of the script's own.
lf_task_t *lf_thread_task(lua_State *thread);

// The task that is calling. Raises a Lua error where it could not wait, so ask before acting.
lf_task_t *lf_task_calling(lua_State *lua);

// For a C function to return. A sleep gives Lua nothing. A wait gives what the task is woken with,
// or nil once `limit_ns` has passed. Either time may be LF_NEVER.
int lf_task_sleep(lf_task_t *task, uint64_t duration_ns);
int lf_task_wait(lf_task_t *task, const void *key, uint64_t limit_ns);

// Ends a wait, with the `results` that the caller has pushed on the task's thread.
void lf_task_wake(lf_task_t *task, int results);

// Ends each wait for `key`, with the one value that `push` puts on a thread. A task that is waiting
// for a command or a pipe keeps the value instead, and its next waits give it at once, unless it
// waits for something else first. So a loop that waits for events and runs commands misses none.
typedef int lf_task_results_t(lua_State *thread, const void *context);
void lf_tasks_wake(lf_script_t *script, const void *key, lf_task_results_t *push,
                   const void *context);

// Gives a task's `ended` the failure, just before the script is closed.
static inline void lf_task_report(const lf_task_t *task, const char *failure)
{
    task->ended(task->context, failure);
}

// No task has another turn until the script goes on, but those that are started meanwhile with a
// context other than the host's. A task keeps what it is woken with, and later events as a busy one
// does. Going on gives the number of handlers that were not admitted.
void lf_tasks_pause(lf_script_t *script);
uint32_t lf_tasks_go_on(lf_script_t *script);

// Ask before starting an event's handler. A long pause must not pile up so many as fail the script.
bool lf_tasks_admit_handler(lf_script_t *script);

void lf_tasks_free(lf_script_t *script);
