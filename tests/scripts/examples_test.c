// Each example bot runs as the first client, and the second plays its customer.
#include "support/runs.h"

#define TELLS "bot.on('tell', function(tell) print(tell.text) end)\n"

static void assert_serves(void *folder, const char *example, const char *setup,
                          const char *customer, const char *output)
{
    char *script = lf_format("if bot.client == 1 then %s return dofile('%s/examples/%s') end\n"
                             "assert(bot.walk_to('0xA9B40019 84 2 94')) bot.wait(2)\n%s",
                             setup, LF_PROJECT, example, customer);
    lf_process_t run =
        LF_RUN("--sim", "3", "--loss", "0.05", "--latency", "100", "--clients", "2", "--seconds",
               "150", "--script", lf_scratch_text(folder, "test.lua", script));
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
    free(script);
}

static void the_buff_bot_serves_in_turn_and_casts_again_after_a_fizzle(void **folder)
{
    assert_serves(*folder, "buff_bot.lua", "bot.command('@fizzle')",
                  TELLS "bot.tell('Wanderer1', 'hello') bot.tell('Wanderer1', 'Buff me')\n"
                        "bot.tell('Wanderer1', 'buff') bot.wait_for('tell') bot.wait_for('tell')\n"
                        "print(#bot.enchantments(), bot.vitals().max_health)\n"
                        "bot.command('@teleloc 0xA9B40019 84 60 94') bot.wait(2)\n"
                        "bot.tell('Wanderer1', 'buff') bot.wait_for('tell') bot.wait_for('tell')\n",
                  "client 1: ticket 1 begins: Wanderer2, buff\n"
                  "client 2: You are number 1 in the line.\n"
                  "client 1: ticket 1 ends: You are buffed.\nclient 2: You are buffed.\n"
                  "client 2: 3\t40\nclient 1: ticket 2 begins: Wanderer2, buff\n"
                  "client 2: Come closer.\n"
                  "client 1: ticket 2 ends: Sorry: the target is out of range\n"
                  "client 2: Sorry: the target is out of range\n");
}

static void the_portal_bot_opens_one_portal_that_takes_its_customer_and_fades(void **folder)
{
    assert_serves(*folder, "portal_bot.lua", "",
                  TELLS "bot.say('no portal for me') bot.say('Portal!') bot.wait_for('tell')\n"
                        "bot.tell('Wanderer1', 'portal') bot.wait_for('tell')\n"
                        "repeat local gone = bot.wait_for('object_removed')\n"
                        "until gone.name == 'Gateway'\n"
                        "bot.say('portal') bot.wait_for('tell') assert(bot.use('Gateway'))\n"
                        "print(('%04X'):format(bot.wait_for('teleported', 5).cell >> 16))\n",
                  "client 2: Your portal is open.\nclient 2: A portal is open.\n"
                  "client 2: Your portal is open.\nclient 2: C95B\n");
}

static void the_follower_comes_along_through_a_portal_and_stays_when_told(void **folder)
{
    assert_serves(
        *folder, "follower.lua", "arg = {'wanderer2'}",
        TELLS "local function near() -- It may take seconds to resend that the leader stopped.\n"
              "  for _ = 1, 5 do\n"
              "    if bot.distance(bot.find('Wanderer1')) < 4 then return true end bot.wait(1)\n"
              "  end\n"
              "  return false\n"
              "end\n"
              "bot.tell('Wanderer1', 'Follow me') bot.wait_for('tell')\n"
              "assert(bot.go_to(bot.find('Portal to Farfield'), 3)) bot.wait(3)\n"
              "print(near()) assert(bot.use('Portal to Farfield')) bot.wait(15)\n"
              "while not bot.find('Wanderer1') do bot.wait_for('object_added') end\n"
              "bot.run(2) bot.wait(4) print(near())\n"
              "bot.tell('Wanderer1', 'stay') bot.wait_for('tell')\n"
              "bot.run(2) bot.wait(4) print(near())\n",
        "client 2: Lead on.\nclient 2: true\nclient 2: Wait for me.\nclient 2: true\n"
        "client 2: I will wait here.\nclient 2: false\n");
}

static void the_follower_takes_no_portal_that_its_leader_has_not(void **folder)
{
    assert_serves(*folder, "follower.lua",
                  "arg = {'Wanderer2'} bot.on('teleported', function() print('taken') end)",
                  TELLS "bot.tell('Wanderer1', 'follow') bot.wait_for('tell')\n"
                        "assert(bot.go_to('Portal to Farfield', 3)) bot.wait(5)\n",
                  "client 2: Lead on.\n");
}

static void the_patrol_goes_its_round_and_greets_a_player_once(void **folder)
{
    assert_serves(*folder, "patrol.lua", "bot.wait_for('tell')",
                  TELLS "local guard = bot.find('Wanderer1') bot.tell(guard, 'hello')\n"
                        "for _, post in ipairs{'84 60', '60 26', '84 7', '84 60'} do\n"
                        "  repeat bot.wait(1)\n"
                        "  until bot.distance(guard, '0xA9B40019 ' .. post .. ' 94') < 2\n"
                        "end\n"
                        "print('round')\n",
                  "client 2: All is well.\nclient 2: round\n");
}

