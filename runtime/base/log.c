#include "base/log.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/sink.h"
#include "base/text.h"

#define ERASE_LINE "\x1b[K"

enum {
    MAX_LINE_BYTES = 2048,
};

static void LF_PRINTF(3, 0)
    log_line(const char *label, const char *colour, const char *format, va_list arguments)
{
    char text[MAX_LINE_BYTES];
    vsnprintf(text, sizeof text, format, arguments);

    // Built apart and written once, so that lines from several threads stay whole.
    char *line = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
    if (!stream)
        return;
    const bool on_terminal = isatty(STDERR_FILENO);
    fputs(on_terminal ? ERASE_LINE : "", stream); // which may hold a status
    if (label && on_terminal && !getenv("NO_COLOR"))
        fprintf(stream, "\x1b[1;%sm%s:\x1b[0m ", colour, label);
    else if (label)
        fprintf(stream, "%s: ", label);
    lf_text_print(stream, text);
    fputc('\n', stream);
    fclose(stream);
    lf_sink_write(lf_stderr, line, size);
    free(line);
}

void lf_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line(NULL, NULL, format, arguments);
    va_end(arguments);
}

void lf_log_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line("warning", "33", format, arguments);
    va_end(arguments);
}

void lf_log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line("error", "31", format, arguments);
    va_end(arguments);
}

bool lf_log_status(const char *text)
{
    if (!isatty(STDERR_FILENO))
        return false;
    char *line = lf_format(ERASE_LINE "%s\r", text);
    lf_sink_write(lf_stderr, line, strlen(line));
    free(line);
    return true;
}
