// bot.after() and bot.every().
#pragma once

#include "script/tasks.h"

enum {
    LF_SCRIPT_MAX_TIMERS = 10000, // that are set at one time
};

// Adds them to the table on top of the stack. A timer's function runs as a task, which ends with
// `ended` and the host's context.
void lf_timers_add_calls(lua_State *lua, lf_task_ended_t *ended);
