// The file of a recording: a header, and then steps in checksummed chunks. docs/recordings.md has
// its bytes. Both ends stream, so a recording of any length takes little memory.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/duration.h"
#include "base/error.h"
#include "base/reader.h"
#include "base/sink.h"

#define LF_RECORDING_MAGIC "LANDFALL"

// A recording lasts a year at most, with at most a day between one step and the next.
#define LF_RECORDING_MAX_PAUSE_NS (LF_SECOND * 60 * 60 * 24)
#define LF_RECORDING_MAX_NS (366 * LF_RECORDING_MAX_PAUSE_NS)

enum {
    LF_RECORDING_VERSION = 1,
    LF_RECORDING_RELEASE_BYTES = 16,
    LF_RECORDING_MAX_CHUNK_BYTES = 1024 * 1024,
    LF_RECORDING_MAX_STEP_BYTES = 992 * 1024, // with which a chunk that is not full still fits
    LF_RECORDING_MAX_WORLD_BYTES = 64 * 1024 * 1024,

    // A step's first byte: the receiver's role, the sender's, and what follows.
    LF_ROLE_BITS = 3,
    LF_ROLES_MAX = 1 << LF_ROLE_BITS,
    LF_STEP_HAS_DIGEST = 0x40,
    LF_STEP_HAS_BYTES = 0x80,
};

typedef struct lf_recording_header {
    uint64_t fingerprint; // of the data that the actors read
    lf_reader_t world;    // that data, packed by the caller, if the recording carries it
    uint32_t client_count;
    uint32_t settings;                            // whatever else their behaviour depends on
    char release[LF_RECORDING_RELEASE_BYTES + 1]; // that made it
} lf_recording_header_t;

// One call of an actor's handler or timer.
typedef struct lf_step {
    uint64_t time_ns;         // the receiver's clock, which never goes back
    uint8_t receiver, sender; // roles
    uint32_t type;            // of the message; 0 for a timer
    uint32_t client;
    uint32_t digest;      // of what the receiver then sent; 0 for nothing
    const uint8_t *bytes; // what is kept of the message
    size_t size;
} lf_step_t;

// Which limit a step at this time is past, or NULL. `latest_ns` is the latest of earlier steps.
static inline const char *lf_recording_time_fault(uint64_t time_ns, uint64_t latest_ns)
{
    if (time_ns > latest_ns + LF_RECORDING_MAX_PAUSE_NS)
        return "a pause of over a day";
    return time_ns > LF_RECORDING_MAX_NS ? "a time of over 366 days" : NULL;
}

// ---- Writing

typedef struct lf_recording_writer lf_recording_writer_t;

// Writes the header, in one piece with its world. `name` is the sink's, for errors.
lf_recording_writer_t *lf_recording_create(lf_sink_t *sink, const char *name,
                                           const lf_recording_header_t *header);

// Safe on any thread, as is the next. A failure is logged once, and ends the recording there.
void lf_recording_append(lf_recording_writer_t *writer, const lf_step_t *step);

// Writes the steps so far, without waiting for them to fill a chunk.
void lf_recording_flush(lf_recording_writer_t *writer);

// Writes the rest and the mark of the end. False if there has been a failure.
bool lf_recording_finish(lf_recording_writer_t *writer);

// ---- Reading

typedef struct lf_recording lf_recording_t;

typedef enum lf_reading {
    LF_READ_STEP,
    LF_READ_END,
    LF_READ_CUT, // the file ends without its mark, as when the process was killed
    LF_READ_FAILED,
} lf_reading_t;

lf_status_t lf_recording_open(const char *path, lf_recording_t **recording, lf_error_t *error);
void lf_recording_close(lf_recording_t *recording); // safe on NULL

const char *lf_recording_path(const lf_recording_t *recording);
const lf_recording_header_t *lf_recording_header(const lf_recording_t *recording);

// The step's bytes last until the next call. Do not call it again after any other result.
lf_reading_t lf_recording_next(lf_recording_t *recording, lf_step_t *step, lf_error_t *error);
