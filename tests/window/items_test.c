// The panels of items, worked with the real mouse against the sandbox.
#include "widgets.h"

#include <signal.h>

#define OPEN_GROUND "0xA9B40025 [100 100 94.005]"
#define WORLD_X 200 // a spot that no panel and no object covers
#define WORLD_Y 150

static lf_process_t open_window(void *folder, const char *lua)
{
    const char *script = lf_scratch_text(folder, "prepare.lua", lua);
    lf_process_t window =
        LF_PANEL_WINDOW("--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, "--script", script);
    lf_await_widget(&window, "chat/ready");
    return window;
}

static void close_window(lf_process_t *window)
{
    kill(window->pid, SIGINT);
    lf_process_wait(window);
    lf_process_free(window);
}

static void enter_line(const char *line)
{
    LF_KEYS("key", "Return");
    lf_type(line);
    LF_KEYS("key", "Return");
}

static void equip(lf_process_t *window)
{
    // Quick clicks on two neighbours are no double click, or the Ring would be worn already.
    const lf_widget_t ring = lf_await_widget(window, "packs/area:Ring");
    lf_move_mouse(ring.x - ring.width / 2, ring.y + ring.height / 2);
    LF_KEYS("mousedown", "1", "mouseup", "1", "mousemove_relative", "15", "0", "mousedown", "1",
            "mouseup", "1", "mousemove_relative", "0", "-100");
    lf_double_click(window, "packs/area:Long Sword");
    lf_await_widget(window, "packs/Main hand: Long Sword");
    assert_true(lf_find_widget(window, "packs/area:Left finger", NULL));
    lf_drag(window, "packs/area:Ring", "packs/Right finger");
    lf_await_widget(window, "packs/Right finger: Ring");
    lf_drag(window, "packs/area:Bronze Sword", "packs/Off hand");
    lf_await_widget(window, "packs/Off hand: Bronze Sword");
    lf_drag(window, "packs/Off hand: Bronze Sword", "packs/area:Pack");
    lf_await_widget(window, "chat/*Bronze Sword in Pack*");
    lf_click(window, "packs/area:Pack");
    lf_await_widget(window, "packs/area:Bronze Sword");
    lf_click(window, "packs/Main pack");
    lf_await_no_widget(window, "packs/area:Bronze Sword");
}

static void split_and_merge(lf_process_t *window)
{
    lf_click(window, "packs/area:Apple");
    lf_click(window, "packs/Split");
    lf_await_widget(window, "count/Split");
    lf_type("3");
    LF_KEYS("key", "Return");
    lf_await_widget(window, "chat/apples 3 7");
    lf_await_no_widget(window, "count/");

    // The new stack comes first, and the old one is next to it.
    const lf_widget_t part = lf_await_widget(window, "packs/area:Apple");
    lf_drag_to(window, "packs/area:Apple", part.x + part.width * 3 / 2, part.y + part.height / 2);
    lf_await_widget(window, "chat/apples 10");
    lf_drag(window, "packs/area:Training Wand", "packs/area:Apple");
    enter_line("/merge Apple"); // It has nothing to do, but waits for its turn.
    lf_await_widget(window, "chat/The stacks are merged.");
    assert_int_equal(lf_await_widget(window, "packs/area:Training Wand").x, part.x);
}

static void part_with_things(lf_process_t *window)
{
    lf_drag_to(window, "packs/area:Apple", WORLD_X, WORLD_Y);
    lf_await_widget(window, "chat/You drop 10 Apple.");

    enter_line("/drop Long Sword");
    lf_await_widget(window, "caution/Drop Long Sword?");
    LF_KEYS("key", "Return");
    lf_await_no_widget(window, "caution/");
    lf_drag_to(window, "packs/area:Pack", WORLD_X, WORLD_Y);
    lf_await_widget(window, "caution/All that is in it*");
    LF_KEYS("key", "Escape");
    lf_await_no_widget(window, "caution/");
    lf_drag_to(window, "packs/Right finger: Ring", WORLD_X, WORLD_Y);
    lf_click(window, "caution/button:Drop");
    lf_await_widget(window, "chat/You drop Ring.");
    // The pilot takes turns, so either would have gone by now.
    assert_true(lf_find_widget(window, "packs/Main hand: Long Sword", NULL));
    assert_true(lf_find_widget(window, "packs/area:Pack", NULL));
}

static void items_are_worn_moved_split_and_dropped(void **folder)
{
    lf_process_t window = open_window(
        *folder,
        "for _, c in ipairs{'351', '297', '1000202', '136', '258 10'} do bot.command('@ci ' .. c) "
        "end\n"
        "while #bot.inventory() < 7 do bot.wait(0.05) end\n"
        "print('ready')\n"
        "local said = {}\n"
        "local function say(line) if not said[line] then said[line] = true print(line) end end\n"
        "while true do\n"
        "  local counts, names = {}, {}\n"
        "  for _, item in ipairs(bot.inventory()) do names[item.id] = item.name end\n"
        "  for _, item in ipairs(bot.inventory()) do\n"
        "    if item.name == 'Apple' then counts[#counts + 1] = item.count end\n"
        "    if names[item.container] then say(item.name .. ' in ' .. names[item.container]) end\n"
        "  end\n"
        "  table.sort(counts)\n"
        "  if #counts == 2 or said['apples 3 7'] then say('apples ' .. table.concat(counts, ' ')) "
        "end\n"
        "  bot.wait(0.05)\n"
        "end\n");
    lf_click(&window, "buttons/Packs");
    equip(&window);
    split_and_merge(&window);
    part_with_things(&window);
    close_window(&window);
}

static void shop(lf_process_t *window)
{
    lf_click(window, "vendor/row:Arrow");
    lf_await_widget(window, "vendor/Buy for 2");
    lf_double_click(window, "vendor/Count");
    lf_type("20");
    LF_KEYS("key", "Return");
    lf_click(window, "vendor/Buy for 30");
    lf_await_widget(window, "vendor/You have 70 Pyreals");
    lf_drag(window, "packs/area:Buckler", "vendor/row:Bread");
    lf_await_widget(window, "caution/It is valuable.");
    lf_click(window, "caution/button:Sell");
    lf_await_widget(window, "vendor/You have 1,060 Pyreals");
    lf_right_click(window, "vendor/row:Buckler");
    lf_await_widget(window, "appraisal/Armor level");
    LF_KEYS("key", "Escape", "Escape");
    lf_await_no_widget(window, "vendor/");
}

static void loot_read_and_salvage(lf_process_t *window)
{
    enter_line("/open Treasure Chest");
    lf_double_click(window, "container/row:Amethyst");
    lf_await_no_widget(window, "container/row:Amethyst");
    lf_drag(window, "packs/area:Training Wand", "container/row:Stormwood Dagger");
    lf_await_widget(window, "container/row:Training Wand");
    lf_click(window, "container/Take all");
    lf_await_widget(window, "container/It is empty.");
    LF_KEYS("key", "Escape");

    lf_double_click(window, "packs/area:Directions*");
    lf_await_widget(window, "book/Follow the road.");
    lf_click(window, "book/Next");
    lf_await_widget(window, "book/Cross the river.");
    LF_KEYS("key", "Escape");

    lf_double_click(window, "packs/area:Ust");
    lf_click(window, "salvage/row:Amethyst");
    lf_click(window, "salvage/row:Stormwood Dagger");
    lf_click(window, "salvage/Salvage 2");
    lf_await_widget(window, "caution/Salvage 2 items?");
    lf_click(window, "caution/button:Salvage");
    lf_await_widget(window, "packs/area:Salvaged Oak");
    lf_await_widget(window, "packs/area:Salvaged Amethyst");
}

static void things_are_bought_sold_looted_read_and_salvaged(void **folder)
{
    lf_process_t window =
        open_window(*folder, "for _, c in ipairs{'ci 44', 'ci 492', 'ci 20646', 'create 1000101', "
                             "'vendor'} do bot.command('@' .. c) end\n"
                             "while not bot.find('Trader') do bot.wait(0.05) end\n"
                             "print('ready') bot.wait(600)\n");
    lf_click(&window, "buttons/Packs");
    lf_await_widget(&window, "packs/");
    enter_line("/shop Trader");
    shop(&window);
    loot_read_and_salvage(&window);
    close_window(&window);
}

// The partner adds bread once the player has accepted an apple, and then accepts at once.
static void only_the_offer_that_is_shown_is_accepted(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    setenv("LANDFALL_PASSWORD", "p", true);
    lf_process_t window =
        LF_PANEL_WINDOW("--server", address, "--account", "a", "--character", "Ann");
    lf_await_widget(&window, "buttons/Packs");
    const char *script =
        lf_scratch_text(*folder, "partner.lua",
                        "bot.command('@ci 258') bot.command('@ci 259')\n"
                        "while #bot.inventory() < 4 or not bot.find('Ann') do bot.wait(0.05) end\n"
                        "assert(bot.trade('Ann')) assert(bot.offer('Apple'))\n"
                        "while not bot.offers().partner_accepted do bot.wait(0.05) end\n"
                        "assert(bot.offer('Bread')) bot.offers()\n"
                        "assert(bot.accept_trade())\n");
    lf_process_t partner =
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--server", address, "--account", "b",
                                 "--character", "Bob", "--script", script));

    lf_await_widget(&window, "trade/row:Apple");
    lf_drag(&window, "packs/area:Training Wand", "trade/Drag items here*");
    lf_await_widget(&window, "trade/row:Training Wand");
    lf_click(&window, "trade/Accept");
    lf_await_widget(&window, "chat/*offer has changed*");
    lf_await_widget(&window, "trade/Accepted: 2 items*");
    assert_false(lf_find_widget(&window, "packs/area:Apple", NULL));
    lf_click(&window, "trade/Accept");
    lf_await_widget(&window, "packs/area:Bread");
    lf_await_no_widget(&window, "packs/area:Training Wand");

    lf_process_wait(&partner);
    assert_exit_code(&partner, 0);
    lf_process_free(&partner);
    close_window(&window);
    lf_serve_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(items_are_worn_moved_split_and_dropped),
        lf_scratch_test(things_are_bought_sold_looted_read_and_salvaged),
        lf_scratch_test(only_the_offer_that_is_shown_is_accepted),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
