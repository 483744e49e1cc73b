// The rule for a reader that stalls, with small limits.
#include "output/spool.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/duration.h"
#include "support/memory_sink.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    MAX_BYTES = 16 * 1024,
    LINE_BYTES = 100,
    LINES = 2000, // more than the queue and the pipe hold
};

#define PATIENT (3600 * LF_SECOND)

static lf_memory_sink_t logged;

typedef struct rig {
    lf_spool_t *spool;
    int reading_end;
    pthread_t reader;
    lf_writer_t read;
} rig_t;

static rig_t open_rig(void *folder, lf_spool_kind_t kind, lf_spool_policy_t policy)
{
    const char *path = lf_scratch_path(folder, "pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    rig_t rig = {.reading_end = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    lf_destination_t destination;
    lf_error_t error;
    assert_ok(lf_destination_open(&destination, path, 0, &error), &error);
    assert_true(lf_destination_write(&destination, "", 0)); // From here a read waits for it.
    assert_int_equal(fcntl(rig.reading_end, F_SETFL, 0), 0);
    policy.max_bytes = MAX_BYTES;
    rig.spool = lf_spool_new(&destination, kind, &policy);
    lf_spool_release(rig.spool);
    logged = lf_memory_sink();
    lf_redirect_streams(NULL, &logged.sink);
    return rig;
}

// False if the queue has refused one.
static bool write_lines(const rig_t *rig)
{
    bool taken = true;
    for (int i = 0; i < LINES; i++) {
        char line[LINE_BYTES + 1];
        snprintf(line, sizeof line, "%*d\n", LINE_BYTES - 1, i);
        taken &= lf_sink_write(lf_spool_sink(rig->spool), line, LINE_BYTES);
    }
    return taken;
}

static void *read_to_the_end(void *argument)
{
    rig_t *rig = argument;
    uint8_t bytes[LINE_BYTES];
    for (ssize_t count; (count = read(rig->reading_end, bytes, sizeof bytes)) > 0;)
        lf_write_bytes(&rig->read, bytes, (size_t)count);
    return NULL;
}

static void start_reading(rig_t *rig)
{
    assert_int_equal(pthread_create(&rig->reader, NULL, read_to_the_end, rig), 0);
}

// Gives the number of lines that were read, which must be whole and in order, and what was logged.
static size_t finish(rig_t *rig, char log[static 512])
{
    pthread_join(rig->reader, NULL);
    close(rig->reading_end);
    lf_redirect_streams(NULL, NULL);
    lf_write_u8(&logged.bytes, '\0');
    snprintf(log, 512, "%s", (const char *)logged.bytes.bytes);
    lf_writer_free(&logged.bytes);

    assert_int_equal(rig->read.size % LINE_BYTES, 0);
    const size_t count = rig->read.size / LINE_BYTES;
    lf_write_u8(&rig->read, '\0');
    long last = -1;
    for (size_t i = 0; i < count; i++) {
        const long number = strtol((const char *)rig->read.bytes + i * LINE_BYTES, NULL, 10);
        assert_true(number > last);
        last = number;
    }
    lf_writer_free(&rig->read);
    return count;
}

static void a_simulation_waits_for_a_slow_reader_and_loses_nothing(void **folder)
{
    rig_t rig = open_rig(*folder, LF_SPOOL_FILE,
                         (lf_spool_policy_t){.simulated = true, .stall_ns = PATIENT});
    start_reading(&rig);
    assert_true(write_lines(&rig));
    assert_true(lf_spool_close(rig.spool));
    char log[512];
    assert_int_equal(finish(&rig, log), LINES);
    assert_string_equal(log, "");
}

static void a_live_run_drops_whole_lines_and_counts_them(void **folder)
{
    rig_t rig = open_rig(*folder, LF_SPOOL_STREAM, (lf_spool_policy_t){0});
    assert_true(write_lines(&rig));
    start_reading(&rig);
    assert_false(lf_spool_close(rig.spool));
    char log[512];
    size_t told = 0;
    const size_t count = finish(&rig, log);
    assert_contains(log, "lines are missing from");
    for (const char *at = log; (at = strstr(at, "pipe, ")); at++)
        told += strtoul(at + strlen("pipe, "), NULL, 10);
    assert_in_range(count, MAX_BYTES / LINE_BYTES, LINES - 1);
    assert_int_equal(told, LINES - count);
}

static void a_live_runs_file_ends_where_its_queue_fills(void **folder)
{
    rig_t rig = open_rig(*folder, LF_SPOOL_FILE, (lf_spool_policy_t){.stall_ns = PATIENT});
    assert_false(write_lines(&rig));
    start_reading(&rig);
    assert_false(lf_spool_close(rig.spool));
    char log[512];
    assert_in_range(finish(&rig, log), MAX_BYTES / LINE_BYTES, LINES - 1);
    assert_contains(log, "does not keep up; the rest is lost");
}

static void assert_gives_up(rig_t *rig)
{
    assert_false(write_lines(rig));
    assert_false(lf_spool_close(rig->spool));
    start_reading(rig);
    char log[512];
    assert_true(finish(rig, log) < LINES);
    assert_contains(log, "has stalled; the rest is lost");
}

static void a_simulation_gives_up_on_a_file_that_stalls(void **folder)
{
    rig_t rig = open_rig(*folder, LF_SPOOL_FILE,
                         (lf_spool_policy_t){.simulated = true, .stall_ns = LF_MILLISECOND});
    assert_gives_up(&rig);
}

static atomic_int looks;

static bool stops_after_a_while(void)
{
    return ++looks > 4;
}

static void a_pager_is_waited_for_until_the_run_is_stopping(void **folder)
{
    rig_t rig = open_rig(
        *folder, LF_SPOOL_STREAM,
        (lf_spool_policy_t){.simulated = true, .is_stopping = stops_after_a_while, .stall_ns = 1});
    write_lines(&rig);
    assert_true(looks > 4);
    assert_false(lf_spool_close(rig.spool));
    start_reading(&rig);
    char log[512];
    assert_true(finish(&rig, log) < LINES);
    assert_contains(log, "error: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_simulation_waits_for_a_slow_reader_and_loses_nothing),
        lf_scratch_test(a_live_run_drops_whole_lines_and_counts_them),
        lf_scratch_test(a_live_runs_file_ends_where_its_queue_fills),
        lf_scratch_test(a_simulation_gives_up_on_a_file_that_stalls),
        lf_scratch_test(a_pager_is_waited_for_until_the_run_is_stopping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
