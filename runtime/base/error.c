#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void lf_error_set(lf_error_t *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

void lf_error_prefix(lf_error_t *error, const char *format, ...)
{
    if (!error)
        return;
    const lf_error_t cause = *error;
    lf_error_t context;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context.text, sizeof context.text, format, arguments);
    va_end(arguments);
    lf_error_set(error, "%s: %s", context.text, cause.text);
}
