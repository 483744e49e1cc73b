// Each named verb as a Lua function.
#pragma once

#include "pilot/verb.h"
#include "script/tasks.h"

// Adds them to the table on top of the stack.
void lf_calls_add_verbs(lua_State *lua);

// For a C function to return: calls the verb with that function's arguments.
int lf_calls_call(lua_State *lua, const lf_verb_t *verb);

bool lf_calls_awaits_action(const lf_task_t *task);

// Before the bot's script is closed: the calls that its tasks wait for then wake nothing.
void lf_calls_disown(lf_bot_t *bot);
