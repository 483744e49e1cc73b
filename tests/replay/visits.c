#include "visits.h"

void lf_expect_success(lf_process_t process)
{
    assert_exit_code(&process, 0);
    lf_process_free(&process);
}

lf_process_t lf_replay(void *folder, const char *recording)
{
    return LF_RUN("--dat", (LF_TEST_WORLD), "--replay", recording, "--json", "--trace",
                  SECOND_TRACE(folder));
}

char *lf_text_of(const char *path)
{
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, INT32_MAX, &text, &error), &error);
    return text;
}

void lf_assert_replays(void *folder)
{
    lf_process_t replay = lf_replay(folder, RECORDING(folder));
    assert_contains(replay.err, "The replay matches the recording");
    lf_expect_success(replay);

    char *first = lf_text_of(FIRST_TRACE(folder));
    char *second = lf_text_of(SECOND_TRACE(folder));
    assert_contains(first, "\"event\":\"commit\"");
    assert_string_equal(second, first);
    free(first);
    free(second);
}

const char *lf_tamper(void *folder, lf_edit_t *edit, void *context)
{
    const char *path = lf_scratch_path(folder, "tampered.rec");
    lf_recording_t *original = NULL;
    lf_error_t error;
    assert_ok(lf_recording_open(RECORDING(folder), &original, &error), &error);
    lf_memory_sink_t file = lf_memory_sink();
    lf_recording_writer_t *copy =
        lf_recording_create(&file.sink, path, lf_recording_header(original));
    for (lf_step_t step; lf_recording_next(original, &step, &error) == LF_READ_STEP;) {
        if (edit(context, &step))
            lf_recording_append(copy, &step);
    }
    assert_true(lf_recording_finish(copy));
    lf_memory_sink_save(&file, path);
    lf_recording_close(original);
    return path;
}
