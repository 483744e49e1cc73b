#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <zlib.h>

#include "actor/encoding.h"
#include "actor/journal/recording.h"
#include "base/reader.h"
#include "base/writer.h"

struct lf_recording {
    char *path;
    FILE *file;
    lf_recording_header_t header;
    lf_writer_t world;

    uint64_t offset, chunk_offset; // in the file
    lf_writer_t chunk;
    lf_reader_t rest; // of the chunk
    uint32_t checksum;
    uint64_t clocks_ns[LF_ROLES_MAX], latest_ns;
};

static lf_reading_t damaged(const lf_recording_t *recording, const char *what, lf_error_t *error)
{
    lf_error_set(error, "%s is damaged: the chunk at byte %" PRIu64 " has %s", recording->path,
                 recording->chunk_offset, what);
    return LF_READ_FAILED;
}

static bool read_exactly(lf_recording_t *recording, void *bytes, size_t size)
{
    recording->offset += size;
    return fread(bytes, 1, size, recording->file) == size;
}

static lf_reading_t short_read(const lf_recording_t *recording, lf_error_t *error)
{
    if (!ferror(recording->file))
        return LF_READ_CUT;
    lf_error_set(error, "cannot read %s: %s", recording->path, strerror(errno));
    return LF_READ_FAILED;
}

static lf_reading_t read_chunk(lf_recording_t *recording, lf_error_t *error)
{
    struct {
        uint32_t size, inverse, checksum;
    } head;
    recording->chunk_offset = recording->offset;
    if (!read_exactly(recording, &head, sizeof head))
        return short_read(recording, error);
    // The size is stored twice, once inverted. Otherwise a damaged size would look like a file cut
    // short.
    if (head.size != ~head.inverse || head.size > LF_RECORDING_MAX_CHUNK_BYTES)
        return damaged(recording, "a wrong size", error);

    recording->chunk.size = 0;
    uint8_t *bytes = lf_write_zeros(&recording->chunk, head.size);
    if (!read_exactly(recording, bytes, head.size))
        return short_read(recording, error);
    recording->checksum = (uint32_t)crc32(recording->checksum, bytes, head.size);
    if (recording->checksum != head.checksum)
        return damaged(recording, "a wrong checksum", error);
    recording->rest = lf_reader(bytes, head.size);
    return head.size ? LF_READ_STEP : LF_READ_END;
}

static uint64_t read_varint(lf_reader_t *in, uint64_t max)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift + 7 < 64; shift += 7) {
        const uint8_t byte = lf_read_u8(in);
        value |= (uint64_t)(byte % LF_VARINT_MORE) << shift;
        if (byte < LF_VARINT_MORE && value <= max)
            return value;
        if (byte < LF_VARINT_MORE)
            break;
    }
    lf_reader_fail(in);
    return 0;
}

lf_reading_t lf_recording_next(lf_recording_t *recording, lf_step_t *step, lf_error_t *error)
{
    lf_reader_t *in = &recording->rest;
    const lf_reading_t reading = lf_reader_left(in) ? LF_READ_STEP : read_chunk(recording, error);
    if (reading != LF_READ_STEP)
        return reading;

    const uint8_t first = lf_read_u8(in);
    *step = (lf_step_t){.receiver = first % LF_ROLES_MAX,
                        .sender = (first >> LF_ROLE_BITS) % LF_ROLES_MAX};
    step->time_ns = recording->clocks_ns[step->receiver] += read_varint(in, LF_RECORDING_MAX_NS);
    step->type = (uint32_t)read_varint(in, UINT32_MAX);
    step->client = (uint32_t)read_varint(in, recording->header.client_count);
    step->digest = first & LF_STEP_HAS_DIGEST ? lf_read_u32(in) : 0;
    step->size = first & LF_STEP_HAS_BYTES ? read_varint(in, LF_RECORDING_MAX_CHUNK_BYTES) : 0;
    step->bytes = lf_read_bytes(in, step->size);
    if (in->failed)
        return damaged(recording, "a malformed step", error);
    const char *fault = lf_recording_time_fault(step->time_ns, recording->latest_ns);
    if (fault)
        return damaged(recording, fault, error);
    recording->latest_ns = LF_MAX(recording->latest_ns, step->time_ns);
    return LF_READ_STEP;
}

