// Lua's standard library, changed where it would reach past one bot or spoil a simulation.
#pragma once

#include <lua.h>
#include <stddef.h>
#include <stdint.h>

// In a simulation, this stands before each block of a script's memory.
typedef union lf_block_header {
    uint64_t serial;
    max_align_t alignment;
} lf_block_header_t;

void lf_environment_open(lua_State *lua);
