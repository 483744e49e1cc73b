// Lua's standard library, changed where it would reach past one script or spoil a simulation.
#pragma once

#include "script/state.h"

void lf_library_open(lua_State *lua);

// ---- For the files in library/

// Each makes the changes of its file.
void lf_library_guard(lua_State *lua);
void lf_library_replace_files(lua_State *lua);
void lf_library_replace_loaders(lua_State *lua);
void lf_library_make_repeatable(lua_State *lua);
