#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <zlib.h>

#include "actor/encoding.h"
#include "actor/journal/recording.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/log.h"
#include "base/writer.h"

#define WRITE_PERIOD_NS (100 * LF_MILLISECOND)

enum {
    FULL_CHUNK_BYTES = 16 * 1024,
};
_Static_assert(LF_RECORDING_MAX_STEP_BYTES + 2 * FULL_CHUNK_BYTES <= LF_RECORDING_MAX_CHUNK_BYTES,
               "a step must fit the chunk that is being filled");

struct lf_recording_writer {
    char *path;
    FILE *file;
    pthread_t thread;

    pthread_mutex_t lock; // for all below; never held during a system call
    pthread_cond_t wake;
    lf_writer_t chunk;  // the one that is being filled
    lf_writer_t sealed; // whole chunks that wait for the disk
    uint32_t checksum;  // of all chunks so far
    uint64_t clocks_ns[LF_ROLES_MAX], latest_ns;
    const char *failure;
    bool finishing;
};

static void seal(lf_recording_writer_t *writer)
{
    const uint32_t size = (uint32_t)writer->chunk.size;
    writer->checksum = (uint32_t)crc32(writer->checksum, writer->chunk.bytes, size);
    lf_write_u32(&writer->sealed, size);
    lf_write_u32(&writer->sealed, ~size);
    lf_write_u32(&writer->sealed, writer->checksum);
    lf_write_bytes(&writer->sealed, writer->chunk.bytes, size);
    writer->chunk.size = 0;
}

static void write_varint(lf_writer_t *out, uint64_t value)
{
    uint8_t bytes[2 * LF_VARINT_MAX_BYTES];
    lf_write_bytes(out, bytes, lf_varint_put(bytes, value));
}

static void write_step(lf_recording_writer_t *writer, const lf_step_t *step)
{
    lf_writer_t *out = &writer->chunk;
    lf_write_u8(out, (uint8_t)(step->receiver | step->sender << LF_ROLE_BITS |
                               (step->digest ? LF_STEP_HAS_DIGEST : 0) |
                               (step->size ? LF_STEP_HAS_BYTES : 0)));
    write_varint(out, step->time_ns - writer->clocks_ns[step->receiver]);
    writer->clocks_ns[step->receiver] = step->time_ns;
    writer->latest_ns = LF_MAX(writer->latest_ns, step->time_ns);
    write_varint(out, step->type);
    write_varint(out, step->client);
    if (step->digest)
        lf_write_u32(out, step->digest);
    if (step->size)
        write_varint(out, step->size);
    lf_write_bytes(out, step->bytes, step->size);
    if (out->size >= FULL_CHUNK_BYTES)
        seal(writer);
}

// Why the step cannot be added, or NULL.
static const char *obstacle(const lf_recording_writer_t *writer, const lf_step_t *step)
{
    if (writer->sealed.size > LF_RECORDING_MAX_BACKLOG_BYTES)
        return "the disk does not keep up";
    if (step->size > LF_RECORDING_MAX_STEP_BYTES)
        return "a message is too large";
    return lf_recording_time_fault(step->time_ns, writer->latest_ns);
}

void lf_recording_append(lf_recording_writer_t *writer, const lf_step_t *step)
{
    pthread_mutex_lock(&writer->lock);
    if (!writer->failure)
        writer->failure = obstacle(writer, step);
    if (!writer->failure)
        write_step(writer, step);
    pthread_mutex_unlock(&writer->lock);
}

// Gives why it failed, or NULL.
static const char *write_out(FILE *file, lf_writer_t *buffer)
{
    const size_t size = buffer->size;
    buffer->size = 0;
    const bool written = !size || (fwrite(buffer->bytes, size, 1, file) && fflush(file) == 0);
    return written ? NULL : strerrordesc_np(errno);
}

static void wait_a_period(lf_recording_writer_t *writer)
{
    const struct timespec until = lf_timespec(lf_clock_ns(CLOCK_MONOTONIC) + WRITE_PERIOD_NS);
    pthread_cond_clockwait(&writer->wake, &writer->lock, CLOCK_MONOTONIC, &until);
}

