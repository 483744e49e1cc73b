// Lines for the user on standard error. Safe on any thread, and with text from anywhere.
#pragma once

#include <stdbool.h>

#include "base/macros.h"

// Progress, printed as it is.
void lf_log(const char *format, ...) LF_PRINTF(1, 2);

// "warning: ..." and "error: ...", in colour on a terminal.
void lf_log_warning(const char *format, ...) LF_PRINTF(1, 2);
void lf_log_error(const char *format, ...) LF_PRINTF(1, 2);

// A line that the next line replaces. False, printing nothing, unless there is a terminal.
bool lf_log_status(const char *text);
