-- For as many seconds as its argument says: teleports among the demo world's town, far town and
-- dungeon, runs a little, and now and then has the sandbox cut it off.
local places = { "0xA9B40019 84 7 94", "0xC95B0026 96 120 12", "0x00070100 30 -21 0" }
while bot.time() < tonumber(...) do
    bot.command("@teleloc " .. places[math.random(#places)])
    assert(bot.wait_for("teleported", 10))
    bot.face(math.random(360))
    bot.run(1)
    bot.wait(5 + 20 * math.random())
    if math.random() < 0.1 then
        bot.command("@disconnect")
        bot.wait()
    end
end
bot.wait(1) -- A script that began past the end would leave while the town still loads.
