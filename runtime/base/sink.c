#include "base/sink.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/assert.h"
#include "base/json.h"
#include "base/text.h"

static lf_sink_t *redirected_output, *redirected_errors;

static bool write_stream(lf_sink_t *redirected, FILE *stream, const void *bytes, size_t size)
{
    if (redirected)
        return lf_sink_write(redirected, bytes, size);
    return fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0;
}

static bool write_stdout(LF_UNUSED lf_sink_t *sink, const void *bytes, size_t size)
{
    return write_stream(redirected_output, stdout, bytes, size);
}

static bool write_stderr(LF_UNUSED lf_sink_t *sink, const void *bytes, size_t size)
{
    return write_stream(redirected_errors, stderr, bytes, size);
}

static lf_sink_counts_t count_stream(lf_sink_t *sink)
{
    return lf_sink_count(sink == lf_stdout ? redirected_output : redirected_errors);
}

lf_sink_t *const lf_stdout = &(lf_sink_t){write_stdout, count_stream};
lf_sink_t *const lf_stderr = &(lf_sink_t){write_stderr, count_stream};

void lf_redirect_streams(lf_sink_t *output, lf_sink_t *errors)
{
    redirected_output = output;
    redirected_errors = errors;
}

// A line is built apart and written once, so that lines from several threads stay whole.
typedef struct line {
    FILE *stream;
    char *bytes;
    size_t size;
} line_t;

static void begin_line(line_t *line)
{
    line->stream = open_memstream(&line->bytes, &line->size);
    LF_ASSERT(line->stream);
}

static bool write_line(lf_sink_t *sink, line_t *line)
{
    fclose(line->stream);
    const bool written = lf_sink_write(sink, line->bytes, line->size);
    free(line->bytes);
    return written;
}

bool lf_sink_write_text(lf_sink_t *sink, const char *prefix, const char *text)
{
    line_t line;
    begin_line(&line);
    fputs(prefix, line.stream);
    lf_text_print(line.stream, text);
    fputc('\n', line.stream);
    return write_line(sink, &line);
}

bool lf_sink_write_json(lf_sink_t *sink, json_t *value, int digits)
{
    line_t line;
    begin_line(&line);
    lf_json_print_line(line.stream, value, digits);
    return write_line(sink, &line);
}
