// Values as Lua has them, and back.
#pragma once

#include "pilot/verb.h"
#include "script/state.h"

static inline lf_bot_t *lf_bot_of(lua_State *lua)
{
    return lf_script_of(lua)->host.context;
}

// Pushes exactly one: nil for what is absent.
void lf_push_value(lua_State *lua, lf_value_t value);

// Pushes true for NULL, or else false and the text. Gives their number.
int lf_push_verdict(lua_State *lua, const char *failure);

// Reads the arguments of the running C function. Raises a Lua error for a wrong one. False if one
// only makes the call fail, as a name that is not in sight does.
bool lf_check_arguments(lua_State *lua, const lf_verb_t *verb, lf_argument_t *arguments,
                        lf_error_t *failure);
