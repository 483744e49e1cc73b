// Reads a verb's arguments out of what was typed after its command.
#pragma once

#include "pilot/verb.h"

// Fills in the arguments of a call whose bot and verb are set. It cuts `text` up, and they point
// into it. `text` has no blanks round it.
lf_argument_fault_t lf_typed_arguments_read(lf_call_t *call, const lf_command_t *command,
                                            char *text, lf_error_t *error);
