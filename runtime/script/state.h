// A script's Lua state, and what it needs from its host: the code that runs it.
#pragma once

#include <lauxlib.h>

#include "actor/actor.h"
#include "base/array.h"
#include "base/writer.h"
#include "script/source.h"

typedef enum lf_script_stream {
    LF_SCRIPT_STDOUT,
    LF_SCRIPT_STDERR,
    LF_SCRIPT_STREAMS,
} lf_script_stream_t;

typedef struct lf_script lf_script_t;

typedef struct lf_script_host {
    lf_actor_t *actor; // for the clock, timers and random numbers
    uint32_t client;
    bool simulated;      // Lua's clocks are the actor's, and the order of `pairs` repeats
    bool input_is_taken; // the host reads standard input, so for the script it is empty
    const char *path;    // modules are sought beside this file first; "" for none

    // How many messages the host has sent. They pile up until the script waits, so they are
    // limited.
    const uint64_t *requests;

    void *context;                     // for the functions below
    bool (*is_running)(void *context); // once it is false, no task runs again
    void (*exit)(void *context);       // this and `fail` must make it false
    void (*fail)(void *context, const char *reason);
    void (*before_turn)(void *context); // a task is about to run, until it waits or ends
    void (*after_turn)(void *context);
    void (*print)(void *context, lf_script_stream_t stream, const char *line);
    void (*closed)(void *context, const lf_script_t *script); // see lf_script_close()
} lf_script_host_t;

// What the script has used since it last waited. See budget.h.
typedef struct lf_budget {
    bool is_open; // the script's own code is running
    uint64_t instructions;
    uint64_t first_request;
    uint64_t first_cpu_ns; // or 0
    uint64_t checked_ns;   // when the CPU's clock was last read, by a coarse and far cheaper one
    char overrun[2 * LUA_IDSIZE + 64];
} lf_budget_t;

// In a simulation, this stands before each block of a script's memory.
typedef union lf_block_header {
    uint64_t serial;
    max_align_t alignment;
} lf_block_header_t;

typedef struct lf_task lf_task_t;

typedef struct lf_job lf_job_t;

struct lf_script {
    lf_script_host_t host;
    lua_State *lua;
    LF_ARRAY(lf_task_t *) tasks;
    LF_ARRAY(lf_job_t *) jobs;
    lf_job_t *job; // the one that is running

    bool is_paused;          // see lf_tasks_pause()
    uint32_t skipped_starts; // meanwhile

    lf_budget_t budget;
    bool is_closing; // its finalizers may run, though the host has stopped
    bool lingers;    // they have had to wait, and the host has moved on
    uint64_t closing_until_ns;
    size_t memory; // limited only while the budget is open
    uint64_t allocations;

    lf_writer_t unfinished[LF_SCRIPT_STREAMS]; // output that has no line break yet
};

// A state with no library yet, whose memory is counted in `script`.
lua_State *lf_script_new_state(lf_script_t *script);

// The script that any of its threads belongs to.
lf_script_t *lf_script_of(lua_State *lua);

static inline bool lf_script_is_running(const lf_script_t *script)
{
    return script->host.is_running(script->host.context);
}

// The innermost line of Lua that a thread is at, as "file:line: "; or "".
typedef struct lf_script_place {
    char text[LUA_IDSIZE + sizeof ":2147483647: "];
} lf_script_place_t;
lf_script_place_t lf_script_place(lua_State *thread);

// Pushes the text as a function, or else why it does not compile.
bool lf_script_compile(lua_State *lua, const char *path, const char *text);
