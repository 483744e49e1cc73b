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
    uint8_t line[LF_CONSOLE_MAX_LINE_BYTES];
    size_t size; // of the whole line, though it may not fit
} reader_t;

static void end_line(reader_t *reader)
{
    const bool fits = reader->size <= sizeof reader->line;
    char *text = fits ? lf_text_decode(reader->line, reader->size) : NULL;
    reader->size = 0;
    if (!text) {
        lf_log_warning("a line of input is ignored: it must be UTF-8, of at most %d bytes",
                       LF_CONSOLE_MAX_LINE_BYTES);
        return;
    }
    text[strcspn(text, "\n")] = '\0';
    lf_pipeline_type(reader->pipeline, &(Lf__Typed){.line = text, .in_turn = !reader->is_terminal});
    free(text);
}

// False at the end of the input.
static bool read_some(reader_t *reader, int wait_ms)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, wait_ms) <= 0)
        return true;
    uint8_t bytes[LF_CONSOLE_MAX_LINE_BYTES];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] == '\n')
            end_line(reader);
        else if (reader->size++ < sizeof reader->line)
            reader->line[reader->size - 1] = bytes[i];
    }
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
    if (reader.size)
        end_line(&reader);
    return true;
}
