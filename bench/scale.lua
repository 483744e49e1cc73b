-- Has the sandbox make as many doors as its argument says, round the player, and runs among them.
local wanted, home = tonumber(...), bot.position()
local seen = 0
bot.on("object_added", function() seen = seen + 1 end)
for i = 0, wanted - 1 do
    local x, y = home.x - 75 + 1.5 * (i % 100), home.y + 3 + 0.7 * (i // 100)
    bot.command("@door " .. bot.loc({ cell = home.cell, x = x, y = y, z = home.z }))
    if i % 100 == 99 then
        bot.wait(0.1)
    end
end
bot.run(2)
assert(seen >= wanted, ("only %d doors came"):format(seen))