static lf_status_t read_version(lf_recording_t *recording, lf_error_t *error)
{
    struct {
        char magic[sizeof LF_RECORDING_MAGIC - 1];
        uint32_t version;
    } start;
    const bool whole = read_exactly(recording, &start, sizeof start);
    if (!whole && short_read(recording, error) == LF_READ_FAILED)
        return LF_SYSTEM;
    if (!whole || memcmp(start.magic, LF_RECORDING_MAGIC, sizeof start.magic) != 0)
        return lf_fail(error, LF_CORRUPT, "%s is not a recording; --record makes one",
                       recording->path);
    if (start.version != LF_RECORDING_VERSION)
        return lf_fail(error, LF_UNSUPPORTED,
                       "%s has format version %u, and this release reads only version %d",
                       recording->path, start.version, LF_RECORDING_VERSION);
    return LF_OK;
}

static lf_status_t read_header_chunk(lf_recording_t *recording, lf_error_t *error)
{
    const lf_reading_t reading = read_chunk(recording, error);
    if (reading == LF_READ_STEP)
        return LF_OK;
    if (reading != LF_READ_FAILED)
        lf_error_set(error, "%s is cut short within its header", recording->path);
    return LF_CORRUPT;
}

static lf_status_t read_world(lf_recording_t *recording, uint32_t size, lf_error_t *error)
{
    if (size > LF_RECORDING_MAX_WORLD_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "%s claims a world of %u bytes; the limit is %d",
                       recording->path, size, LF_RECORDING_MAX_WORLD_BYTES);
    lf_writer_t *world = &recording->world;
    while (world->size < size) {
        const lf_status_t status = read_header_chunk(recording, error);
        if (status != LF_OK)
            return status;
        const size_t part = LF_MIN(recording->rest.size, size - world->size);
        lf_write_bytes(world, lf_read_bytes(&recording->rest, part), part);
    }
    recording->header.world = lf_reader(world->bytes, world->size);
    return LF_OK;
}

static lf_status_t read_header(lf_recording_t *recording, lf_error_t *error)
{
    const lf_status_t status = read_header_chunk(recording, error);
    if (status != LF_OK)
        return status;
    lf_reader_t *in = &recording->rest;
    lf_recording_header_t *header = &recording->header;
    header->fingerprint = lf_read_u64(in);
    header->client_count = lf_read_u32(in);
    header->settings = lf_read_u32(in);
    const uint8_t *release = lf_read_bytes(in, LF_RECORDING_RELEASE_BYTES);
    const uint32_t world_size = lf_read_u32(in);
    if (!release || in->failed)
        return lf_fail(error, LF_CORRUPT, "%s is damaged: its header is too short",
                       recording->path);
    memcpy(header->release, release, LF_RECORDING_RELEASE_BYTES);
    return read_world(recording, world_size, error);
}

lf_status_t lf_recording_open(const char *path, lf_recording_t **recording_out, lf_error_t *error)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return lf_fail(error, LF_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    lf_recording_t *recording = lf_alloc(sizeof *recording);
    *recording = (lf_recording_t){.path = lf_strdup(path), .file = file};
    lf_status_t status = read_version(recording, error);
    if (status == LF_OK)
        status = read_header(recording, error);
    if (status == LF_OK)
        *recording_out = recording;
    else
        lf_recording_close(recording);
    return status;
}

void lf_recording_close(lf_recording_t *recording)
{
    if (!recording)
        return;
    fclose(recording->file);
    lf_writer_free(&recording->chunk);
    lf_writer_free(&recording->world);
    free(recording->path);
    free(recording);
}

const char *lf_recording_path(const lf_recording_t *recording)
{
    return recording->path;
}

const lf_recording_header_t *lf_recording_header(const lf_recording_t *recording)
{
    return &recording->header;
}
