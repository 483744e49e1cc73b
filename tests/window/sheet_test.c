// The panels of the character, magic, combat and company, with real events and nothing typed in
// chat.
#include <signal.h>

#include "base/text.h"
#include "demo/layout.h"
#include "geom/loc.h"
#include "widgets.h"

#define OPEN_GROUND "0xA9B40025 [100 100 94.005]"

// Little is in sight down there, which makes the frames quick.
static lf_loc_text_t quiet_place(void)
{
    lf_layout_t layout = lf_layout_make();
    const lf_loc_text_t place =
        lf_loc_format(&lf_layout_place(&layout, "dungeon_entrance")->position);
    lf_layout_free(&layout);
    return place;
}

static void finish(lf_process_t *window)
{
    assert_int_equal(kill(window->pid, SIGINT), 0);
    lf_process_wait(window);
    lf_process_free(window);
}

static void fill_the_bars_and_cast(lf_process_t *window)
{
    lf_click(window, "buttons/Spells");
    lf_click(window, "spellbook/field:Search");
    lf_type("self str");
    lf_await_widget(window, "spellbook/1 of *");
    lf_await_widget(window, "spell_bar/Slot 1");
    lf_drag(window, "spellbook/row:Strength Self I", "spell_bar/Slot 1");
    lf_drag(window, "spell_bar/area:Strength Self I", "shortcuts/3: empty");
    lf_drag(window, "shortcuts/3: Strength Self I", "shortcuts/1: *");
    lf_await_widget(window, "shortcuts/3: Pyreal");
    lf_click(window, "spellbook/Close");

    lf_click(window, "shortcuts/1: Strength Self I");
    lf_await_widget(window, "buff_strip/Strength Self I");
    lf_await_widget(window, "stance/Magic");
    lf_drag_to(window, "spell_bar/area:Strength Self I", 320, 100);
    lf_await_widget(window, "spell_bar/Slot 1");
    lf_drag_to(window, "shortcuts/3: Pyreal", 320, 100);
    lf_await_widget(window, "shortcuts/3: empty");
    lf_click(window, "stance/Magic");
    lf_await_no_widget(window, "spell_bar/");
}

static void raise_and_train(lf_process_t *window)
{
    lf_click(window, "buttons/Skills");
    lf_click(window, "character/row:Focus");
    lf_click(window, "character/+10");
    lf_await_line(window, "focus rose by 10");
    lf_click(window, "character/tab:Skills");
    lf_point_at(window, "character/row:*");
    LF_KEYS("click", "--repeat", "40", "--delay", "0", "5");
    lf_point_at(window,
                "character/bar:Level*"); // Its tooltip shows that the wheel has come to rest.
    lf_await_widget(window, "tooltip/Total experience");
    lf_click(window, "character/row:Sneak Attack");
    lf_click(window, "character/Train");
    lf_await_widget(window, "character/+1");
    lf_click(window, "character/Close");
}

// The Straw Man stands 5 m south of the player, who is in the middle of the map.
static void select_on_the_map_and_kill(lf_process_t *window)
{
    lf_click(window, "buttons/Map");
    const lf_widget_t plan = lf_await_widget(window, "map/Plan");
    lf_move_mouse(plan.x + plan.width / 2, plan.y + plan.height / 2 + 9);
    lf_await_widget(window, "tooltip/Straw Man");
    LF_KEYS("mousedown", "1", "mouseup", "1");
    lf_click(window, "map/Close");
    lf_await_widget(window, "target/100%");
    lf_await_line(window, "unarmed");
    lf_click(window, "stance/Peace");
    lf_click(window, "attack_bar/Repeat");
    lf_await_chosen(window, "attack_bar/Repeat", false);
    lf_click(window, "attack_bar/High");
    lf_await_widget(window, "target/67%");
}

