// Trade, by scripts against the sandbox. Where one player cheats, it is the second.
#include "troupe.h"

#define HELPERS                                                                                    \
    "local other = 'Wanderer' .. 3 - bot.client\n"                                                 \
    "local function words(items) local all = {}\n"                                                 \
    "  for i, item in ipairs(items) do all[i] = item.count .. ' ' .. item.name end\n"              \
    "  table.sort(all) return table.concat(all, ', ') end\n"                                       \
    "local function issue(class, n) bot.wait(0.1)\n"                                               \
    "  bot.command(('@ci %d %d'):format(class, n or 1)) return bot.wait_for('item_added') end\n"   \
    "local function await(holds) while not holds(bot.offers()) do bot.wait(0.05) end end\n"        \
    "local function once_accepted(act) local is_done\n"                                            \
    "  bot.on('trade', function(t)\n"                                                              \
    "    if t.what == 'accepted' and not is_done then is_done = true act() end end) end\n"         \
    "local function rest() bot.wait(3) meet() end\n"

#define OPEN                                                                                       \
    HELPERS "turn(2, function() issue(351) issue(297) assert(bot.trade(other)) end) rest()\n"

static void an_item_is_traded_for_coins_whoever_opens_the_trade(void **folder)
{
    for (int opener = 1; opener <= 2; opener++) {
        char *script = lf_format(
            "local opener = %d\n%s", opener,
            HELPERS
            "local told = {} bot.on('trade', function(t) told[#told + 1] = t.what\n"
            "  if t.what == 'completed' then told[#told + 1] = t.text end end)\n"
            "turn(opener, function() assert(bot.trade(other)) end) rest()\n"
            "turn(2, function() issue(351) print(bot.offers().name, bot.offer('Long Sword'))\n"
            "  once_accepted(function() assert(bot.accept_trade()) end) end) rest()\n"
            "turn(1, function() local sword = bot.offers().theirs[1]\n"
            "  print(bot.offers().name, bot.appraise(sword).value, bot.offer('Pyreal', 60))\n"
            "  print(bot.accept_trade(), words(bot.inventory())) end) rest()\n"
            "turn(2, function() print(words(bot.inventory()), #bot.offers().mine)\n"
            "  print(bot.close_trade(), bot.offers()) end) rest()\n"
            "turn(1, function() print(table.concat(told, ' ')) end)\n");
        lf_assert_troupe_prints(
            *folder, 2, script,
            "client 2: Wanderer1\ttrue\n"
            "client 1: Wanderer2\t240\ttrue\n"
            "client 1: true\t1 Long Sword, 1 Training Wand, 40 Pyreal\n"
            "client 2: 1 Training Wand, 100 Pyreal, 60 Pyreal\t0\n"
            "client 2: true\tnil\n"
            "client 1: opened changed changed accepted accepted completed Wanderer2 trades 1 Long "
            "Sword for 60 Pyreal. closed\n");
        free(script);
    }
}

// Another task's look, as a logging handler's, does not count for the one that accepts.
static void a_change_after_the_look_voids_the_acceptance_until_the_next_look(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN "bot.on('trade', function() bot.offers() end) local seen\n"
             "turn(2, function() bot.offer('Long Sword') end) rest()\n"
             "turn(1, function() seen = bot.offers() bot.offer('Pyreal') end)\n"
             "turn(2, function() bot.offer('Ring') end) rest()\n"
             "turn(1, function() print(bot.accept_trade()) print(bot.accept_trade())\n"
             "  bot.offers() print(bot.accept_trade(seen.version)) end)\n"
             "turn(2, function() assert(not bot.offers().partner_accepted)\n"
             "  once_accepted(bot.accept_trade) end)\n"
             "turn(1, function() print(bot.accept_trade(), words(bot.inventory())) end)\n",
        "client 1: false\tthe offer has changed; look at it again\n"
        "client 1: false\tthe offer has changed; look at it again\n"
        "client 1: false\tthe offer has changed; look at it again\n"
        "client 1: true\t1 Long Sword, 1 Ring, 1 Training Wand\n");
}

static void one_who_never_looked_does_not_pay_for_what_was_taken_back(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN "turn(2, function() bot.offer('Long Sword') bot.wait(1) bot.reset_trade() "
             "bot.offer('Ring') end)\n"
             "rest() turn(1, function() bot.offer('Pyreal') print(bot.accept_trade()) end)\n",
        "client 1: false\tthe offer has changed; look at it again\n");
}