// The second client plays `second`, and the third `third`.
static void assert_serves_two(void *folder, const char *example, const char *setup,
                              const char *second, const char *third, const char *output)
{
    char *script = lf_format("if bot.client == 1 then %s return dofile('%s/examples/%s') end\n"
                             "bot.wait(2)\n" TELLS "if bot.client == 2 then %s else %s end\n"
                             "bot.wait()",
                             setup, LF_PROJECT, example, second, third);
    lf_process_t run = LF_RUN("--sim", "3", "--clients", "3", "--seconds", "60", "--script",
                              lf_scratch_text(folder, "test.lua", script));
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
    free(script);
}

static void the_follower_obeys_no_stranger_and_needs_an_owner(void **folder)
{
    assert_serves_two(*folder, "follower.lua", "arg = {'Wanderer2'}",
                      "bot.tell('Wanderer1', 'follow') bot.wait(3)\n"
                      "bot.go_to('0xA9B40019 84 -20 94') bot.wait(4)\n"
                      "print(bot.distance('Wanderer1') < 4)",
                      "bot.wait(1) bot.tell('Wanderer1', 'follow') bot.tell('Wanderer1', 'stay')",
                      "client 2: Lead on.\nclient 2: true\n");
    lf_process_t run = LF_RUN("--sim", "1", "--script", (LF_PROJECT "/examples/follower.lua"));
    assert_exit_code(&run, 1);
    assert_contains(run.err, "name the characters that it obeys");
    lf_process_free(&run);
}

static void a_customer_who_keeps_asking_holds_up_no_other(void **folder)
{
    assert_serves_two(*folder, "buff_bot.lua", "print = function() end",
                      "for _ = 1, 50 do bot.tell('Wanderer1', 'buff') end",
                      "bot.wait(1) bot.tell('Wanderer1', 'buff')",
                      "client 2: You are number 1 in the line.\n"
                      "client 3: You are number 2 in the line.\n"
                      "client 2: You are buffed.\nclient 3: You are buffed.\n");
}

static void the_portal_bot_answers_in_turn_once_the_portal_is_there(void **folder)
{
    assert_serves_two(*folder, "portal_bot.lua", "bot.command('@fizzle')",
                      "bot.say('portal') bot.say('portal')",
                      "bot.wait(0.5) bot.say('portal')\n"
                      "bot.wait_for('tell') bot.wait(1) assert(bot.find('Gateway'))",
                      "client 2: Your portal is open.\nclient 3: A portal is open.\n");
}

static void the_mule_keeps_an_item_for_its_owner_and_deals_with_no_stranger(void **folder)
{
    assert_serves_two(
        *folder, "mule.lua", "arg = {'Wanderer2'}",
        "bot.wait(6) bot.command('@ci 258 9') bot.wait(1) assert(bot.trade('Wanderer1'))\n"
        "assert(bot.offer('Apple') and bot.accept_trade()) bot.wait(3)\n"
        "bot.on('trade', function(t) if t.partner_accepted and t.what == 'accepted' and\n"
        "  not t.accepted then print(t.theirs[1].count, bot.accept_trade()) end end)\n"
        "for _, order in ipairs{'return 4 apple', 'Return Ring', 'list'} do\n"
        "  bot.tell('Wanderer1', order) end",
        "bot.tell('Wanderer1', 'return Pyreal') bot.tell('Wanderer1', 'list')\n"
        "bot.trade('Wanderer1') bot.wait(2) print(bot.offers())",
        "client 3: nil\nclient 2: I will keep it.\nclient 2: 4\ttrue\n"
        "client 2: It is yours again.\nclient 2: Sorry: you do not have that item\n"
        "client 2: 1 Training Wand, 100 Pyreal, 5 Apple\n");
}

static void the_vendor_run_sells_restocks_and_returns_for_its_owner_alone(void **folder)
{
    assert_serves_two(
        *folder, "vendor_run.lua",
        "arg = {'Outfitter', '30 Arrow, 2 Bread', 'Wanderer2'}\n"
        "for _, what in ipairs{'297', '297', '300 10'} do bot.command('@ci ' .. what) end",
        "local home = bot.find('Wanderer1').position\n"
        "bot.tell('Wanderer1', 'sell ring, Apple') bot.tell('Wanderer1', 'restock') bot.wait(40)\n"
        "print(bot.distance('Wanderer1', home) < 1)",
        "bot.tell('Wanderer1', 'sell Training Wand')",
        "client 2: apple: I have none\nclient 2: I am back, with 120 Pyreals.\n"
        "client 2: I am back, with 120 Pyreals.\nclient 2: true\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_buff_bot_serves_in_turn_and_casts_again_after_a_fizzle),
        lf_scratch_test(the_portal_bot_opens_one_portal_that_takes_its_customer_and_fades),
        lf_scratch_test(the_follower_comes_along_through_a_portal_and_stays_when_told),
        lf_scratch_test(the_follower_takes_no_portal_that_its_leader_has_not),
        lf_scratch_test(the_patrol_goes_its_round_and_greets_a_player_once),
        lf_scratch_test(the_follower_obeys_no_stranger_and_needs_an_owner),
        lf_scratch_test(a_customer_who_keeps_asking_holds_up_no_other),
        lf_scratch_test(the_portal_bot_answers_in_turn_once_the_portal_is_there),
        lf_scratch_test(the_mule_keeps_an_item_for_its_owner_and_deals_with_no_stranger),
        lf_scratch_test(the_vendor_run_sells_restocks_and_returns_for_its_owner_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
