// Typing, the chat window and its lettering, with no window.
#include "support/test.h"

#include "render/overlay/chat_box.h"

#define E_ACUTE "\xC3\xA9"
#define SPEECH LF__CHAT_LINE__KIND__SPEECH

typedef struct desk {
    lf_chat_state_t chat;
    lf_canvas_t canvas;
} desk_t;

static int setup(void **state)
{
    desk_t *desk = *state = lf_alloc(sizeof *desk);
    lf_error_t error;
    assert_ok(lf_canvas_open(&desk->canvas, &error), &error);
    lf_canvas_begin(&desk->canvas, 1280, 720, 1);
    return 0;
}

static int teardown(void **state)
{
    desk_t *desk = *state;
    lf_chat_state_free(&desk->chat);
    lf_canvas_close(&desk->canvas);
    free(desk);
    return 0;
}

#define desk_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static void assert_after(lf_chat_state_t *chat, lf_chat_state_edit_t edit, const char *text,
                         size_t caret)
{
    lf_chat_state_edit(chat, edit);
    assert_string_equal(chat->entry.text, text);
    assert_int_equal(chat->caret, caret);
}

static void editing_goes_by_whole_characters_and_words(LF_UNUSED void **state)
{
    lf_chat_state_t chat = {0};
    assert_after(&chat, LF_CHAT_STATE_ERASE_LEFT, "", 0);
    assert_after(&chat, LF_CHAT_STATE_RIGHT, "", 0);
    lf_chat_state_insert(&chat, "a caf" E_ACUTE " here");
    assert_after(&chat, LF_CHAT_STATE_WORD_LEFT, "a caf" E_ACUTE " here", 8);
    assert_after(&chat, LF_CHAT_STATE_LEFT, "a caf" E_ACUTE " here", 7);
    assert_after(&chat, LF_CHAT_STATE_LEFT, "a caf" E_ACUTE " here", 5);
    assert_after(&chat, LF_CHAT_STATE_ERASE_RIGHT, "a caf here", 5);
    assert_after(&chat, LF_CHAT_STATE_ERASE_WORD, "a  here", 2);
    assert_after(&chat, LF_CHAT_STATE_HOME, "a  here", 0);
    assert_after(&chat, LF_CHAT_STATE_WORD_RIGHT, "a  here", 1);
    assert_after(&chat, LF_CHAT_STATE_ERASE_TO_HOME, "  here", 0);
    assert_after(&chat, LF_CHAT_STATE_END, "  here", 6);
}

static void a_paste_stays_one_line_and_is_cut_between_characters(LF_UNUSED void **state)
{
    lf_chat_state_t chat = {0};
    lf_chat_state_insert(&chat, "\xEF\xBB\xBFhi\r\n/quit\t\x1B[0m\n");
    assert_string_equal(chat.entry.text, "hi /quit [0m ");
    for (int i = 0; i < LF_CHAT_STATE_MAX_TYPED_BYTES; i++)
        lf_chat_state_insert(&chat, E_ACUTE);
    assert_int_equal(strlen(chat.entry.text), LF_CHAT_STATE_MAX_TYPED_BYTES - 1);
}

static void enter(lf_chat_state_t *chat, const char *typed, const char *sent)
{
    lf_chat_state_insert(chat, typed);
    const lf_chat_state_entry_t entry = lf_chat_state_take(chat);
    assert_string_equal(entry.text, sent);
}

static void history_skips_blanks_and_repeats_and_keeps_the_draft(LF_UNUSED void **state)
{
    lf_chat_state_t chat = {0};
    enter(&chat, " one ", "one");
    enter(&chat, "two", "two");
    enter(&chat, "two", "two");
    enter(&chat, "  ", "");
    lf_chat_state_insert(&chat, "thr");
    assert_after(&chat, LF_CHAT_STATE_OLDER, "two", 3);
    assert_after(&chat, LF_CHAT_STATE_OLDER, "one", 3);
    assert_after(&chat, LF_CHAT_STATE_OLDER, "one", 3);
    assert_after(&chat, LF_CHAT_STATE_NEWER, "two", 3);
    assert_after(&chat, LF_CHAT_STATE_NEWER, "thr", 3);
    assert_after(&chat, LF_CHAT_STATE_NEWER, "thr", 3);
    lf_chat_state_free(&chat);
}