// The reset comes at every moment from before the payment to after the acceptance.
static void a_reset_at_any_moment_takes_no_payment(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN
        "local whys = {}\n"
        "bot.on('trade', function(t) if bot.client == 2 and t.what == 'accepted'\n"
        "  and #t.theirs > 0 and #t.mine == 0 and not t.accepted then bot.accept_trade() end end)\n"
        "for step = 0, 24 do\n"
        "  turn(2, function() bot.reset_trade() bot.offer('Long Sword') end)\n"
        "  await(function(t) return #t.mine + #t.theirs == 1 end) meet()\n"
        "  if bot.client == 2 then bot.wait(step * 0.04) assert(bot.reset_trade())\n"
        "  elseif #bot.offers().theirs == 1 then bot.wait(0.3) bot.offer('Pyreal')\n"
        "    whys[select(2, bot.accept_trade()) or 'paid'] = true end\n"
        "  meet()\n"
        "end\n"
        "turn(1, function() for why in pairs(whys) do print(why) end\n"
        "  print(words(bot.inventory())) end)\n",
        "client 1: the offer has changed; look at it again\n"
        "client 1: 1 Training Wand, 100 Pyreal\n");
}

// ACE tells of an added item a tick late, and so after a reset that follows it at once. Dropping
// the item has it described.
static void an_item_that_is_shown_after_the_reset_that_took_it_out_is_not_paid_for(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN "local said bot.on('tell', function(tell)\n"
             "  if tell.text == 'go' then bot.wait(0.005) bot.reset_trade() end\n"
             "  said = tell.text:match('^!(.*)') or said end)\n"
             "local function announce(text) bot.tell(other, '!' .. text) said = text end\n"
             "while said ~= 'shown' do\n"
             "  turn(2, function() bot.reset_trade() bot.tell(bot.player().name, 'go')\n"
             "    bot.wait_for('tell') bot.offer('Long Sword') bot.wait(3)\n"
             "    if bot.drop('Long Sword') then bot.wait(2) bot.pick_up('Long Sword') end\n"
             "    announce(#bot.offers().mine == 0 and 'out' or 'in') end)\n"
             "  turn(1, function()\n"
             "    if said == 'out' and bot.offers().theirs[1] then announce('shown') end end)\n"
             "end\n"
             "turn(2, function() once_accepted(bot.accept_trade) end)\n"
             "turn(1, function() print(words(bot.offers().theirs), bot.offer('Pyreal'))\n"
             "  print(bot.accept_trade()) print(words(bot.inventory())) end)\n",
        "client 1: 1 Long Sword\ttrue\n"
        "client 1: false\tthe server does not have the offer as it was shown\n"
        "client 1: 1 Training Wand, 100 Pyreal\n");
}

static void an_item_added_after_the_acceptance_voids_it_on_both_sides(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN
        "turn(2, function() bot.offer('Long Sword')\n"
        "  once_accepted(function() bot.offer('Ring') end) end) rest()\n"
        "turn(1, function() bot.offer('Pyreal') print(bot.accept_trade())\n"
        "  print(bot.offers().accepted) end) rest()\n"
        "turn(2, function() bot.offers() print(bot.accept_trade()) end) rest()\n"
        "turn(1, function() print(bot.offers().partner_accepted, words(bot.inventory())) end)\n",
        "client 1: false\tthe offer has changed; look at it again\n"
        "client 1: false\n"
        "client 2: false\tthey did not accept in time\n"
        "client 1: false\t1 Training Wand, 100 Pyreal\n");
}

static void an_acceptance_that_was_cleared_in_silence_ends_soon(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN "turn(2, function() issue(33012) once_accepted(function()\n"
             "  bot.offer('Ring of the Rossu Morta') bot.offers() bot.accept_trade() end) end)\n"
             "turn(1, function() bot.offer('Pyreal') local start = bot.time()\n"
             "  print(bot.accept_trade()) print(bot.time() - start < 20) end)\n",
        "client 1: false\tthe offer has changed; look at it again\n"
        "client 1: true\n");
}

static void declining_and_closing_end_an_acceptance(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN "turn(1, function() print(bot.accept_trade()) end)\n"
             "turn(2, function() bot.offer('Ring') once_accepted(bot.decline_trade) end) rest()\n"
             "turn(1, function() bot.offers() print(bot.accept_trade())\n"
             "  print(bot.offers().accepted)\n"
             "  once_accepted(bot.decline_trade) print(bot.accept_trade()) end) rest()\n"
             "turn(2, function() once_accepted(bot.close_trade) end)\n"
             "turn(1, function() print(bot.accept_trade()) print(bot.offer('Pyreal')) end)\n",
        "client 1: false\tnothing is offered\n"
        "client 1: false\tthey have declined\n"
        "client 1: false\n"
        "client 1: false\tyou have withdrawn your acceptance\n"
        "client 1: false\tthe trade was closed\n"
        "client 1: false\tno trade is open\n");
}

