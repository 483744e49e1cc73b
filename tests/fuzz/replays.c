// Captures and recordings: read, and played through a client.
#include <zlib.h>

#include "demo/builder.h"
#include "demo/portable.h"
#include "fuzz.h"
#include "pipeline.h"
#include "support/memory_sink.h"
#include "wire/capture/capture.h"

#define PLAYED_NS (30 * LF_SECOND)

// False if it did not start. `record` is a recording's path, or NULL.
static bool play(lf_pipeline_config_t *config, const char *record)
{
    config->simulated = true;
    config->pilot.stay_ns = LF_NEVER;
    config->pilot.quiet = true;
    lf_memory_sink_t file = lf_memory_sink();
    config->recording = (lf_pipeline_recording_t){record ? &file.sink : NULL, .name = record};
    lf_pipeline_t pipeline;
    const bool started = lf_pipeline_open(&pipeline, config, NULL) == LF_OK &&
                         lf_system_start(pipeline.system, NULL) == LF_OK;
    if (started && lf_pipeline_run(&pipeline, PLAYED_NS) != LF_RUN_OVER) {
        lf_pipeline_quit(&pipeline);
        lf_system_run(pipeline.system, 0);
    }
    assert_int_equal(lf_pipeline_close(&pipeline), 0);
    if (record)
        lf_memory_sink_save(&file, record);
    return started;
}

// ---- The input is a capture.

static bool run_capture(lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_fuzz_store(fuzz->input, input);
    lf_capture_t *capture = NULL;
    if (lf_capture_open(fuzz->input, &capture, NULL) != LF_OK)
        return false;
    bool delivered = false;
    for (lf_captured_t message; lf_capture_next(capture, &message); delivered = true)
        free(lf_copy(message.payload.bytes, message.payload.size));
    lf_capture_lost_messages(capture);
    lf_capture_close(capture);
    return delivered;
}

static bool run_playback(lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_fuzz_store(fuzz->input, input);
    return play(
        &(lf_pipeline_config_t){.dat = fuzz->dat, .capture = fuzz->input, .pilot.client_count = 1},
        NULL);
}

static void sow_captures(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    lf_seed_file(seeds, LF_TEST_DATA "/wire/clean.pcap");
    lf_seed_file(seeds, LF_TEST_DATA "/wire/lossy.pcap");
}

const lf_fuzz_target_t lf_fuzz_capture = {"capture", run_capture, sow_captures};
const lf_fuzz_target_t lf_fuzz_playback = {"playback", run_playback, sow_captures};

// ---- The input is a recording, whose checksums are made right.

static void mend_checksums(uint8_t *bytes, size_t size)
{
    lf_reader_t file = lf_reader(bytes, size);
    lf_read_bytes(&file, strlen(LF_RECORDING_MAGIC) + sizeof(uint32_t));
    for (uint32_t checksum = 0;;) {
        const uint32_t chunk_size = lf_read_u32(&file);
        lf_read_u32(&file);
        const size_t checksum_at = file.at;
        lf_read_u32(&file);
        const uint8_t *chunk = lf_read_bytes(&file, chunk_size);
        if (!chunk)
            return;
        checksum = (uint32_t)crc32(checksum, chunk, chunk_size);
        memcpy(bytes + checksum_at, &checksum, sizeof checksum);
    }
}

static bool run_recording(lf_fuzz_t *fuzz, lf_reader_t input)
{
    uint8_t *bytes = lf_copy(input.bytes, input.size);
    mend_checksums(bytes, input.size);
    lf_fuzz_store(fuzz->input, lf_reader(bytes, input.size));
    free(bytes);

    lf_recording_t *recording = NULL;
    lf_pipeline_config_t config = {.dat = fuzz->dat};
    const bool played = lf_recording_open(fuzz->input, &recording, NULL) == LF_OK &&
                        lf_pipeline_configure_replay(&config, recording, NULL) == LF_OK &&
                        play(&config, NULL);
    lf_recording_close(recording);
    return played;
}

// A fresh recording keeps to its course, where an old one diverges.
static void sow_recording(lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    static const char script[] = "bot.command('@spawn 1') bot.run(0.3) bot.jump(0.1)\n"
                                 "bot.command('@force [30 -58 0.005]') bot.wait(0.3)\n"
                                 "bot.walk_to('[30 -60 0.005]')\n";
    lf_loc_t start;
    assert_int_equal(lf_loc_parse("0x00070106 [30 -60 0.005]", 0, &start, NULL), LF_OK);
    assert_true(play(
        &(lf_pipeline_config_t){
            .dat = fuzz->dat,
            .session = {.account = "tester", .password = "secret"},
            .sandbox.start = &start,
            .pilot = {.script = {"visit.lua", script}, .client_count = 1},
        },
        fuzz->input));
    lf_seed_file(seeds, fuzz->input);
    lf_seed_file(seeds, LF_TEST_DATA "/recordings/version1.rec");
}

const lf_fuzz_target_t lf_fuzz_recording = {"recording", run_recording, sow_recording};

// ---- The input is the world that a recording carries. What is in it has targets of its own.

static bool run_portable(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_dat_t *dat = NULL;
    const bool opened = lf_portable_open(input, "input", &dat, NULL) == LF_OK;
    lf_dat_close(dat);
    return opened;
}

static void sow_portable(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    lf_writer_t files[LF_DAT_REQUIRED_FILES];
    lf_builder_pack(&(lf_builder_t){0}, files);
    lf_dat_t *empty = NULL;
    lf_error_t error;
    assert_ok(lf_dat_adopt(files, "empty", &empty, &error), &error);
    assert_ok(lf_portable_pack(empty, lf_seed(seeds), &error), &error);
    lf_dat_close(empty);
}

const lf_fuzz_target_t lf_fuzz_portable = {"portable", run_portable, sow_portable};
