// bot.store, timers and JSON, as a script sees them.
#include "support/runs.h"

static void a_store_gives_copies_and_lists_and_deletes(void **folder)
{
    lf_assert_prints(*folder,
                     "local store, t = bot.store, {1}\n"
                     "print(store.get('a'), store.set('a', t), store.set('ab', false))\n"
                     "t[1] = 2 store.set('A', 1) store.shared.set('ac', 1)\n"
                     "print(store.get('a')[1], store.get('ab'), store.shared.get('a'))\n"
                     "print(table.concat(store.keys(), ' '), table.concat(store.keys('a'), ' '))\n"
                     "store.set('a', nil) print(store.get('a'), #store.keys(), #store.keys('%'))\n"
                     "print(coroutine.wrap(function() return store.get('A') end)())\n"
                     "KEEP = setmetatable({}, {__gc = function() print(store.set('z', 1)) end})\n",
                     "nil\ttrue\ttrue\n1\tfalse\tnil\nA a ab\ta ab\nnil\t2\t0\n1\ntrue\n");
}

static void a_bad_value_is_refused_and_the_earlier_stays(void **folder)
{
    lf_process_t run = lf_simulate(
        *folder, "local store, loop = bot.store, {} loop[1] = loop store.set('k', 1)\n"
                 "local function refused(words, ...)\n"
                 "  local ok, why = pcall(...) assert(not ok and why:find(words), why)\n"
                 "end\n"
                 "refused('nested', store.set, 'k', loop)\n"
                 "refused('function', store.set, 'k', {print})\n"
                 "refused('value expected', store.set, 'k')\n"
                 "refused('empty', store.get, '')\n"
                 "refused('255 bytes', store.get, ('k'):rep(256))\n"
                 "refused('returned nothing', store.update, 'k', function() end)\n"
                 "refused('oops', store.update, 'k', function() error('oops') end)\n"
                 "local deep = 1 for _ = 1, 32 do deep = {deep} end\n"
                 "assert(store.set('deep', deep) and store.get('deep'))\n"
                 "print(store.set('k', ('x'):rep(1 << 20))) print(store.get('k'))\n");
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "false\ta stored value can have at most 1048576 bytes\n1\n");
    assert_contains(run.err, "'k' was not stored");
    lf_process_free(&run);
}

static void characters_have_their_own_and_updates_lose_nothing(void **folder)
{
    const char *script =
        lf_scratch_text(*folder, "bot.lua",
                        "bot.store.set('mine', bot.client) bot.wait(10 - bot.time())\n"
                        "local function add() bot.store.shared.update('n', function(n) return (n "
                        "or 0) + 1 end) end\n"
                        "for _ = 1, 10 do bot.after(0, add) end\n"
                        "bot.wait(1) assert(bot.store.get('mine') == bot.client)\n"
                        "assert(bot.store.shared.get('n') == 30)\n");
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "3", "--script", script);
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

static void it_follows_the_character_through_an_outage_but_not_to_the_list(void **folder)
{
    const char *script =
        lf_scratch_text(*folder, "bot.lua",
                        "bot.store.set('k', 1) bot.wait_for('disconnected')\n"
                        "assert(bot.store.update('k', function(k) return k + 1 end))\n"
                        "bot.wait_for('entered') print(bot.store.get('k'))\n"
                        "assert(bot.log_off()) print(bot.store.set('k', 3))\n"
                        "print(bot.store.shared.set('k', 3))\n");
    lf_process_t run =
        LF_RUN("--sim", "1", "--outage", "70", "--outage-at", "5", "--script", script);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "2\nfalse\tno character is in the world\ntrue\n");
    lf_process_free(&run);
}

static void timers_keep_their_beat_and_can_be_cancelled(void **folder)
{
    lf_assert_prints(
        *folder,
        "local start, count = bot.time(), 0\n"
        "local function note(what) print(('%s %.1f'):format(what, bot.time() - start)) end\n"
        "bot.after(1.5, function() note('once') end)\n"
        "bot.after(1, error):cancel() bot.after(math.huge, error) bot.after(99, error)\n"
        "bot.every(1, function(timer)\n"
        "  count = count + 1 note('beat') bot.wait(count == 2 and 2.5 or 0.2)\n"
        "  if count == 3 then timer:cancel() end\n"
        "end)\n"
        "for _ = 1, 20000 do bot.after(1, error):cancel() end\n"
        "collectgarbage() bot.wait(10)\n"
        "print(pcall(function() for _ = 1, 10000 do bot.after(99, error) end end) == false)\n",
        "beat 1.0\nonce 1.5\nbeat 2.0\nbeat 5.0\ntrue\n");
    const char *script = lf_scratch_text(*folder, "bot.lua",
                                         "bot.every(1, function()\nerror('oops') end) bot.wait()");
    lf_assert_one_error(LF_RUN("--sim", "1", "--quiet", "--script", script), ":2: oops");
}

static void json_goes_there_and_back(void **folder)
{
    lf_assert_prints(
        *folder,
        "local json = bot.json\n"
        "print(json.encode{b = {1, 0.1, 2.0, {}}, a = '\\u{e9}\"\\n', c = {[7] = 1 / 0}})\n"
        "assert(json.decode(json.encode(0.1 + 0.2)) == 0.1 + 0.2)\n"
        "local t = json.decode('\\u{FEFF} {\"a\": [1, null, 2.5],\\r\\n\"1\": false}')\n"
        "print(t.a[1], t.a[2], t.a[3], t['1'], json.encode(nil))\n"
        "print(json.decode('{') == nil, json.decode(('['):rep(33) .. (']'):rep(33)))\n"
        "print(json.decode(('['):rep(1e6)) == nil, json.decode((' '):rep(2e6)))\n"
        "local long, many = ('x'):rep(1e6), {} for i = 1, 1e4 do many[i] = long end\n"
        "print((pcall(json.encode, many)), (pcall(json.encode, {{a = {[10] = 1, ['10'] = 2}}})))\n",
        "{\"a\":\"\xC3\xA9\\\"\\n\",\"b\":[1,0.1,2.0,[]],\"c\":{\"7\":null}}\n"
        "1\tnil\t2.5\tfalse\tnull\ntrue\tnil\tnested over 32 deep\n"
        "true\tnil\tover 1048576 bytes\nfalse\tfalse\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_store_gives_copies_and_lists_and_deletes),
        lf_scratch_test(a_bad_value_is_refused_and_the_earlier_stays),
        lf_scratch_test(characters_have_their_own_and_updates_lose_nothing),
        lf_scratch_test(it_follows_the_character_through_an_outage_but_not_to_the_list),
        lf_scratch_test(timers_keep_their_beat_and_can_be_cancelled),
        lf_scratch_test(json_goes_there_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
