// Getting in, with real key and mouse events: the start screen, the character list and creation.
#include <signal.h>

#include "base/file.h"
#include "bus.h"
#include "characters.h"
#include "widgets.h"

#define START(...) LF_PANEL_WINDOW("--hour", "12", __VA_ARGS__)
#define PASSWORD "open sesame"
#define CHEST ((lf_patch_t){14, 36, 32, 48}) // of the preview

static bool is_red(lf_rgba_t pixel)
{
    return pixel.r > 80 && pixel.r > 2.5 * pixel.g && pixel.r > 2.5 * pixel.b;
}

static void end(lf_process_t *window, int exit_code, const char *words)
{
    lf_process_wait(window);
    assert_exit_code(window, exit_code);
    assert_contains(window->err, words);
    assert_null(strstr(window->err, PASSWORD));
    lf_process_free(window);
}

static void enter(const char *text)
{
    lf_type(text);
    LF_KEYS("key", "Return");
}

static void retype(lf_process_t *window, const char *field, const char *text)
{
    lf_click(window, field);
    LF_KEYS("key", "ctrl+a");
    enter(text);
}

static void a_character_is_made_deleted_restored_and_played_in_the_demo_world(void **state)
{
    lf_move_in(*state);
    lf_process_t window = LF_PANEL_WINDOW("--hour", "12");
    lf_await_chosen(&window, "start/row:The demo world", true);
    LF_KEYS("key", "Return");
    lf_await_chosen(&window, "creation/field:Name", true);
    enter("R2");
    lf_await_widget(&window, "creation/A name has only letters*");
    lf_type("Tamsin");

    lf_click(&window, "creation/row:Town Guard");
    lf_click(&window, "creation/tab:Attributes");
    lf_await_widget(&window, "creation/Health 50");
    lf_click(&window, "creation/button:\u2212");
    lf_await_widget(&window, "creation/1 of 330 points left");
    lf_click(&window, "creation/tab:Skills");
    const lf_widget_t before = lf_await_widget(&window, "creation/bar:*credits left*");
    lf_click(&window, "creation/Specialise Arcane Lore");
    char after[64];
    snprintf(after, sizeof after, "creation/%ld of 52 credits left",
             strtol(before.label, NULL, 10) - 2);
    lf_await_widget(&window, after);

    lf_click(&window, "creation/tab:Clothes");
    lf_await_pixels(CHEST, lf_is_tunic, 0.08, 1);
    lf_await_pixels(CHEST, is_red, 0, 0.02);
    lf_click(&window, "creation/Shirt colour 2");
    lf_await_pixels(CHEST, is_red, 0.08, 1);
    lf_click(&window, "creation/button:Create");

    lf_await_chosen(&window, "characters/row:Tamsin", true);
    LF_KEYS("key", "Tab", "Tab", "Tab", "Return"); // past Play and New character
    lf_await_widget(&window, "delete/button:Keep");
    LF_KEYS("key", "Tab", "Return");
    lf_await_no_widget(&window, "characters/button:Play");
    lf_click(&window, "characters/button:Restore");
    lf_double_click(&window, "characters/row:Tamsin");
    lf_click(&window, "buttons/Log out");
    lf_click(&window, "logout/button:Log out");
    lf_await_chosen(&window, "characters/row:Tamsin", true);
    LF_KEYS("key", "Escape");
    lf_click(&window, "start/Quit");
    end(&window, 0, "Tamsin entered the world");
}

