// Recorded visits to the test world, and ways to tamper with them.
#pragma once

#include "support/runs.h"

#include "base/file.h"
#include "journal/rules.h"
#include "proto/messages.h"
#include "support/memory_sink.h"

#define VISIT_SCRIPT (LF_TEST_DATA "/recordings/visit.lua")

// In the test's folder.
#define RECORDING(folder) lf_scratch_path(folder, "run.rec")
#define FIRST_TRACE(folder) lf_scratch_path(folder, "first.jsonl")
#define SECOND_TRACE(folder) lf_scratch_path(folder, "second.jsonl")

#define RECORD_ARGS(folder, ...)                                                                   \
    LF_ARGS(LF_HEADLESS, "run", "--dat", (LF_TEST_WORLD), "--record", RECORDING(folder),           \
            "--trace", FIRST_TRACE(folder), __VA_ARGS__)

// Makes RECORDING and FIRST_TRACE by a run with these options, which must succeed.
#define lf_record(folder, ...) lf_expect_success(lf_process_run(RECORD_ARGS(folder, __VA_ARGS__)))
void lf_expect_success(lf_process_t process);

// With JSON events, and SECOND_TRACE.
lf_process_t lf_replay(void *folder, const char *recording);

// Replays RECORDING, which must match and give FIRST_TRACE again, byte for byte.
void lf_assert_replays(void *folder);

// Release it with free().
char *lf_text_of(const char *path);

// Copies RECORDING step by step, with good checksums, and gives the copy's path. `edit` may change
// each step, and gives false to leave it out.
typedef bool lf_edit_t(void *context, lf_step_t *step);
const char *lf_tamper(void *folder, lf_edit_t *edit, void *context);
