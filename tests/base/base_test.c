#include "support/test.h"

#include <string.h>

#include "base/charset.h"
#include "base/file.h"
#include "base/json.h"
#include "base/map.h"
#include "base/options.h"
#include "base/random.h"
#include "base/reader.h"
#include "base/text.h"
#include "support/scratch.h"

static void map_agrees_with_a_plain_table(LF_UNUSED void **state)
{
    enum {
        KEYS = 300
    };
    int values[KEYS];
    bool present[KEYS] = {0};
    lf_map_t map = {0};
    lf_random_t random = {1};
    print_message("seed %u\n", (unsigned)random.state);
    for (int step = 0; step < 20000; step++) {
        const uint32_t key = lf_random_below(&random, KEYS);
        const uint64_t spread = (uint64_t)key << 40;
        assert_ptr_equal(lf_map_get(&map, spread), present[key] ? &values[key] : NULL);
        present[key] = lf_random_below(&random, 2);
        if (present[key])
            lf_map_put(&map, spread, &values[key]);
        else
            lf_map_remove(&map, spread);
    }
    LF_MAP_EACH (int, value, &map) {
        assert_true(present[value - values]);
        present[value - values] = false;
    }
    assert_null(memchr(present, true, sizeof present));
    lf_map_free(&map);
}

static void arena_memory_is_zero_again_after_a_reset(LF_UNUSED void **state)
{
    lf_arena_t arena = {0};
    for (size_t size = 1; size < 1000000; size *= 7) {
        uint8_t *bytes = lf_arena_alloc(&arena, size, 1);
        assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
        assert_null(memchr(bytes, 0xFF, size));
        memset(bytes, 0xFF, size);
        lf_arena_reset(&arena);
    }
    lf_arena_free(&arena);
}

static void reading_past_the_end_fails_for_good(LF_UNUSED void **state)
{
    lf_reader_t reader = lf_reader("\x01\x02\x03", 3);
    assert_int_equal(lf_read_u16(&reader), 0x0201);
    assert_int_equal(lf_read_u16(&reader), 0);
    assert_int_equal(lf_read_u8(&reader), 0);
    assert_true(reader.failed);
}

static void saved_text_reads_the_same_in_every_encoding(void **folder)
{
#define SAVED(bytes)                                                                               \
    {                                                                                              \
        bytes, sizeof(bytes) - 1                                                                   \
    }
    static const struct {
        const char *bytes;
        size_t size;
    } saved[] = {
        SAVED("a\xE2\x82\xAC\nb"),
        SAVED("\xEF\xBB\xBF"
              "a\xE2\x82\xAC\r\nb"),
        SAVED("a\x80\rb"),
        SAVED("\xFF\xFE"
              "a\0\xAC\x20\r\0\n\0b\0"),
        SAVED("\xFE\xFF\0a\x20\xAC\0\n\0b"),
    };
    for (size_t i = 0; i < LF_COUNT(saved); i++) {
        const char *path = lf_scratch_write(*folder, "text", saved[i].bytes, saved[i].size);
        char *text = NULL;
        lf_error_t error;
        assert_ok(lf_file_read_text(path, 100, &text, &error), &error);
        assert_string_equal(text, "a\xE2\x82\xAC\nb");
        free(text);
    }
}

static void utf16_that_is_unmarked_or_broken_is_refused(void **folder)
{
    static const struct {
        const char *bytes;
        size_t size;
    } saved[] = {
        SAVED("a\0\n\0"),          SAVED("\0a\0\n"),
        SAVED("\xFE\xFF\0a\0"),    SAVED("\xFE\xFF\xDC\x01\0a"),
        SAVED("\xFE\xFF\xD8\x01"), SAVED("\xFE\xFF\xD8\x01\0a"),
    };
    for (size_t i = 0; i < LF_COUNT(saved); i++) {
        const char *path = lf_scratch_write(*folder, "text", saved[i].bytes, saved[i].size);
        char *text = NULL;
        lf_error_t error;
        assert_int_equal(lf_file_read_text(path, 100, &text, &error), LF_INVALID);
        assert_contains(error.text, "UTF-16 without a byte-order mark; save it as UTF-8");
    }
}

static void utf16_may_arrive_a_byte_at_a_time(LF_UNUSED void **state)
{
    static const uint8_t piped[] = {0xFE, 0xFF, 0, 'a', 0xD8, 0x3D, 0xDE, 0x00, 0x01, '\n'};
    lf_utf16_filter_t filter = {0};
    lf_writer_t out = {0};
    for (size_t i = 0; i < sizeof piped; i++)
        lf_utf16_filter_feed(&filter, &piped[i], 1, &out);
    lf_utf16_filter_finish(&filter, &out);
    lf_write_u8(&out, 0);
    assert_string_equal(out.bytes, "a\U0001F600\u010A");
    lf_writer_free(&out);
}