static void a_character_is_played_by_its_panels(void **state)
{
    const char *script = lf_scratch_text(
        *state, "sheet.lua",
        "bot.command('@grantxp 50000000') bot.command('@create 1000001')\n"
        "assert(bot.set_shortcut(1, 'Pyreal'))\n"
        "local focus = bot.attributes().focus\n"
        "repeat bot.wait(0.1) until bot.attributes().focus > focus\n"
        "print('focus rose by ' .. bot.attributes().focus - focus)\n"
        "for _, item in ipairs(bot.inventory()) do if item.wielded then bot.unwield(item) end end\n"
        "print('unarmed') bot.wait(600)\n");
    lf_process_t window = LF_PANEL_WINDOW("--start", quiet_place().text, "--script", script);
    fill_the_bars_and_cast(&window);
    raise_and_train(&window);
    select_on_the_map_and_kill(&window);
    finish(&window);
}

static void offers_are_answered_and_ties_are_ended(void **state)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    setenv("LANDFALL_PASSWORD", "secret", 1);
    char *go =
        lf_format("bot.command('@teleloc %s') bot.wait_for('teleported')\n", quiet_place().text);
    char *offer = lf_format("%s assert(bot.create_fellowship('Ring'))\n"
                            "repeat bot.wait(0.2) until bot.recruit('Ann')\n"
                            "assert(bot.make_leader('Ann')) assert(bot.swear('Ann'))\n"
                            "assert(bot.wait_for('oath_broken', 100))\n",
                            go);
    char *stay = lf_format("%s print('there') bot.wait(600)\n", go);
    lf_process_t other = lf_process_start(
        LF_ARGS(LF_HEADLESS, "run", "--server", address, "--account", "bob", "--seconds", "300",
                "--script", lf_scratch_text(*state, "bob.lua", offer)));
    lf_process_t window = LF_PANEL_WINDOW("--server", address, "--account", "ann", "--script",
                                          lf_scratch_text(*state, "ann.lua", stay));
    free(go);
    free(offer);
    free(stay);
    lf_await_line(&window, "there");
    lf_click(&window, "buttons/Fellows");
    lf_click(&window, "fellowship/Hear offers of a place");
    lf_await_widget(&window, "question/A fellowship");
    lf_click(&window, "question/Yes");
    lf_await_widget(&window, "question/An oath");
    lf_click(&window, "question/Yes");
    lf_await_no_widget(&window, "question/");

    lf_click(&window, "fellowship/row:Bob");
    lf_await_widget(&window, "target/Bob");
    lf_click(&window, "fellowship/Dismiss");
    lf_await_no_widget(&window, "fellowship/row:Bob");
    lf_click(&window, "fellowship/Disband");
    lf_click(&window, "fellowship/End it");
    lf_await_widget(&window, "fellowship/field:Name");

    lf_click(&window, "buttons/Oaths");
    lf_click(&window, "allegiance/row:Bob");
    lf_click(&window, "allegiance/Break");
    lf_click(&window, "allegiance/Break the oath");
    lf_await_no_widget(&window, "allegiance/row:Bob");
    lf_process_wait(&other);
    assert_exit_code(&other, 0);
    lf_process_free(&other);
    finish(&window);
    lf_serve_stop(&server);
}

// The test world has no table of spells.
static void a_replay_shows_what_no_server_confirmed(void **state)
{
    const char *recording = lf_scratch_path(*state, "run.rec");
    const char *script =
        lf_scratch_text(*state, "run.lua", "bot.set_spell_shortcut(4, 24) bot.wait(120)\n");
    lf_run_ok(LF_ARGS(LF_HEADLESS, "run", "--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, "--sim",
                      "1", "--script", script, "--record", recording));
    lf_process_t window = LF_PANEL_WINDOW("--dat", (LF_TEST_WORLD), "--replay", recording);
    lf_click(&window, "shortcuts/4: Spell 24");
    lf_await_widget(&window, "chat/A simulation or a replay*");
    finish(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_character_is_played_by_its_panels),
        lf_scratch_test(offers_are_answered_and_ties_are_ended),
        lf_scratch_test(a_replay_shows_what_no_server_confirmed),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
