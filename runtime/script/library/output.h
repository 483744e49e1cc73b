// What a script prints, or writes to a terminal. It goes to the host a line at a time, so that
// text from another player can neither steer the terminal nor break a line of JSON.
#pragma once

#include "script/state.h"

// Replaces print(), io.write() and the files' write().
void lf_output_open(lua_State *lua);

// Prints what is left of an unfinished line.
void lf_output_close(lf_script_t *script);
