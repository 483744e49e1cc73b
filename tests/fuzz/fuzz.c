#include "fuzz.h"

#include <stdio.h>

#include "base/duration.h"
#include "base/file.h"

const lf_fuzz_target_t *const lf_fuzz_targets[] = {
    &lf_fuzz_container,
    &lf_fuzz_record,
    &lf_fuzz_world,
    &lf_fuzz_client_end,
    &lf_fuzz_server_end,
    &lf_fuzz_message,
    &lf_fuzz_client,
    &lf_fuzz_sandbox,
    &lf_fuzz_capture,
    &lf_fuzz_playback,
    &lf_fuzz_recording,
    &lf_fuzz_portable,
    &lf_fuzz_sound,
    &lf_fuzz_route,
    &lf_fuzz_loc,
    &lf_fuzz_settings,
    &lf_fuzz_locust,
    &lf_fuzz_control,
    NULL,
};

lf_fuzz_t lf_fuzz_open(void)
{
    lf_fuzz_t fuzz = {0};
    lf_error_t error;
    assert_int_equal(lf_scratch_setup(&fuzz.scratch), 0);
    fuzz.input = lf_scratch_path(fuzz.scratch, "input");
    assert_ok(lf_dat_open(LF_TEST_WORLD, &fuzz.dat, &error), &error);
    return fuzz;
}

void lf_fuzz_close(lf_fuzz_t *fuzz)
{
    lf_dat_close(fuzz->dat);
    lf_scratch_teardown(&fuzz->scratch);
}

void lf_fuzz_store(const char *path, lf_reader_t input)
{
    remove(path); // A file system may flush a file that is cut and written again.
    FILE *file = fopen(path, "wbe");
    assert_non_null(file);
    const size_t size = lf_reader_left(&input);
    if (size)
        assert_int_equal(fwrite(lf_read_bytes(&input, size), 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

size_t lf_fuzz_next_number(const uint8_t *bytes, size_t size, size_t offset)
{
    for (; offset + sizeof(float) <= size; offset++) {
        float value;
        memcpy(&value, bytes + offset, sizeof value);
        if (fabsf(value) > 0.01f && fabsf(value) < 1000)
            break;
    }
    return offset;
}

lf_writer_t *lf_seed(lf_seeds_t *seeds)
{
    LF_ARRAY_PUSH(seeds, (lf_writer_t){0});
    return &seeds->items[seeds->count - 1];
}

void lf_seed_file(lf_seeds_t *seeds, const char *path)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    lf_write_bytes(lf_seed(seeds), file.bytes, file.size);
    lf_mapping_close(&file);
}

void lf_seeds_free(lf_seeds_t *seeds)
{
    LF_ARRAY_EACH (lf_writer_t, seed, seeds)
        lf_writer_free(seed);
    LF_ARRAY_FREE(seeds);
}

bool lf_fuzz_step_next(lf_reader_t *input, lf_fuzz_step_t *step)
{
    lf_writer_free(&step->bytes);
    step->manner = lf_read_u8(input);
    const uint64_t pause_root = lf_read_u8(input);
    const size_t stated = lf_read_u16(input);
    if (input->failed)
        return false;
    const size_t size = LF_MIN(stated, lf_reader_left(input));
    step->pause_ns = pause_root * pause_root * LF_MILLISECOND;
    step->bytes = (lf_writer_t){lf_copy(lf_read_bytes(input, size), size), size, size};
    return true;
}

void lf_fuzz_step_write(lf_writer_t *seed, uint8_t manner, uint8_t pause_root, const void *bytes,
                        size_t size)
{
    lf_write_u8(seed, manner);
    lf_write_u8(seed, pause_root);
    lf_write_u16(seed, (uint16_t)size);
    lf_write_bytes(seed, bytes, size);
}
