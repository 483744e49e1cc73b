// The character list: creating, deleting, restoring, and going from one character to another.
#include "base/alloc.h"
#include "support/runs.h"

#define TOOLS                                                                                      \
    "local function list()\n"                                                                      \
    "  local names = {}\n"                                                                         \
    "  for i, each in ipairs(bot.characters()) do\n"                                               \
    "    names[i] = each.name .. (each.deleted and '-' or '')\n"                                   \
    "  end\n"                                                                                      \
    "  print(table.concat(names, ' '))\n"                                                          \
    "end\n"                                                                                        \
    "local function make(...) for _, name in ipairs{...} do assert(bot.create_character(name)) "   \
    "end end\n"

#define NO_CHARACTER "false\tno character is in the world\n"

static void assert_run_prints(lf_process_t run, const char *output)
{
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
}

#define AT_LIST(folder, script, ...)                                                               \
    LF_RUN("--character-list", "--script", lf_scratch_text(folder, "bot.lua", script), __VA_ARGS__)

static void one_is_refused_created_entered_deleted_and_restored(void **folder)
{
    static const char script[] = TOOLS
        "assert(bot.log_off())\n"
        "print(bot.create_character('Ann', {strength = 100, endurance = 100, coordination = 100,\n"
        "                                   quickness = 11, focus = 10, self = 10}))\n"
        "print(bot.create_character('wanderer')) print(bot.create_character('Ann').name)\n"
        "make('Bob') print(bot.create_character('BOB')) print(bot.create_character('ANN'))\n"
        "print(bot.enter('ann'), bot.player().name, bot.logins)\n"
        "assert(bot.log_off()) assert(bot.delete_character('Ann')) list() print(bot.enter('Ann'))\n"
        "assert(bot.restore_character('Ann')) list() print(bot.enter('Ann'), bot.run(0.5))";
    static const char *const links[][2] = {{"1", "0"}, {"2", "0.1"}, {"3", "0.2"}};
    for (size_t i = 0; i < LF_COUNT(links); i++)
        assert_run_prints(
            LF_RUN("--sim", links[i][0], "--loss", links[i][1], "--latency", "40", "--no-reconnect",
                   "--script", lf_scratch_text(*folder, "bot.lua", script)),
            "false\tthe attributes take 331 points, and there are 330\n"
            "false\tthe name is in use\nAnn\nfalse\tthe name is in use\nfalse\tthe name is in use\n"
            "true\tAnn\t2\nWanderer Ann- Bob\nfalse\tthat character is deleted\n"
            "Wanderer Ann Bob\ntrue\ttrue\n");
}

static void the_first_character_is_made_as_wanted(void **folder)
{
    assert_run_prints(
        AT_LIST(
            *folder,
            "print(bot.status(), bot.logins, #bot.characters(), bot.heritages()[1].templates[2])\n"
            "assert(bot.create_character('Zoë O\\'Hare', {gender = 'female', template = 'Town "
            "Guard',\n"
            "  focus = 40, specialised = 'war_magic', trained = {'Healing', 'Shield'}, eye_color = "
            "2}))\n"
            "assert(bot.enter('Zoë O\\'Hare'))\n"
            "local a, s = bot.attributes(), bot.skills()\n"
            "print(a.strength, a.focus, a.self, s.healing.training, s.heavy_weapons.training)\n"
            "print(s.war_magic.training ~= 'trained' and s.war_magic.training ~= 'untrained')",
            "--sim", "1"),
        "at the character list\t0\t0\tTown Guard\n90\t40\t10\ttrained\tuntrained\ntrue\n");
}

// A login sorts the list, a creation adds to it unannounced, and a log-off purges it.
static void a_deletion_hits_the_right_slot_however_the_list_has_changed(void **folder)
{
    lf_assert_prints(
        *folder,
        TOOLS
        "bot.log_off() make('Ann', 'Bob', 'Cid') assert(bot.enter('Cid'))\n"
        "bot.command('@disconnect') bot.wait_for('entered') list()\n"
        "bot.log_off() make('Dee') bot.delete_character('Dee') bot.delete_character('Wanderer')\n"
        "list() bot.wait(3601) print(bot.restore_character('Dee'))\n"
        "bot.delete_character('Ann') list()\n"
        "bot.enter('Cid') bot.log_off() bot.delete_character('Bob') list()",
        "Cid Wanderer Ann Bob\nCid Wanderer- Ann Bob Dee-\n"
        "false\tit is too late to restore the character\n"
        "Cid Wanderer- Ann- Bob Dee-\nCid Ann- Bob-\n");
}

static void what_cannot_be_done_is_refused_in_words(void **folder)
{
    lf_assert_prints(
        *folder,
        TOOLS
        "local function why(_, words) print(words) end\n"
        "why(bot.delete_character('Wanderer')) why(bot.enter('Nobody'))\n"
        "print(bot.enter('Wanderer'), bot.logins) bot.log_off()\n"
        "why(bot.delete_character('wanderer')) why(bot.restore_character('Wanderer'))\n"
        "bot.delete_character('Wanderer') make('Wanderer') why(bot.restore_character('Wanderer'))\n"
        "why(bot.create_character('Wanderer'))\n"
        "for letter in ('ABCDEFGHI'):gmatch('.') do make(letter) end\n"
        "why(bot.create_character('J'))\n"
        "print((pcall(bot.create_character, 'J', {template = 'Newcomer, self 99'})))\n"
        "print((pcall(bot.create_character, 'J', {'Newcomer'})))",
        "that is done at the character list, so log off first\nthe account has no such character\n"
        "true\t1\nto delete Wanderer, give the name exactly so\nthat character is not deleted\n"
        "the name is in use\nthe name is in use\n"
        "an account has at most 11 characters, deleted ones included\nfalse\nfalse\n");
}