static void every_byte_of_windows_1252_survives_a_round_trip(LF_UNUSED void **state)
{
    uint8_t bytes[256] = {0};
    for (size_t i = 0; i < 255; i++)
        bytes[i] = (uint8_t)(i + 1);
    lf_arena_t arena = {0};
    const char *text = lf_text_from_1252(&arena, bytes, 255);
    assert_contains(text, "\x7F€\xC2\x81‚ƒ");
    assert_memory_equal(lf_text_to_1252(&arena, text), bytes, sizeof bytes);
    assert_string_equal(lf_text_from_1252(&arena, &bytes[255], 1), "\uFFFD");
    assert_string_equal(lf_text_to_1252(&arena, "\uFFFD\xC2\x80"), "??");
    lf_arena_free(&arena);
}

static void unreadable_text_names_its_cause(void **folder)
{
    char *text = NULL;
    lf_error_t error;
    const char *path = lf_scratch_write(*folder, "binary", "ab\0cd", 5);
    assert_int_equal(lf_file_read_text(path, 100, &text, &error), LF_INVALID);
    assert_contains(error.text, "not a text file");
    assert_int_equal(lf_file_read_text("/dev/zero", 100, &text, &error), LF_TOO_LARGE);
    assert_contains(error.text, "100 bytes");
    path = lf_scratch_path(*folder, "absent");
    assert_int_equal(lf_file_read_text(path, 100, &text, &error), LF_NOT_FOUND);
    assert_contains(error.text, path);
}

static void printed_text_cannot_steer_a_terminal(LF_UNUSED void **state)
{
    char printed[100] = "";
    FILE *stream = fmemopen(printed, sizeof printed, "w");
    lf_text_print(stream, "\x1B[2J\n\xC2\x9B\xE2\x80\xAE\xC3\xA9\xFF");
    fclose(stream);
    assert_string_equal(printed, "\\x1b[2J\\n\\x9b\\u202e\xC3\xA9\xEF\xBF\xBD");
}

static lf_status_t count_line(void *count, LF_UNUSED json_t *object, LF_UNUSED lf_error_t *error)
{
    ++*(int *)count;
    return LF_OK;
}

static void a_bad_json_line_is_named_by_its_number(void **folder)
{
    int count = 0;
    lf_error_t error;
    const char *path = lf_scratch_text(*folder, "lines", "{}\r\n\r\n{}\r\n{oops\r\n{}");
    assert_int_equal(lf_json_each_line(path, count_line, &count, &error), LF_INVALID);
    assert_int_equal(count, 2);
    assert_contains(error.text, "line 4");
}

// Gives the exit code that `--share TEXT` leads to.
static int parse_share(const char *text, double *share)
{
    const lf_option_t option = {.name = "share", .value = "P", .number = share, .max = 2000};
    const lf_usage_t usage = {.command = "test", .options = &option, .option_count = 1};
    char *argv[] = {lf_unconst("test"), lf_unconst("--share"), lf_unconst(text)};
    lf_operands_t operands;
    int exit_code;
    lf_options_parse(&usage, LF_COUNT(argv), argv, &operands, &exit_code);
    return exit_code;
}

static void options_take_decimal_commas_but_nothing_ambiguous(LF_UNUSED void **state)
{
    double share = 0;
    assert_int_equal(parse_share("0,125", &share), LF_EXIT_OK);
    assert_near(share, 0.125, 0);
    static const char *const wrong[] = {"1,000", "nan", "-1", "2001", "1x", ""};
    for (size_t i = 0; i < LF_COUNT(wrong); i++)
        assert_int_equal(parse_share(wrong[i], &share), LF_EXIT_USAGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_agrees_with_a_plain_table),
        cmocka_unit_test(arena_memory_is_zero_again_after_a_reset),
        cmocka_unit_test(reading_past_the_end_fails_for_good),
        lf_scratch_test(saved_text_reads_the_same_in_every_encoding),
        lf_scratch_test(utf16_that_is_unmarked_or_broken_is_refused),
        cmocka_unit_test(utf16_may_arrive_a_byte_at_a_time),
        cmocka_unit_test(every_byte_of_windows_1252_survives_a_round_trip),
        lf_scratch_test(unreadable_text_names_its_cause),
        cmocka_unit_test(printed_text_cannot_steer_a_terminal),
        lf_scratch_test(a_bad_json_line_is_named_by_its_number),
        cmocka_unit_test(options_take_decimal_commas_but_nothing_ambiguous),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
