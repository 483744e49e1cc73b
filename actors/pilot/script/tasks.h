// Inside a script: its Lua state, and the tasks that run in it.
#pragma once

#include <lauxlib.h>

#include "pilot/script/budget.h"
#include "pilot/script/script.h"

// In a simulation, this stands before each block of a script's memory.
typedef union lf_block_header {
    uint64_t serial;
    max_align_t alignment;
} lf_block_header_t;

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

    lf_budget_t budget;
    bool is_closing; // its finalizers may run, though the bot has left
    size_t memory;   // limited only while the budget is open
    uint64_t allocations;

    lf_writer_t unfinished[2]; // the last line for standard output, and for standard error
};

// The script that any of its threads belongs to.
lf_script_t *lf_script_of(lua_State *lua);

static inline lf_bot_t *lf_bot_of(lua_State *lua)
{
    return lf_script_of(lua)->bot;
}

// The innermost line of Lua that a thread is at, as "file:line: "; or "".
typedef struct lf_script_place {
    char text[LUA_IDSIZE + sizeof ":2147483647: "];
} lf_script_place_t;
lf_script_place_t lf_script_place(lua_State *thread);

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
