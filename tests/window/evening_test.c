// A newcomer's first evening, from the start screen on: real keys and clicks, and nothing typed in
// chat.
#include <signal.h>
#include <unistd.h>

#include "heard.h"
#include "widgets.h"

enum {
    LOOK_EVERY_US = 600000, // so that two clicks are no double one
    MOST_TRIES = 100,
};

static void enter(const char *text)
{
    lf_type(text);
    LF_KEYS("key", "Return");
}

static void get_in(lf_process_t *window, const char *address)
{
    lf_click(window, "start/row:Add a server");
    lf_await_chosen(window, "start/field:Server", true);
    enter(address);
    enter("newcomer");
    enter("secret");
    lf_await_chosen(window, "creation/field:Name", true);
    enter("Tamsin");
    lf_double_click(window, "characters/row:Tamsin");
    lf_await_widget(window, "buttons/Packs");
}

// Selects again and again, until what is wanted has come into the world.
static void select_by(lf_process_t *window, const char *const *events, const char *name)
{
    for (int tries = 0; !lf_find_widget(window, name, NULL); tries++, usleep(LOOK_EVERY_US)) {
        assert_true(tries < MOST_TRIES);
        lf_run_ok(events);
    }
}

static void buy_and_wield_a_sword(lf_process_t *window)
{
    select_by(window, LF_ARGS("xdotool", "mousemove", "185", "110", "click", "1"),
              "target/text:Outfitter");
    LF_KEYS("key", "r", "F12");
    lf_click(window, "vendor/row:Bronze Sword");
    lf_click(window, "vendor/Buy for 50");
    lf_await_widget(window, "vendor/You have 50 Pyreals");
    lf_click(window, "vendor/Close");
    lf_double_click(window, "packs/area:Bronze Sword");
    lf_await_widget(window, "packs/Main hand: Bronze Sword");
}

// Another client brings it, since the dungeon is a long walk.
static void bring_a_monster(void *folder, const char *address)
{
    const char *script = lf_scratch_text(folder, "keeper.lua",
                                         "assert(bot.go_to('Tamsin'))\n"
                                         "bot.command('@create 1000002')\n"
                                         "repeat bot.wait(0.05) until bot.find('Gnawer')\n");
    lf_run_ok(LF_ARGS("env", "LANDFALL_PASSWORD=secret", LF_HEADLESS, "run", "--server", address,
                      "--account", "keeper", "--script", script));
}

static void kill_and_loot(lf_process_t *window)
{
    LF_KEYS("key", "grave");
    lf_await_widget(window, "attack_bar/High");
    select_by(window, LF_ARGS("xdotool", "key", "apostrophe"), "target/text:Gnawer");
    LF_KEYS("key", "End");
    lf_await_no_widget(window, "target/text:Gnawer");
    select_by(window, LF_ARGS("xdotool", "key", "backslash"), "target/text:Corpse of Gnawer");
    LF_KEYS("key", "r");
    lf_await_widget(window, "container/row:Pyreal");
    lf_click(window, "container/Take all");
    lf_await_no_widget(window, "container/row:*");
    lf_await_no_widget(window, "packs/50 Pyreals");
    assert_true(strtol(lf_await_widget(window, "packs/* Pyreals*").label, NULL, 10) > 50);
}

static void cast_a_buff(lf_process_t *window)
{
    LF_KEYS("key", "F12", "F5");
    lf_click(window, "spellbook/field:Search");
    lf_type("Strength Self");
    lf_await_widget(window, "spellbook/1 of *");
    lf_double_click(window, "spellbook/row:Strength Self I");
    lf_await_widget(window, "buff_strip/Strength Self I");
}

static void a_newcomer_gets_in_buys_a_sword_kills_loots_and_buffs(void **state)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_move_in(*state);
    const char *heard = lf_hearing_start(*state);
    lf_process_t window = LF_PANEL_WINDOW("--hour", "12");
    lf_hearing_stop();

    get_in(&window, address);
    buy_and_wield_a_sword(&window);
    bring_a_monster(*state, address);
    kill_and_loot(&window);
    cast_a_buff(&window);
    lf_await_sound(heard, LF_WAVE_WIND);
    // A sound that is late is dropped, as its first may be on a busy machine.
    for (int casts = 1; lf_heard_likeness(heard, LF_WAVE_SPELL) < LF_HEARD; casts++, sleep(2)) {
        assert_true(casts < MOST_TRIES);
        lf_click(&window, "spellbook/button:Cast");
    }

    kill(window.pid, SIGINT);
    lf_process_wait(&window);
    assert_exit_code(&window, 0);
    assert_contains(window.err, "logged off");
    assert_true(lf_heard_likeness(heard, LF_WAVE_DOOR_SHUT) < LF_HEARD);
    lf_process_free(&window);
    lf_serve_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_newcomer_gets_in_buys_a_sword_kills_loots_and_buffs),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
