// Waves and sound tables, as `dat show` prints them, and their faults.
#include "demo/pack.h"
#include "record_fixture.h"
#include "support/process.h"

static lf_status_t decode(lf_record_fixture_t *fixture, uint32_t id)
{
    const lf_dat_entry_t entry = {.id = id, .size = (uint32_t)fixture->bytes.size};
    return lf_dat_decode(&entry, fixture->bytes.bytes, &fixture->arena, &fixture->record,
                         &fixture->error);
}

static void an_mp3s_longer_header_is_passed_over(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0x0A000393, 30, 2, 0x20055, 22050, 4000, 1);
    LF_PACK_ALL(&fixture->bytes, uint16_t, 12, 1, 2, 0, 104, 1, 1393, 0xF3FF);
    assert_ok(decode(fixture, 0x0A000393), &fixture->error);
    const lf_dat_wave_t *wave = &fixture->record.wave;
    assert_int_equal(wave->format, LF_DAT_WAVE_MP3);
    assert_true(wave->channels == 2 && wave->rate == 22050 && wave->bytes_per_second == 4000);
    assert_memory_equal(wave->data, "\xFF\xF3", 2);
}

static void a_header_that_lacks_a_field_is_refused(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0x0A000001, 12, 4, 0, 0, 0, 0);
    assert_int_equal(decode(fixture, 0x0A000001), LF_CORRUPT);
    assert_contains(fixture->error.text, "its header is too short");
}

static void assert_shows(const char *id, const char *part)
{
    lf_process_t show =
        lf_process_run(LF_ARGS(LF_HEADLESS, "dat", "show", id, "--json", "--dat", (LF_TEST_WORLD)));
    assert_exit_code(&show, 0);
    assert_contains(show.out, part);
    lf_process_free(&show);
}

static void show_prints_a_waves_header_and_a_tables_rows(LF_UNUSED void **state)
{
    assert_shows("0x0A000002",
                 "\"format\":1,\"channels\":1,\"rate\":8000,\"bytes_per_second\":8000,"
                 "\"block_size\":1,\"bits\":8");
    assert_shows("0x20000001", "\"sounds\":[{\"key\":55,\"rows\":[{\"wave\":\"0x0A000001\","
                               "\"priority\":1.0,\"probability\":1.0,\"volume\":1.0}]},");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_record_test(an_mp3s_longer_header_is_passed_over),
        lf_record_test(a_header_that_lacks_a_field_is_refused),
        lf_record_test(show_prints_a_waves_header_and_a_tables_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
