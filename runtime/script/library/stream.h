// A file that can keep its user waiting: a pipe, a FIFO, a terminal or another device. To Lua it is
// a file like any other, and Lua's own functions read it. Below them, its job waits.
#pragma once

#include "script/library/subprocess.h"

typedef struct lf_stream {
    luaL_Stream file;
    lf_script_t *script;
    int descriptor; // -1 for an input that is always at its end
    bool is_terminal;
    bool is_standard_input;
    bool is_collected; // so closing it must hold nobody up
    bool feeds_process;
    lf_subprocess_t process;
    lf_writer_t unsent;
} lf_stream_t;

// Once for each Lua state, before the rest.
void lf_stream_prepare(lua_State *lua);

bool lf_stream_is_needed_for(const char *path);

// Each pushes a stream, and gives NULL, with errno, if that is not open. `mode` must be valid.
lf_stream_t *lf_stream_open(lua_State *lua, const char *path, const char *mode);
lf_stream_t *lf_stream_run(lua_State *lua, const char *command, const char *mode);

// Pushes nothing, and gives false, if the C library's `stdin` will do.
bool lf_stream_push_standard_input(lua_State *lua);

// NULL if the value is anything else.
lf_stream_t *lf_stream_at(lua_State *lua, int index);

// Call before one of Lua's functions gets the stream. Waits until other jobs are done with it.
void lf_stream_take_turn(lua_State *lua, lf_stream_t *stream);

// Call after writing. Waits until all has gone, or gives false, with errno.
bool lf_stream_send(lf_stream_t *stream);