static void each_mistake_is_shown_and_can_be_put_right(void **state)
{
    lf_move_in(*state);
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_create_characters(address, "many", PASSWORD, LF_ARGS("Ann", "Bob"));
    lf_process_t window = LF_PANEL_WINDOW("--hour", "12");
    lf_click(&window, "start/row:Add a server");
    lf_await_widget(&window, "start/None are in the usual places*");
    enter("127.0.0.1:0");
    enter("many");
    lf_await_widget(&window, "start/A server's address is HOST*");
    retype(&window, "start/field:Server", address);
    enter("wrong");
    lf_await_widget(&window, "start/The server refused account many*");
    lf_click(&window, "start/check_box:Remember*");
    lf_await_widget(&window, "start/This desktop has no keyring*");

    lf_click(&window, "start/Choose*");
    retype(&window, "chooser/field:Folder", LF_TEST_DATA);
    lf_click(&window, "chooser/row:world");
    lf_await_widget(&window, "chooser/Found the game's files*");
    lf_click(&window, "chooser/Use this folder");
    enter(PASSWORD);
    lf_await_widget(&window, "start/The server refused our DAT files*");
    lf_click(&window, "start/Choose*");
    lf_click(&window, "chooser/Look in the usual places");
    LF_KEYS("key", "Return");

    lf_await_chosen(&window, "characters/row:Ann", true);
    LF_KEYS("key", "Down");
    lf_await_chosen(&window, "characters/row:Bob", true);
    lf_click(&window, "characters/New character");
    lf_await_chosen(&window, "creation/field:Name", true);
    enter("Ann");
    lf_await_widget(&window, "creation/You have a character of that name.");
    lf_click(&window, "creation/Back");
    lf_click(&window, "characters/Back");
    lf_click(&window, "start/Quit");
    end(&window, 0, "at the character list: Ann, Bob");

    char *saved;
    assert_ok(
        lf_file_read_text(lf_scratch_path(*state, "landfall/servers.json"), 4096, &saved, NULL),
        &(lf_error_t){0});
    assert_contains(saved, address);
    assert_null(strstr(saved, PASSWORD));
    free(saved);
    lf_serve_stop(&server);
}

static void a_password_is_asked_for_kept_on_request_and_forgotten(void **state)
{
    lf_move_in(*state);
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_create_characters(address, "ann", PASSWORD, LF_ARGS("Ann"));
    lf_bus_t bus = lf_bus_start(*state);
    lf_bus_start_keyring(&bus, *state);

    lf_process_t window = START("--server", address, "--account", "ann");
    lf_await_chosen(&window, "start/field:Password", true);
    lf_type(PASSWORD);
    lf_click(&window, "start/check_box:Remember*");
    lf_click(&window, "start/Connect");
    lf_click(&window, "characters/Back");
    lf_await_widget(&window, "start/The keyring has it.");
    lf_click(&window, "start/Quit");
    end(&window, 0, "at the character list: Ann");

    // A keyring that does not answer holds up nothing but the login.
    kill(bus.keyring.pid, SIGSTOP);
    window = LF_PANEL_WINDOW("--hour", "12");
    lf_await_chosen(&window, "start/row:The demo world", true);
    LF_KEYS("key", "Down", "Return");
    lf_await_widget(&window, "start/Waiting for the keyring");
    kill(bus.keyring.pid, SIGCONT);
    lf_await_widget(&window, "characters/row:Ann");
    LF_KEYS("key", "Escape");
    lf_click(&window, "start/button:Forget");
    lf_click(&window, "forget/button:Forget");
    lf_await_no_widget(&window, "start/row:127*");

    lf_click(&window, "start/row:Add a server");
    enter(address);
    lf_type("ann");
    lf_click(&window, "start/check_box:Remember*");
    lf_click(&window, "start/Connect");
    lf_await_chosen(&window, "start/field:Password", true); // since it finds none
    lf_click(&window, "start/Quit");
    end(&window, 0, "at the character list: Ann");
    lf_bus_stop(&bus);
    lf_serve_stop(&server);
}

static void a_failure_with_no_other_try_stays_until_the_user_closes_it(void **state)
{
    lf_process_t window = START("--dat", *state);
    lf_await_widget(&window, "failure/There is no client_portal.dat*");
    LF_KEYS("key", "Escape");
    end(&window, 1, "error: there is no client_portal.dat");
}

static void a_failure_that_nobody_heeds_ends_the_program(void **state)
{
    lf_assert_one_error(lf_process_run(LF_WINDOW("--dat", *state)), "client_portal.dat");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_character_is_made_deleted_restored_and_played_in_the_demo_world),
        lf_scratch_test(each_mistake_is_shown_and_can_be_put_right),
        lf_scratch_test(a_password_is_asked_for_kept_on_request_and_forgotten),
        lf_scratch_test(a_failure_with_no_other_try_stays_until_the_user_closes_it),
        lf_scratch_test(a_failure_that_nobody_heeds_ends_the_program),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
