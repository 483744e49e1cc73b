#include "host-headless/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/log.h"

enum {
    POLL_MS = 50,       // between looks at the input
    READ_BYTES = 65536, // all that a pipe holds, so that a /stop at its end is seen at once
};

typedef struct reader {
    lf_pipeline_t *pipeline;
    bool is_terminal, is_named_pipe;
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

// The next writer may use another encoding, and its first line is not the rest of this one's last.
static void end_writer(reader_t *reader)
{
    lf_utf16_filter_finish(&reader->filter, &reader->filtered);
    reader->filter = (lf_utf16_filter_t){0};
    split_lines(reader);
    type_line(reader);
}

// False at the end of the input.
static bool read_some(reader_t *reader, int wait_ms)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, wait_ms) <= 0)
        return true;
    uint8_t bytes[READ_BYTES];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return true;
    if (count > 0) {
        lf_utf16_filter_feed(&reader->filter, bytes, (size_t)count, &reader->filtered);
        split_lines(reader);
        return true;
    }
    end_writer(reader);
    if (count < 0 || !reader->is_named_pipe)
        return false;
    poll(NULL, 0, wait_ms); // With no writer, the pipe itself is always ready.
    return true;
}

// A shell's pipe is of the same type, but lives in no folder.
static bool is_named_pipe(int fd)
{
    struct stat file;
    struct statfs system;
    return fstat(fd, &file) == 0 && S_ISFIFO(file.st_mode) && fstatfs(fd, &system) == 0 &&
           system.f_type != PIPEFS_MAGIC;
}

bool lf_console_run(lf_run_t *run, lf_monitor_t *monitor)
{
    reader_t reader = {.pipeline = &run->pipeline,
                       .is_terminal = isatty(STDIN_FILENO),
                       .is_named_pipe = is_named_pipe(STDIN_FILENO)};
    if (reader.is_named_pipe) // A writer that opens it just after a poll would hold up the read.
        fcntl(STDIN_FILENO, F_SETFL, fcntl(STDIN_FILENO, F_GETFL) | O_NONBLOCK);
    bool running = true;
    while (running && read_some(&reader, run->options->simulated ? POLL_MS : 0)) {
        running = lf_run_for(run, POLL_MS * LF_MILLISECOND);
        if (running)
            lf_monitor_sample(monitor, lf_system_now(run->pipeline.system));
    }
    lf_utf16_filter_finish(&reader.filter, &reader.filtered);
    lf_writer_free(&reader.filtered);
    return running;
}
