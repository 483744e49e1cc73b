#include "host-headless/console.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/log.h"

enum {
    POLL_MS = 50, // between looks at the input
};

typedef struct reader {
    lf_pipeline_t *pipeline;
    bool is_terminal;
    lf_utf16_filter_t filter;
    lf_writer_t filtered; // not yet split into lines
    uint8_t line[LF_CONSOLE_MAX_LINE_BYTES];
    size_t size; // of the whole line, though it may not fit
} reader_t;

static void type_line(reader_t *reader)
{
    const size_t size = reader->size;
    reader->size = 0;
    if (size > sizeof reader->line) {
        lf_log_warning("a line of input is ignored: it must be text, of at most %d bytes",
                       LF_CONSOLE_MAX_LINE_BYTES);
        return;
    }
    char *text = lf_text_decode_8_bit(reader->line, size);
    if (!text)
        lf_log_warning("a line of input is not text, and is ignored: " LF_TEXT_DECODE_ADVICE);
    else if (text[0])
        lf_pipeline_type(reader->pipeline,
                         &(Lf__Typed){.line = text, .in_turn = !reader->is_terminal});
    free(text);
}

static void split_lines(reader_t *reader)
{
    for (size_t i = 0; i < reader->filtered.size; i++) {
        const uint8_t byte = reader->filtered.bytes[i];
        if (byte == '\n' || byte == '\r')
            type_line(reader);
        else if (reader->size++ < sizeof reader->line)
            reader->line[reader->size - 1] = byte;
    }
    reader->filtered.size = 0;
}

// False at the end of the input.
static bool read_some(reader_t *reader, int wait_ms)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, wait_ms) <= 0)
        return true;
    uint8_t bytes[LF_CONSOLE_MAX_LINE_BYTES];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0) {
        lf_utf16_filter_feed(&reader->filter, bytes, (size_t)count, &reader->filtered);
        split_lines(reader);
    }
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

bool lf_console_run(lf_run_t *run, lf_monitor_t *monitor)
{
    reader_t reader = {.pipeline = &run->pipeline, .is_terminal = isatty(STDIN_FILENO)};
    bool running = true;
    while (running && read_some(&reader, run->options->simulated ? POLL_MS : 0)) {
        running = lf_run_for(run, POLL_MS * LF_MILLISECOND);
        if (running)
            lf_monitor_sample(monitor, lf_system_now(run->pipeline.system));
    }
    lf_utf16_filter_finish(&reader.filter, &reader.filtered);
    if (running) {
        split_lines(&reader);
        type_line(&reader);
    }
    lf_writer_free(&reader.filtered);
    return running;
}
