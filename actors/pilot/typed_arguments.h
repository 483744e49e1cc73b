// Reads a verb's arguments out of what was typed after its command.
#pragma once

#include "pilot/verb.h"

// The window's selection, which stands for a name that is left out.
typedef struct lf_typed_selection {
    uint32_t id; // 0 for none
    bool is_used;
} lf_typed_selection_t;

// Fills in the arguments of a call whose bot and verb are set. It cuts `text` up, and they point
// into it. `text` has no blanks round it.
lf_argument_fault_t lf_typed_arguments_read(lf_call_t *call, const lf_command_t *command,
                                            char *text, lf_typed_selection_t *selection,
                                            lf_error_t *error);
