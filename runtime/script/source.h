// A script's text, and the limits on what it may do. Needs no Lua header.
#pragma once

#include <stddef.h>

enum {
    LF_SCRIPT_MAX_BYTES = 16 * 1024 * 1024,  // of one file
    LF_SCRIPT_MAX_MEMORY = 64 * 1024 * 1024, // of one Lua state
    LF_SCRIPT_MAX_INSTRUCTIONS = 100000000,  // between two waits
    LF_SCRIPT_MAX_CPU_SECONDS = 3,           // likewise
    LF_SCRIPT_MAX_REQUESTS = 20000,          // likewise: lines of chat, stops and so on
    LF_SCRIPT_MAX_CALL_STEPS = 100000000,    // in one function of the library, such as string.find
    LF_SCRIPT_MAX_PAUSED_TASKS = 1000,       // beyond which a paused script starts no handler
    LF_SCRIPT_MAX_TASKS = 10000,             // that wait at one time
    LF_SCRIPT_MAX_WAITING_CALLS = 256,       // for a command or a pipe, at one time
    LF_SCRIPT_MAX_KEPT_EVENTS = 1000,        // of one kind, for a task that is in such a call
    LF_SCRIPT_MAX_CLOSING_SECONDS = 10,      // that its last finalizers may spend in such calls
    LF_SCRIPT_MAX_LINE_BYTES = 65536,        // io.write() breaks a longer line
};

typedef struct lf_script_source {
    const char *path; // names it in errors, and says where its modules are
    const char *text; // NULL for no script
    char *const *arguments;
    size_t argument_count;
} lf_script_source_t;
