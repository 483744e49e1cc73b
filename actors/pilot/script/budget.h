// How long a script may run before it waits. Meanwhile it holds up every client of its shard.
#pragma once

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

// A zeroed one is closed.
typedef struct lf_budget {
    bool is_open; // the script's own code is running
    uint64_t requests;

    // Private.
    uint64_t instructions;
    uint64_t looked_ns;    // at the CPU's clock, by a coarse one that is far cheaper to read
    uint64_t first_cpu_ns; // or 0
    char overrun[2 * LUA_IDSIZE + 64];
} lf_budget_t;

// Has the instructions counted in a new state, and in each thread that is made from it.
void lf_budget_watch(lua_State *lua);

void lf_budget_open(lf_budget_t *budget);

// Gives where and how it was overrun, or NULL. A script cannot catch that and carry on.
const char *lf_budget_close(lf_budget_t *budget);

// For a C function that Lua has called: raises an error if the script is to run no further.
void lf_budget_check(lua_State *lua);
