// Fuzz targets: plain functions that give arbitrary bytes to one parser, and its result to whatever
// uses it. driver/ runs one under libFuzzer; corpus_test.c replays each one's seeds, and the inputs
// that are kept in tests/data/fuzz/TARGET.
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "dat/dat.h"
#include "support/scratch.h"
#include "support/test.h"

// What the runs of a target share.
typedef struct lf_fuzz {
    void *scratch;
    const char *input; // a file's path in there
    lf_dat_t *dat;     // the test world
} lf_fuzz_t;

typedef LF_ARRAY(lf_writer_t) lf_seeds_t;

typedef struct lf_fuzz_target {
    const char *name;
    // A fault crashes, or fails an assert. True if the input got past the parser, as a seed must.
    bool (*run)(lf_fuzz_t *fuzz, lf_reader_t input);
    void (*sow)(lf_fuzz_t *fuzz, lf_seeds_t *seeds);
} lf_fuzz_target_t;

extern const lf_fuzz_target_t lf_fuzz_container, lf_fuzz_record, lf_fuzz_world;
extern const lf_fuzz_target_t lf_fuzz_sound;
extern const lf_fuzz_target_t lf_fuzz_client_end, lf_fuzz_server_end;
extern const lf_fuzz_target_t lf_fuzz_message, lf_fuzz_client, lf_fuzz_sandbox;
extern const lf_fuzz_target_t lf_fuzz_capture, lf_fuzz_playback, lf_fuzz_recording,
    lf_fuzz_portable;
extern const lf_fuzz_target_t lf_fuzz_route, lf_fuzz_loc, lf_fuzz_settings, lf_fuzz_locust;
extern const lf_fuzz_target_t lf_fuzz_control;

// All of them, and then NULL.
extern const lf_fuzz_target_t *const lf_fuzz_targets[];

lf_fuzz_t lf_fuzz_open(void);
void lf_fuzz_close(lf_fuzz_t *fuzz);

// Makes `path` a file of all that is left to read.
void lf_fuzz_store(const char *path, lf_reader_t input);

// The first offset from this one on at which four bytes read as a length, a speed or an angle. If
// there is none, it leaves fewer than four.
size_t lf_fuzz_next_number(const uint8_t *bytes, size_t size, size_t offset);

// A new seed, to write to until the next is added.
lf_writer_t *lf_seed(lf_seeds_t *seeds);
void lf_seed_file(lf_seeds_t *seeds, const char *path);
void lf_seeds_free(lf_seeds_t *seeds);

// An input of several datagrams or messages is a list of these.
typedef struct lf_fuzz_step {
    uint8_t manner;    // the target's to define
    uint64_t pause_ns; // after it
    lf_writer_t bytes; // exactly as large as they are, so that reading past them is noticed
} lf_fuzz_step_t;

// Replaces `step`, which starts zeroed, by the next. False, having freed it, at the end.
bool lf_fuzz_step_next(lf_reader_t *input, lf_fuzz_step_t *step);

// The pause is the square of `pause_root`, in milliseconds.
void lf_fuzz_step_write(lf_writer_t *seed, uint8_t manner, uint8_t pause_root, const void *bytes,
                        size_t size);