static void a_flood_of_long_lines_takes_bounded_memory_and_marks(void **state)
{
    desk_t *desk = *state;
    char *line = lf_format("%0*d", 3 * LF_CHAT_STATE_MAX_LINE_BYTES, 0);
    for (int i = 0; i < LF_CHAT_STATE_MAX_LINES + 10; i++)
        lf_chat_state_add(&desk->chat, SPEECH, line, 0);
    free(line);
    assert_int_equal(desk->chat.lines.count, LF_CHAT_STATE_MAX_LINES);
    assert_int_equal(strlen(desk->chat.lines.items[0].text), LF_CHAT_STATE_MAX_LINE_BYTES);
    lf_chat_box_draw(&desk->canvas, &desk->chat, 0);
    assert_in_range(desk->canvas.marks.count, 100, 1000);
}

// How many of a letter the chat window shows, shadows aside.
static size_t count_shown(desk_t *desk, uint32_t letter, double seconds)
{
    lf_canvas_begin(&desk->canvas, 1280, 720, 1);
    lf_chat_box_draw(&desk->canvas, &desk->chat, lf_duration(seconds));
    const stbtt_packedchar *glyph = lf_font_glyph(&desk->canvas.font, LF_STYLE_BODY, letter);
    size_t count = 0;
    LF_ARRAY_EACH (const lf_mark_t, mark, &desk->canvas.marks)
        count += mark->glyph[0] == glyph->x0 && mark->glyph[1] == glyph->y0 && mark->top.r;
    return count;
}

static void lines_fade_but_can_be_scrolled_back_to_and_new_ones_do_not_move_the_view(void **state)
{
    desk_t *desk = *state;
    lf_chat_state_add(&desk->chat, SPEECH, "A", 0);
    for (int i = 0; i < 30; i++)
        lf_chat_state_add(&desk->chat, SPEECH, "B", 0);
    assert_int_equal(count_shown(desk, 'B', 1), 6);
    assert_int_equal(count_shown(desk, 'B', 60), 0);

    lf_chat_state_scroll(&desk->chat, 1000);
    assert_int_equal(count_shown(desk, 'A', 60), 1);
    assert_int_equal(count_shown(desk, 'B', 60), 11);
    lf_chat_state_add(&desk->chat, SPEECH, "C", lf_duration(60));
    assert_int_equal(count_shown(desk, 'A', 60), 1);
    lf_chat_state_scroll(&desk->chat, -1);
    assert_int_equal(count_shown(desk, 'A', 60), 0);
    lf_chat_state_scroll(&desk->chat, -18);
    assert_int_equal(count_shown(desk, 'C', 60), 1);
}

static void a_servers_text_is_only_ever_letters(void **state)
{
    desk_t *desk = *state;
    lf_chat_state_add(&desk->chat, SPEECH, "%s%n \x1B \n \xFF \xE2\x80\xAE \xE2\x82\xAC", 0);
    assert_int_equal(count_shown(desk, '%', 0), 2);
    assert_int_equal(count_shown(desk, 0xFFFD, 0), 4);
    assert_int_equal(count_shown(desk, 0x20AC, 0), 1);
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
        cmocka_unit_test(editing_goes_by_whole_characters_and_words),
        cmocka_unit_test(a_paste_stays_one_line_and_is_cut_between_characters),
        cmocka_unit_test(history_skips_blanks_and_repeats_and_keeps_the_draft),
        desk_test(a_flood_of_long_lines_takes_bounded_memory_and_marks),
        desk_test(lines_fade_but_can_be_scrolled_back_to_and_new_ones_do_not_move_the_view),
        desk_test(a_servers_text_is_only_ever_letters),
        desk_test(wrapping_keeps_words_whole_where_it_can),
        desk_test(points_grow_with_a_dense_screen_and_every_letter_still_fits_the_atlas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
