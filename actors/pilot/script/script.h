// A bot's Lua script. Its main chunk, and each call of an event handler, is a task: a coroutine
// that a call which takes time suspends. The bot logs off when the main chunk returns, and fails at
// the first error in any task.
//
//     tasks     starting, suspending and waking them     calls/     the table `bot`
//     budget    how long one may run                     library/   what differs in Lua's own
//     values    C's values as Lua's, and back            typed.lua  what /lua prints
#pragma once

#include "pilot/events.h"

enum {
    LF_SCRIPT_MAX_MEMORY = 64 * 1024 * 1024, // for one client
    LF_SCRIPT_MAX_INSTRUCTIONS = 100000000,  // between two waits
    LF_SCRIPT_MAX_CPU_SECONDS = 3,           // likewise
    LF_SCRIPT_MAX_REQUESTS = 20000,          // likewise: lines of chat, stops and so on
    LF_SCRIPT_MAX_CALL_STEPS = 100000000,    // in one function of the library, such as string.find
    LF_SCRIPT_MAX_TASKS = 10000,             // that wait at one time
    LF_SCRIPT_MAX_LINE_BYTES = 65536,        // io.write() breaks a longer line
};

lf_status_t lf_script_check(const lf_script_source_t *source, lf_error_t *error);

// Makes the bot's script, and runs it until it first waits.
void lf_script_start(lf_bot_t *bot);

// Runs typed Lua as a command, among the script's globals if there is a script. It prints what the
// code gives, and an error in it is only a warning.
void lf_script_enter(lf_bot_t *bot, const char *code);

void lf_script_free(lf_script_t *script); // takes NULL too

// Counts a message that the bot sends, since those pile up until the script waits. Takes NULL too.
void lf_script_count_request(lf_script_t *script);

// Each wakes the tasks that wait for it.
void lf_script_hear(lf_script_t *script, const lf_event_t *event);
void lf_script_steer_ended(lf_script_t *script, const Lf__SteerEnd *end);
