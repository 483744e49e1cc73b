// A Lua script inside an actor. Its main chunk, and each function that the host starts, is a task:
// a coroutine that a call which takes time suspends. The host adds its own calls to `script->lua`.
//
//     state    the Lua state, its memory and its host     library/    what differs in Lua's library
//     tasks    starting, suspending and waking them       typed.lua   prints a typed line's results
//     budget   how long one may run                       job, fiber  waiting for a pipe or command
#pragma once

#include "base/error.h"
#include "script/tasks.h"

// Fails, with the file and line, if the source does not compile.
lf_status_t lf_script_check(const lf_script_source_t *source, lf_error_t *error);

// Copies `host`. The state has the standard library, and has run nothing.
lf_script_t *lf_script_new(const lf_script_host_t *host);

// Runs its finalizers and frees it. Its tasks end unreported. False if a finalizer is waiting for a
// command or a pipe: the host's `closed` is then called just before it is freed.
bool lf_script_close(lf_script_t *script);

// Brings that about at once, for when the actor stops.
void lf_script_hurry(lf_script_t *script);

// Starts the source as a task. If it does not compile, `ended` hears that at once.
void lf_script_run(lf_script_t *script, const lf_script_source_t *source, lf_task_ended_t *ended,
                   void *context);

// Starts a typed expression or statement as a task, which prints what it gives. Returns NULL; or,
// having started nothing, why it does not compile, in `arena`.
const char *lf_script_run_typed(lf_script_t *script, const char *code, lf_task_ended_t *ended,
                                void *context, lf_arena_t *arena);
