// The chat's log and view, and the lettering, with no window.
#include "support/test.h"

#include <stdio.h>

#include "render/overlay/canvas.h"
#include "render/overlay/chat_view.h"

#define E_ACUTE "\xC3\xA9"
#define UNKNOWN "\xEF\xBF\xBD"
#define SPEECH LF__CHAT_LINE__KIND__SPEECH

enum {
    ROW_BYTES = 10,
};

typedef struct desk {
    lf_chat_log_t log;
    lf_chat_view_t view;
    lf_canvas_t canvas;
} desk_t;

static size_t fit(LF_UNUSED void *context, const char *text)
{
    return strnlen(text, ROW_BYTES);
}

static int setup(void **state)
{
    desk_t *desk = *state = lf_alloc(sizeof *desk);
    desk->view.fit = fit;
    lf_error_t error;
    assert_ok(lf_canvas_open(&desk->canvas, &error), &error);
    lf_canvas_begin(&desk->canvas, 1280, 720, 1);
    return 0;
}

static int teardown(void **state)
{
    desk_t *desk = *state;
    lf_chat_log_free(&desk->log);
    lf_chat_view_free(&desk->view);
    lf_canvas_close(&desk->canvas);
    free(desk);
    return 0;
}

#define desk_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static void enter(lf_chat_log_t *log, const char *typed, const char *sent)
{
    const lf_chat_entry_t entry = lf_chat_log_enter(log, typed);
    assert_string_equal(entry.text, sent);
}

static void history_skips_blanks_and_repeats_and_keeps_the_draft(void **state)
{
    lf_chat_log_t *log = &((desk_t *)*state)->log;
    enter(log, " one ", "one");
    enter(log, "two", "two");
    enter(log, "two", "two");
    enter(log, "  ", "");
    assert_string_equal(lf_chat_log_recall(log, 1, "thr"), "two");
    assert_string_equal(lf_chat_log_recall(log, 1, "two"), "one");
    assert_string_equal(lf_chat_log_recall(log, 1, "one"), "one");
    assert_string_equal(lf_chat_log_recall(log, -1, "one"), "two");
    assert_string_equal(lf_chat_log_recall(log, -1, "two"), "thr");
    assert_string_equal(lf_chat_log_recall(log, -1, "thr"), "thr");
}

static void a_flood_of_long_lines_takes_bounded_memory_and_pushes_out_no_tell(void **state)
{
    lf_chat_log_t *log = &((desk_t *)*state)->log;
    char *line = lf_format("%0*d" E_ACUTE "more", LF_CHAT_MAX_LINE_BYTES - 1, 0);
    lf_chat_log_add(log, LF__CHAT_LINE__KIND__TELL, "psst", 0);
    for (int i = 0; i < LF_CHAT_MAX_LINES + 10; i++)
        lf_chat_log_add(log, SPEECH, line, 0);
    free(line);
    assert_int_equal(log->lines.count, LF_CHAT_MAX_LINES + 1);
    assert_string_equal(log->lines.items[0].text, "psst");
    assert_int_equal(strlen(log->lines.items[1].text), LF_CHAT_MAX_LINE_BYTES - 1);
}

// Three rows, from the top down.
static void assert_view(desk_t *desk, int scroll, const char *expected)
{
    char shown[128] = "";
    lf_chat_view_lay_out(&desk->view, &desk->log, 3, scroll);
    for (size_t i = desk->view.rows.count; i-- > 0;) {
        const lf_chat_row_t *row = &desk->view.rows.items[i];
        snprintf(shown + strlen(shown), sizeof shown - strlen(shown), "%.*s|", (int)row->length,
                 row->line->text + row->first);
    }
    assert_string_equal(shown, expected);
}

static void say(desk_t *desk, const char *text)
{
    lf_chat_log_add(&desk->log, SPEECH, text, 0);
}

static void scrolling_goes_by_rows_and_new_lines_do_not_move_the_view(void **state)
{
    desk_t *desk = *state;
    assert_view(desk, 5, "");
    say(desk, "a");
    say(desk, "one two three 0123456789abc");
    say(desk, "b");
    assert_view(desk, 0, "0123456789|abc|b|");
    assert_view(desk, 2, "one two |three |0123456789|");
    say(desk, "c");
    assert_view(desk, 0, "one two |three |0123456789|");
    assert_view(desk, 1000, "a|one two |three |");
    assert_view(desk, -3, "0123456789|abc|b|");
    assert_view(desk, -1000, "abc|b|c|");
    say(desk, "d");
    assert_view(desk, 0, "b|c|d|");
}