static void a_stop_withdraws_an_acceptance_and_keeps_back_one_that_is_not_sent(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN
        "turn(1, function() bot.offer('Pyreal') bot.offers() once_accepted(bot.stop)\n"
        "  local start = bot.time() print(bot.accept_trade()) assert(bot.time() < start + 30)\n"
        "  end) rest()\n"
        "turn(2, function() print(bot.offers().partner_accepted) end)\n"
        "turn(1, function() local has_stopped\n"
        "  bot.on('tell', function() if not has_stopped then has_stopped = true\n"
        "    bot.stop() end end)\n"
        "  bot.tell('Wanderer1', 'stop') print(bot.accept_trade()) end) rest()\n"
        "turn(2, function() print(bot.offers().partner_accepted) end)\n",
        "client 1: false\tyou have withdrawn your acceptance\n"
        "client 2: false\n"
        "client 1: false\tyou have withdrawn your acceptance\n"
        "client 2: false\n");
}

static void nothing_is_offered_to_one_who_has_taken_the_partners_place(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 3,
        HELPERS "turn(1, function() assert(bot.trade('Wanderer2')) end) rest()\n"
                "turn(3, function() print(bot.trade('Wanderer1')) end)\n"
                "turn(2, bot.close_trade) turn(3, function() assert(bot.trade('Wanderer1')) end)\n"
                "rest() turn(1, function() print(bot.offer('Pyreal')) print(bot.accept_trade())\n"
                "  print(bot.offers().name, bot.offer('Pyreal')) end)\n",
        "client 3: false\tone of you is in a trade already\n"
        "client 1: false\tthe trade is with someone else now; look at the offers\n"
        "client 1: false\tthe trade is with someone else now; look at the offers\n"
        "client 1: Wanderer3\ttrue\n");
}

static void an_attuned_item_a_filled_pack_and_a_lack_of_room_lose_nothing(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN
        "turn(1, function() issue(33012) issue(136) issue(258) bot.put('Apple', 'Pack')\n"
        "  print(bot.offer('Ring of the Rossu Morta')) print(bot.offer('Pack'))\n"
        "  bot.offer('Pyreal') print(bot.offer('Pyreal')) print(bot.split('Pyreal', 5))\n"
        "  for _ = 1, bot.room() do bot.command('@ci 297') end\n"
        "  while bot.room() > 0 do bot.wait(1) end end)\n"
        "turn(2, function() bot.offer('Long Sword') once_accepted(bot.accept_trade) end)\n"
        "rest() turn(1, function() print(bot.accept_trade())\n"
        "  print(#bot.offers().mine, #bot.offers().theirs, bot.appraise('Pyreal').value) end)\n"
        "rest() turn(2, function() print(#bot.offers().mine, words(bot.inventory())) end)\n",
        "client 1: false\tthe item is attuned to you\n"
        "client 1: false\ta pack must be empty to be traded\n"
        "client 1: false\tthat is offered already\n"
        "client 1: false\tthat item is offered in a trade\n"
        "client 1: false\tYou do not have enough free slots to complete the trade!\n"
        "client 1: 0\t0\t100\n"
        "client 2: 0\t1 Long Sword, 1 Ring, 1 Training Wand, 100 Pyreal\n");
}

static void a_trade_that_closes_during_a_cast_spoils_nothing_and_shows_no_error(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        OPEN "turn(1, function() on_chat(function(line)\n"
             "    if line.kind == 'system' and not line.text:find('^You cast') then "
             "print(line.text) end end)\n"
             "  bot.on('trade', function(t) print(t.text) end) print(bot.cast(2)) end)\n",
        "client 1: The trade is closed, as one of you has left peace mode.\n"
        "client 1: true\n");
}

