// The calls that are Lua's own, and no verbs: bot.wait(), bot.wait_for() and bot.on().
#pragma once

#include "pilot/events.h"
#include "script/tasks.h"

// Adds them to the table on top of the stack.
void lf_waiting_add_calls(lua_State *lua);

bool lf_waiting_listens(const lf_script_t *script, const lf_event_type_t *type);

// Starts the event's handlers as tasks, which end with `ended` and the bot as its context. Then
// wakes the tasks that wait for the event.
void lf_waiting_deliver(lf_script_t *script, const lf_event_type_t *type, const lf_value_t *values,
                        lf_task_ended_t *ended);
