// The chat panel in the real window, and through it how any panel moves and takes input.
#include "widgets.h"

#define OPEN_GROUND "0xA9B40025 [100 100 94.005]"

static void send_line(const char *line)
{
    lf_type(line);
    LF_KEYS("key", "Return");
}

static void type_and_edit(lf_process_t *window)
{
    LF_KEYS("key", "Return");
    send_line("wd qx");
    lf_await_widget(window, "chat/You say, \"wd qx\"");
    LF_KEYS("key", "Return", "Up", "ctrl+c", "ctrl+v", "BackSpace", "Return");
    LF_KEYS("key", "Return");
    lf_type("never");
    LF_KEYS("key", "Escape", "Return");
    lf_type("a b cd");
    LF_KEYS("key", "--delay", "0", "ctrl+w", "BackSpace", "BackSpace");
    send_line("##%s");
}

// A paste of several lines is one, and is not sent by itself.
static void copy_lines_and_paste_them(lf_process_t *window)
{
    const lf_widget_t last = lf_await_widget(window, "chat/You say, \"a ##%s\"");
    const lf_widget_t first = lf_await_widget(window, "chat/You say, \"wd qxwd q\"");
    lf_move_mouse(first.x + 1, first.y + first.height / 2);
    LF_KEYS("mousedown", "1");
    lf_move_mouse(last.x + last.width + 5, last.y + last.height / 2);
    LF_KEYS("mouseup", "1", "key", "ctrl+c", "Return", "ctrl+v");
    lf_type("!");
    lf_await_widget(window, "chat/You say, \"wd qxwd q\" You say, \"a ##%s\"!");
    lf_await_chosen(window, "chat/Say", true);
    LF_KEYS("key", "Escape");
}

static void scroll_and_change_tabs(lf_process_t *window)
{
    LF_KEYS("key", "Return");
    send_line("/help");
    lf_await_no_widget(window, "chat/*wd qx*");
    lf_point_at(window, "chat/Lines");
    LF_KEYS("click", "--repeat", "200", "--delay", "0", "4");
    lf_await_widget(window, "chat/For the keys*");
    lf_click(window, "chat/Tells");
    lf_await_no_widget(window, "chat/Latest");
}

static void move_and_resize(lf_process_t *window)
{
    const lf_widget_t before = lf_await_widget(window, "chat/");
    lf_move_mouse(before.x + before.width - 20, before.y + 8);
    LF_KEYS("mousedown", "1", "mousemove_relative", "--", "100", "-100", "mouseup", "1");
    lf_move_mouse(before.x + 100 + before.width - 3, before.y - 100 + before.height - 3);
    LF_KEYS("mousedown", "1", "mousemove_relative", "--", "40", "30", "mouseup", "1");
    lf_move_mouse(0, 0);
    LF_KEYS("key", "Return");
    lf_await_chosen(window, "chat/Say", true);
    const lf_widget_t after = lf_await_widget(window, "chat/");
    assert_int_equal(after.x, before.x + 100);
    assert_int_equal(after.y, before.y - 100);
    assert_int_equal(after.width, before.width + 40);
    assert_int_equal(after.height, before.height + 30);
}

static void the_chat_takes_its_own_keys_and_clicks_and_moves_nobody(LF_UNUSED void **state)
{
    lf_process_t window =
        LF_PANEL_WINDOW("--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, "--seconds", "280");
    lf_await_widget(&window, "chat/Say");
    type_and_edit(&window);
    copy_lines_and_paste_them(&window);
    scroll_and_change_tabs(&window);
    move_and_resize(&window);
    send_line("/quit");
    lf_process_wait(&window);
    assert_contains(window.err,
                    "logged off at 0xA9B40025 [100.000000 100.000000 94.005005] 1.000000");
    assert_exit_code(&window, 0);
    lf_process_free(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chat_takes_its_own_keys_and_clicks_and_moves_nobody),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