// The cheat does anything at any time, and often just as the other looks. The other pays a coin for
// each sword that it sees.
static void whatever_the_partner_does_the_verdict_says_whether_the_player_has_paid(void **folder)
{
    const char *script = HELPERS
        "local function count(name) local n = 0 for _, item in ipairs(bot.inventory()) do\n"
        "  n = n + (item.name == name and item.count or 0) end return n end\n"
        "while not bot.find(other) do bot.wait(1) end\n"
        "if bot.client == 2 then\n"
        "  for _ = 1, 40 do bot.command('@ci 351') bot.command('@ci 297') end\n"
        "  local function sword() bot.offer('Long Sword')\n"
        "    if math.random(2) > 1 then bot.wait(math.random() * 0.04) bot.offer('Ring') end end\n"
        "  local function open() bot.trade(other) end\n"
        "  local acts = {sword, sword, open, open, bot.reset_trade, bot.decline_trade,\n"
        "    bot.close_trade, function() bot.offer('Ring') end}\n"
        "  bot.on('trade', function(t) if t.what == 'accepted' and not t.accepted then\n"
        "    bot.accept_trade()\n"
        "  elseif t.what == 'changed' and math.random(2) > 1 then\n"
        "    bot.wait(math.random() * 0.03) acts[math.random(#acts)]() end end)\n"
        "  while true do bot.wait(math.random()) acts[math.random(4)]() end\n"
        "end\n"
        "local verdicts = {}\n"
        "while bot.time() < 40 do\n"
        "  local trade, coins, swords = bot.offers(), count('Pyreal'), count('Long Sword')\n"
        "  if trade and words(trade.theirs):find('Sword') and bot.offer('Pyreal', 1) then\n"
        "    bot.wait(0.01) local done = bot.accept_trade() verdicts[done] = true\n"
        "    if not done then bot.wait(1) bot.reset_trade() end\n"
        "    assert(count('Pyreal') == coins - (done and 1 or 0), 'the verdict is wrong')\n"
        "    assert(not done or count('Long Sword') > swords, 'no sword has come')\n"
        "  else bot.wait_for('trade', 1) end\n"
        "end\n"
        "print(verdicts[true], verdicts[false])\n";
    static const char *const runs[][3] = {
        {"1", "0", "0"}, {"2", "0", "0"}, {"3", "0", "20"}, {"4", "0.1", "40"}};
    for (size_t i = 0; i < LF_COUNT(runs); i++) {
        lf_process_t run = LF_RUN("--sim", runs[i][0], "--loss", runs[i][1], "--latency",
                                  runs[i][2], "--clients", "2", "--seconds", "180", "--script",
                                  lf_scratch_text(*folder, "bot.lua", script));
        assert_exit_code(&run, 0);
        assert_string_equal(run.out, "client 1: true\ttrue\n");
        lf_process_free(&run);
    }
}

static void a_typed_acceptance_is_for_the_offers_that_were_looked_at(void **folder)
{
    const char *cheat = "if bot.client == 1 then bot.wait() end\n"
                        "bot.command('@ci 351') bot.command('@ci 297')\n"
                        "bot.wait_for('trade') bot.offer('Long Sword') bot.wait_for('tell')\n"
                        "bot.reset_trade() bot.offer('Ring') bot.wait(5) bot.offers()\n"
                        "bot.accept_trade()";
    const char *lines =
        "/lua bot.wait(bot.client == 1 and 3 or 60)\n/trade Wanderer2\n/lua bot.wait(1)\n/offers\n"
        "/tell Wanderer2, fine\n/lua bot.wait(1)\n/offer Pyreal, 60\n/accept\n"
        "/offers\n/accept\n/inventory\n/quit\n";
    lf_process_t run = lf_process_run(
        LF_ARGS("sh", "-c", "exec \"$@\" <\"$0\"", lf_scratch_text(*folder, "typed", lines),
                LF_HEADLESS, "run", "--console", "--sim", "1", "--clients", "2", "--seconds", "60",
                "--script", lf_scratch_text(*folder, "cheat.lua", cheat)));
    assert_exit_code(&run, 0);
    assert_contains(run.err, "the offer has changed; look at it again");
    assert_contains(run.out, "Wanderer2 offers 1 Long Sword for nothing.");
    assert_contains(run.out, "Wanderer2 trades 1 Ring for 60 Pyreal.");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(an_item_is_traded_for_coins_whoever_opens_the_trade),
        lf_scratch_test(a_change_after_the_look_voids_the_acceptance_until_the_next_look),
        lf_scratch_test(one_who_never_looked_does_not_pay_for_what_was_taken_back),
        lf_scratch_test(a_reset_at_any_moment_takes_no_payment),
        lf_scratch_test(an_item_that_is_shown_after_the_reset_that_took_it_out_is_not_paid_for),
        lf_scratch_test(an_item_added_after_the_acceptance_voids_it_on_both_sides),
        lf_scratch_test(an_acceptance_that_was_cleared_in_silence_ends_soon),
        lf_scratch_test(declining_and_closing_end_an_acceptance),
        lf_scratch_test(a_stop_withdraws_an_acceptance_and_keeps_back_one_that_is_not_sent),
        lf_scratch_test(nothing_is_offered_to_one_who_has_taken_the_partners_place),
        lf_scratch_test(an_attuned_item_a_filled_pack_and_a_lack_of_room_lose_nothing),
        lf_scratch_test(a_trade_that_closes_during_a_cast_spoils_nothing_and_shows_no_error),
        lf_scratch_test(whatever_the_partner_does_the_verdict_says_whether_the_player_has_paid),
        lf_scratch_test(a_typed_acceptance_is_for_the_offers_that_were_looked_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