static void nothing_is_carried_over_to_the_next_character(void **folder)
{
    lf_assert_prints(
        *folder,
        TOOLS
        "bot.log_off() make('Ann') bot.enter('Wanderer')\n"
        "bot.on('item_added', error) bot.on('item_removed', error)\n"
        "local function beside(fn)\n"
        "  local word = tostring(fn)\n"
        "  bot.on('chat', function(chat) if chat.text == word then fn() end end) bot.say(word)\n"
        "end\n"
        "beside(function() print(bot.go_to('0xA9B40019 84 -60 94')) end) bot.wait(1)\n"
        "bot.enter('Ann')\n"
        "beside(function() print(bot.cast(2)) end)\n"
        "beside(function() print(bot.drop('Pyreal')) end) bot.wait(0.3) bot.log_off()\n"
        "print(bot.say('hello')) print(bot.drop('Pyreal')) print(bot.run(1))\n"
        "bot.on('chat', function(chat) assert(chat.text ~= 'hello') end)\n"
        "bot.enter('Wanderer') local at = bot.position() bot.wait(10)\n"
        "print(bot.distance(at), #bot.inventory())",
        "false\tthe movement was stopped\nfalse\tthe action was cancelled\n"
        "false\tthe character has logged off, so the outcome is unknown\n" NO_CHARACTER NO_CHARACTER
            NO_CHARACTER "0.0\t2\n");
}

static void a_lost_connection_returns_to_the_character_or_to_the_list(void **folder)
{
    assert_run_prints(
        LF_RUN("--sim", "1", "--character", "Ann", "--script",
               lf_scratch_text(*folder, "bot.lua",
                               TOOLS
                               "bot.log_off() make('Bob') bot.enter('Bob')\n"
                               "bot.command('@disconnect') print(bot.wait_for('entered').name)")),
        "Bob\n");
    assert_run_prints(AT_LIST(*folder,
                              TOOLS "make('Ann') bot.wait(10) print(bot.delete_character('Ann'))\n"
                                    "print(bot.wait_for('character_list').names, bot.enter('Ann'))",
                              "--sim", "1", "--outage", "100", "--outage-at", "5"),
                      "false\tthe connection was lost, so the outcome is unknown\nAnn\ttrue\n");
}

static void every_call_ends_at_the_list(void **folder)
{
    assert_run_prints(AT_LIST(*folder,
                              "local skipped = {wait = true, wait_for = true, on = true,\n"
                              "  reload = true, stop_client = true, restart_client = true}\n"
                              "for name, call in pairs(bot) do\n"
                              "  if type(call) == 'function' and not skipped[name] then\n"
                              "    for _, arguments in ipairs{{}, {1}, {'run'}, {1, 1}, {'run', "
                              "'a'}, {1, 1, 'a'}} do\n"
                              "      pcall(call, table.unpack(arguments))\n"
                              "    end\n"
                              "    assert(bot.log_off())\n"
                              "  end\n"
                              "end\n"
                              "print('ended')",
                              "--sim", "1"),
                      "ended\n");
}

static void typed_lines_go_on_at_the_list_and_a_deletion_needs_a_yes(void **folder)
{
    char *command = lf_format(
        "%s run --sim 1 --console --quiet --character-list < %s", LF_HEADLESS,
        lf_scratch_text(
            *folder, "lines",
            "/characters\nhello\n/heritages\n/character create Ann, template Town Guard, trained "
            "Healing\n"
            "/character create Bob\n/enter Ann\n/logout\n/character delete Ann\n/lua bot.wait(1)\n"
            "/lua bot.command('/character delete Bob, yes')\n"
            "/character delete Ann, yes\n/characters\n/character restore Ann\n/characters\n"));
    lf_process_t run = lf_process_run(LF_ARGS("/bin/sh", "-c", command));
    free(command);
    assert_exit_code(&run, 0);
    assert_contains(run.out, "0 of 11: no characters\n");
    assert_contains(run.out, "  template: Newcomer, Town Guard, Hedge Mage\n");
    assert_contains(run.out, "You are in the world.\nYou are at the character list.\n");
    assert_contains(run.out,
                    "2 of 11: Ann (deleted), Bob\nThe character is restored.\n2 of 11: Ann, Bob\n");
    assert_contains(run.err, "no character is in the world");
    assert_contains(run.err, "type /character delete NAME, yes");
    assert_contains(run.err, "/character delete can only be typed by the user");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(one_is_refused_created_entered_deleted_and_restored),
        lf_scratch_test(the_first_character_is_made_as_wanted),
        lf_scratch_test(a_deletion_hits_the_right_slot_however_the_list_has_changed),
        lf_scratch_test(what_cannot_be_done_is_refused_in_words),
        lf_scratch_test(nothing_is_carried_over_to_the_next_character),
        lf_scratch_test(a_lost_connection_returns_to_the_character_or_to_the_list),
        lf_scratch_test(every_call_ends_at_the_list),
        lf_scratch_test(typed_lines_go_on_at_the_list_and_a_deletion_needs_a_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