static void a_tab_has_its_own_lines_and_the_answers_to_commands(void **state)
{
    desk_t *desk = *state;
    lf_chat_log_add(&desk->log, LF__CHAT_LINE__KIND__TELL, "tell", 0);
    lf_chat_log_add(&desk->log, LF__CHAT_LINE__KIND__CHANNEL, "room", 0);
    lf_chat_log_add(&desk->log, LF__CHAT_LINE__KIND__FAILURE, "no", 0);
    say(desk, "hi");
    desk->view.tab = LF_CHAT_TELLS;
    assert_view(desk, 0, "tell|no|");
    desk->view.tab = LF_CHAT_LOCAL;
    assert_view(desk, 0, "no|hi|");
}

static void a_selection_is_copied_in_whole_lines_whichever_way_it_was_made(void **state)
{
    desk_t *desk = *state;
    say(desk, "first");
    say(desk, "one two three");
    say(desk, "last");
    desk->view.anchor = (lf_chat_spot_t){3, 2};
    desk->view.end = (lf_chat_spot_t){1, 3};
    char *text = lf_chat_view_copy(&desk->view, &desk->log);
    assert_string_equal(text, "st\none two three\nla");
    free(text);
}

static void a_servers_text_is_only_ever_letters(void **state)
{
    desk_t *desk = *state;
    say(desk, "%s%n \x1B \n \xFF \xE2\x82\xAC");
    assert_string_equal(desk->log.lines.items[0].text,
                        "%s%n " UNKNOWN " " UNKNOWN " " UNKNOWN " \xE2\x82\xAC");
}

static void wrapping_keeps_words_whole_where_it_can(void **state)
{
    const lf_font_t *font = &((desk_t *)*state)->canvas.font;
    const float width = lf_font_width(font, LF_STYLE_BODY, "one two t", 9) + 0.1f;
    assert_int_equal(lf_font_wrap(font, LF_STYLE_BODY, "one two three", width), 8);
    assert_int_equal(lf_font_wrap(font, LF_STYLE_BODY, "one two t more", width), 10);
    assert_int_equal(lf_font_wrap(font, LF_STYLE_BODY, "one two", width), 7);
    assert_int_equal(lf_font_wrap(font, LF_STYLE_BODY, E_ACUTE E_ACUTE, 0), 2);
}

static void points_grow_with_a_dense_screen_and_every_letter_still_fits_the_atlas(void **state)
{
    lf_canvas_t *canvas = &((desk_t *)*state)->canvas;
    const struct {
        int width, height;
        float zoom, scale;
    } cases[] = {
        {960, 540, 1, 1},       {1920, 1080, 1, 1.375f}, {2560, 1520, 1, 2},
        {1280, 720, 3, 1.375f}, {16, 16, 1, 0.5f},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_canvas_begin(canvas, cases[i].width, cases[i].height, cases[i].zoom);
        assert_near(canvas->font.scale, cases[i].scale, 0);
        for (lf_style_t style = 0; style < LF_STYLE_COUNT; style++) {
            for (uint32_t letter = 0xC0; letter <= 0xFF; letter++)
                assert_true(lf_font_glyph(&canvas->font, style, letter)->xadvance > 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(history_skips_blanks_and_repeats_and_keeps_the_draft),
        desk_test(a_flood_of_long_lines_takes_bounded_memory_and_pushes_out_no_tell),
        desk_test(scrolling_goes_by_rows_and_new_lines_do_not_move_the_view),
        desk_test(a_tab_has_its_own_lines_and_the_answers_to_commands),
        desk_test(a_selection_is_copied_in_whole_lines_whichever_way_it_was_made),
        desk_test(a_servers_text_is_only_ever_letters),
        desk_test(wrapping_keeps_words_whole_where_it_can),
        desk_test(points_grow_with_a_dense_screen_and_every_letter_still_fits_the_atlas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
