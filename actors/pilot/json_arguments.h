// Reads a verb's arguments from JSON. They are as in Lua, and an id, an object or a position may
// also be given as a result or an event had it. Text is never read as anything else but an id.
#pragma once

#include "pilot/verb.h"

// `list` is an array, which must outlast the call's arguments, as must the call's arena. The error
// names the argument.
lf_argument_fault_t lf_json_arguments_read(lf_call_t *call, json_t *list, lf_error_t *error);
