// Inside a script: its Lua state, and the tasks that run in it.
#pragma once

#include <lauxlib.h>

#include "pilot/script/script.h"

typedef enum lf_wait {
    LF_WAIT_NOTHING, // it is running, or its results are ready
    LF_WAIT_TIME,
    LF_WAIT_EVENT,   // of the kind `subject`
    LF_WAIT_STEER,   // for the end of the order `subject`
    LF_WAIT_VERDICT, // for lf_task_judge()
    LF_WAIT_DEED,    // likewise
} lf_wait_t;

typedef enum lf_task_role {
    LF_TASK_MAIN,
    LF_TASK_HANDLER,
    LF_TASK_TYPED,
} lf_task_role_t;

typedef struct lf_task {
    lf_script_t *script;
    lua_State *thread;
    int reference; // keeps the thread from the collector
    lf_task_role_t role;

    lf_wait_t wait;
    uint32_t subject;
    uint64_t since_ns;
    lf_timer_t timer;
    int results; // on the thread's stack, for the call that waits

    // A portal's teleport can come before the verdict on its use, and must not be missed.
    bool teleported_in_deed;
} lf_task_t;

struct lf_script {
    lf_bot_t *bot;
    lua_State *lua;
    LF_ARRAY(lf_task_t *) tasks;
    int handlers; // a reference to a list of functions for each kind of event

    bool running; // the limits apply only while the script's own code does
    size_t memory;
    uint64_t instructions;
    uint64_t allocations;

    lf_writer_t unfinished[2]; // the last line for standard output, and for standard error
};

// The script that any of its threads belongs to.
lf_script_t *lf_script_of(lua_State *lua);

static inline lf_bot_t *lf_bot_of(lua_State *lua)
{
    return lf_script_of(lua)->bot;
}

// Pushes the text as a function, or else why it does not compile.
bool lf_script_compile(lua_State *lua, const char *path, const char *text);

// Runs the function on top of the script's main stack, below its `arguments`, as a new task.
void lf_task_start(lf_script_t *script, int arguments, lf_task_role_t role);

// The task that is calling. Raises a Lua error where it could not wait, so ask before acting.
lf_task_t *lf_task_calling(lua_State *lua);

// For a call to return. `limit_ns` may be LF_NEVER.
int lf_task_wait(lf_task_t *task, lf_wait_t wait, uint32_t subject, uint64_t limit_ns);

// Ends each such wait, with the values that `push` puts on the task's stack and counts.
typedef int lf_task_results_t(lua_State *thread, const void *context);
void lf_tasks_wake(lf_script_t *script, lf_wait_t wait, uint32_t subject, lf_task_results_t *push,
                   const void *context);

// An lf_verdict_t whose context is a task that waits for a verdict. The call that waited
// returns true, or false and `failure`.
void lf_task_judge(void *context, const char *failure);

void lf_tasks_free(lf_script_t *script);
