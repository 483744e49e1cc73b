#include "troupe.h"

// A turn ends with a tell, which comes after whatever the server has sent meanwhile.
static const char prelude[] =
    "local clients, turns, ended = tonumber(arg[1]), 0, {}\n"
    "bot.on('tell', function(tell) ended[tell.text] = true end)\n"
    "for n = 1, clients do\n"
    "  while n ~= bot.client and not bot.find('Wanderer' .. n) do bot.wait(0.5) end\n"
    "end\n"
    "function turn(client, act)\n"
    "  turns = turns + 1\n"
    "  if client == bot.client then\n"
    "    act()\n"
    "    bot.tell(bot.player().name, 'own ' .. turns)\n"
    "    while not ended['own ' .. turns] do bot.wait(0.1) end\n"
    "    for n = 1, clients do bot.tell((bot.player().name:gsub('%d+', n)), tostring(turns)) end\n"
    "  end\n"
    "  while not ended[tostring(turns)] do bot.wait(0.1) end\n"
    "end\n"
    "function on_chat(handle) bot.on('chat', function(line)\n"
    "  if not line.text:find('^You tell') then handle(line) end end) end\n"
    "while bot.client > 1 and not ended['1'] do\n"
    "  bot.tell('Wanderer1', 'here ' .. bot.client) bot.wait(1)\n"
    "end\n"
    "turn(1, function()\n"
    "  for n = 2, clients do while not ended['here ' .. n] do bot.wait(0.1) end end\n"
    "end)\n"
    "function meet() for n = 1, clients do turn(n, function() end) end end\n"
    "meet()\n";

void lf_assert_troupe_prints(void *folder, int clients, const char *script, const char *output)
{
    static const char *const links[][2] = {{"0", "0"}, {"0.1", "80"}};
    char *whole = lf_format("%s%s\nturn(1, function() end)", prelude, script);
    char *count = lf_format("%d", clients);
    const char *path = lf_scratch_text(folder, "bot.lua", whole);
    for (size_t i = 0; i < LF_COUNT(links); i++) {
        lf_process_t run =
            LF_RUN("--sim", "3", "--loss", links[i][0], "--latency", links[i][1], "--clients",
                   count, "--seconds", "600", "--script", path, "--", count);
        assert_exit_code(&run, 0);
        assert_string_equal(run.out, output);
        lf_process_free(&run);
    }
    free(count);
    free(whole);
}
