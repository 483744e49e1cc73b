#include <pthread.h>
#include <zlib.h>

#include "actor/encoding.h"
#include "actor/journal/recording.h"
#include "base/log.h"
#include "base/writer.h"

enum {
    FULL_CHUNK_BYTES = 16 * 1024,
};
_Static_assert(LF_RECORDING_MAX_STEP_BYTES + 2 * FULL_CHUNK_BYTES <= LF_RECORDING_MAX_CHUNK_BYTES,
               "a step must fit the chunk that is being filled");

struct lf_recording_writer {
    lf_sink_t *sink;
    char *name;

    pthread_mutex_t lock; // for all below
    lf_writer_t chunk;    // the one that is being filled
    lf_writer_t sealed;   // whole chunks, for the sink's next write
    uint32_t checksum;    // of all chunks so far
    uint64_t clocks_ns[LF_ROLES_MAX], latest_ns;
    bool has_failed;
};

static void seal(lf_recording_writer_t *writer)
{
    const uint32_t size = (uint32_t)writer->chunk.size;
    if (size) // Without a buffer, crc32() would start afresh.
        writer->checksum = (uint32_t)crc32(writer->checksum, writer->chunk.bytes, size);
    lf_write_u32(&writer->sealed, size);
    lf_write_u32(&writer->sealed, ~size);
    lf_write_u32(&writer->sealed, writer->checksum);
    lf_write_bytes(&writer->sealed, writer->chunk.bytes, size);
    writer->chunk.size = 0;
}

static void write_sealed(lf_recording_writer_t *writer)
{
    writer->has_failed |= !lf_sink_write(writer->sink, writer->sealed.bytes, writer->sealed.size);
    writer->sealed.size = 0;
}

static void flush(lf_recording_writer_t *writer)
{
    if (!writer->chunk.size)
        return;
    seal(writer);
    write_sealed(writer);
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
        flush(writer);
}

// Why the step cannot be added, or NULL.
static const char *obstacle(const lf_recording_writer_t *writer, const lf_step_t *step)
{
    if (step->size > LF_RECORDING_MAX_STEP_BYTES)
        return "a message is too large";
    return lf_recording_time_fault(step->time_ns, writer->latest_ns);
}

void lf_recording_append(lf_recording_writer_t *writer, const lf_step_t *step)
{
    pthread_mutex_lock(&writer->lock);
    const char *cause = writer->has_failed ? NULL : obstacle(writer, step);
    if (cause) {
        lf_log_error("cannot write %s: %s; the recording ends here", writer->name, cause);
        writer->has_failed = true;
    }
    if (!writer->has_failed)
        write_step(writer, step);
    pthread_mutex_unlock(&writer->lock);
}

void lf_recording_flush(lf_recording_writer_t *writer)
{
    pthread_mutex_lock(&writer->lock);
    flush(writer);
    pthread_mutex_unlock(&writer->lock);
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

lf_recording_writer_t *lf_recording_create(lf_sink_t *sink, const char *name,
                                           const lf_recording_header_t *header)
{
    lf_recording_writer_t *writer = lf_alloc(sizeof *writer);
    *writer = (lf_recording_writer_t){.sink = sink, .name = lf_strdup(name)};
    pthread_mutex_init(&writer->lock, NULL);
    write_header(writer, header);
    write_sealed(writer);
    lf_writer_free(&writer->sealed); // These have grown to the world's size.
    lf_writer_free(&writer->chunk);
    return writer;
}

bool lf_recording_finish(lf_recording_writer_t *writer)
{
    flush(writer);
    if (!writer->has_failed) {
        seal(writer); // An empty chunk marks the end.
        write_sealed(writer);
    }
    const bool whole = !writer->has_failed;
    pthread_mutex_destroy(&writer->lock);
    lf_writer_free(&writer->chunk);
    lf_writer_free(&writer->sealed);
    free(writer->name);
    free(writer);
    return whole;
}
