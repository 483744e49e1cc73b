// Lines for the user on standard error. Safe on any thread, and with text from anywhere.
#pragma once

#include "base/macros.h"

// Progress, printed as it is.
void lf_log(const char *format, ...) LF_PRINTF(1, 2);

// "warning: ..." and "error: ...", in colour on a terminal.
void lf_log_warning(const char *format, ...) LF_PRINTF(1, 2);
void lf_log_error(const char *format, ...) LF_PRINTF(1, 2);