// Takes all that has been appended, in exchange for an empty buffer.
static lf_writer_t take_chunks(lf_recording_writer_t *writer, lf_writer_t empty)
{
    if (writer->chunk.size)
        seal(writer);
    if (writer->finishing && !writer->failure)
        seal(writer); // An empty chunk marks the end.
    const lf_writer_t taken = writer->sealed;
    writer->sealed = empty;
    return taken;
}

static void *run_thread(void *argument)
{
    lf_recording_writer_t *writer = argument;
    lf_writer_t chunks = {0};
    const char *failure = NULL;
    for (bool finishing = false; !finishing && !failure;) {
        pthread_mutex_lock(&writer->lock);
        if (!writer->finishing)
            wait_a_period(writer);
        chunks = take_chunks(writer, chunks);
        finishing = writer->finishing;
        failure = writer->failure;
        pthread_mutex_unlock(&writer->lock);

        const char *refusal = write_out(writer->file, &chunks);
        failure = refusal ? refusal : failure;
    }
    lf_writer_free(&chunks);
    if (fclose(writer->file) != 0 && !failure)
        failure = strerrordesc_np(errno);

    pthread_mutex_lock(&writer->lock);
    writer->failure = failure;
    pthread_mutex_unlock(&writer->lock);
    if (failure)
        lf_log_error("cannot write %s: %s; the recording ends here", writer->path, failure);
    return NULL;
}

// Signals are the host's. With them blocked, a closed pipe or a limit on size is a plain error.
static void start_thread(lf_recording_writer_t *writer)
{
    sigset_t all, earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &earlier);
    const int failure = pthread_create(&writer->thread, NULL, run_thread, writer);
    LF_ASSERT(!failure);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
}

static void write_header(lf_recording_writer_t *writer, const lf_recording_header_t *header)
{
    lf_reader_t world = header->world;
    LF_ASSERT(world.size <= LF_RECORDING_MAX_WORLD_BYTES);
    lf_write_bytes(&writer->sealed, LF_RECORDING_MAGIC, strlen(LF_RECORDING_MAGIC));
    lf_write_u32(&writer->sealed, LF_RECORDING_VERSION);
    lf_write_u64(&writer->chunk, header->fingerprint);
    lf_write_u32(&writer->chunk, header->client_count);
    lf_write_u32(&writer->chunk, header->settings);
    lf_write_bytes(&writer->chunk, header->release, LF_RECORDING_RELEASE_BYTES);
    lf_write_u32(&writer->chunk, (uint32_t)world.size);
    seal(writer);
    while (lf_reader_left(&world)) {
        const size_t size = LF_MIN(lf_reader_left(&world), LF_RECORDING_MAX_CHUNK_BYTES);
        lf_write_bytes(&writer->chunk, lf_read_bytes(&world, size), size);
        seal(writer);
    }
}

static void free_writer(lf_recording_writer_t *writer)
{
    pthread_mutex_destroy(&writer->lock);
    pthread_cond_destroy(&writer->wake);
    lf_writer_free(&writer->chunk);
    lf_writer_free(&writer->sealed);
    free(writer->path);
    free(writer);
}

lf_status_t lf_recording_create(const char *path, const lf_recording_header_t *header,
                                lf_recording_writer_t **writer_out, lf_error_t *error)
{
    lf_recording_writer_t *writer = lf_alloc(sizeof *writer);
    writer->path = lf_strdup(path);
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->wake, NULL);

    write_header(writer, header);
    const lf_status_t status =
        lf_file_begin(path, writer->sealed.bytes, writer->sealed.size, &writer->file, error);
    if (status != LF_OK) {
        free_writer(writer);
        return status;
    }
    lf_writer_free(&writer->sealed);
    start_thread(writer);
    *writer_out = writer;
    return LF_OK;
}

bool lf_recording_finish(lf_recording_writer_t *writer)
{
    pthread_mutex_lock(&writer->lock);
    writer->finishing = true;
    pthread_mutex_unlock(&writer->lock);
    pthread_cond_signal(&writer->wake);
    pthread_join(writer->thread, NULL);
    const bool whole = !writer->failure;
    free_writer(writer);
    return whole;
}
