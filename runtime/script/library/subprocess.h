// The shell commands of os.execute() and io.popen().
#pragma once

#include <sys/types.h>

#include "script/state.h"

// A zeroed one has no process.
typedef struct lf_subprocess {
    pid_t pid;
    int ending; // a descriptor that is readable once it has ended, or -1
} lf_subprocess_t;

// Call before starting one. It waits until earlier lines have been printed, so that they come
// first.
void lf_subprocess_prepare(lua_State *lua);

// It gets our standard input, output and error and no other descriptor, but with `pipe_end` in the
// place of `replaced` unless that is -1. False, with errno, if it cannot start.
bool lf_subprocess_start(lf_script_t *script, lf_subprocess_t *process, const char *command,
                         int pipe_end, int replaced);

// Waits for its end, and pushes what os.execute() gives. Returns their number.
int lf_subprocess_finish(lua_State *lua, lf_subprocess_t *process);

// Nobody will wait for it. It runs on, unless the whole program has been told to stop.
void lf_subprocess_leave(lf_script_t *script, lf_subprocess_t *process);

// Replaces os.execute().
void lf_subprocess_open(lua_State *lua);
