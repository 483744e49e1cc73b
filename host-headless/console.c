#include "host-headless/console.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/log.h"
#include "base/text.h"

enum {
    BEAT_MS = 50, // between looks at the input
};

typedef struct reader {
    lf_pipeline_t *pipeline;
    bool is_terminal;
    bool knows_encoding;
    lf_encoding_t encoding;
    uint8_t pair[2]; // the last two bytes
    uint8_t line[LF_CONSOLE_MAX_LINE_BYTES];
    size_t size; // of the whole line, though it may not fit
} reader_t;

static void type_line(reader_t *reader, size_t size)
{
    char *text = size <= sizeof reader->line
                     ? lf_text_decode_as(reader->encoding, reader->line, size)
                     : NULL;
    char *words = text ? text + strspn(text, "\n") : NULL; // The first byte cannot end a line.
    if (!words)
        lf_log_warning("a line of input is ignored: it must be text, of at most %d bytes",
                       LF_CONSOLE_MAX_LINE_BYTES);
    else if (words[0])
        lf_pipeline_type(reader->pipeline,
                         &(Lf__Typed){.line = words, .in_turn = !reader->is_terminal});
    free(text);
}

// In bytes; 0 unless the last character to arrive is a whole LF or CR.
static size_t line_end_size(const reader_t *reader)
{
    const bool is_wide = reader->encoding != LF_ENCODING_BYTES;
    if (is_wide && reader->size % 2)
        return 0;
    const bool is_little = reader->encoding == LF_ENCODING_UTF16_LITTLE;
    const uint8_t low = reader->pair[!is_little], high = is_wide ? reader->pair[is_little] : 0;
    return !high && (low == '\n' || low == '\r') ? 1 + is_wide : 0;
}

static void take_byte(reader_t *reader, uint8_t byte)
{
    reader->pair[0] = reader->pair[1];
    reader->pair[1] = byte;
    if (reader->size < sizeof reader->line)
        reader->line[reader->size] = byte;
    reader->size++;
    if (!reader->knows_encoding && reader->size == sizeof reader->pair) {
        reader->encoding = lf_text_encoding(reader->pair, sizeof reader->pair);
        reader->knows_encoding = true;
    }

    const size_t end_size = reader->knows_encoding ? line_end_size(reader) : 0;
    if (end_size) {
        type_line(reader, reader->size - end_size);
        reader->size = 0;
    }
}

// False at the end of the input.
static bool read_some(reader_t *reader, int wait_ms)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, wait_ms) <= 0)
        return true;
    uint8_t bytes[LF_CONSOLE_MAX_LINE_BYTES];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++)
        take_byte(reader, bytes[i]);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

bool lf_console_run(lf_run_t *run, lf_monitor_t *monitor)
{
    reader_t reader = {.pipeline = &run->pipeline, .is_terminal = isatty(STDIN_FILENO)};
    while (read_some(&reader, run->options->simulated ? BEAT_MS : 0)) {
        if (!lf_run_for(run, BEAT_MS * LF_MILLISECOND))
            return false;
        lf_monitor_sample(monitor, lf_system_now(run->pipeline.system));
    }
    type_line(&reader, reader.size);
    return true;
}
