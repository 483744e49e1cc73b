-- Teleports every five to fifteen seconds, in turn to each place that is given as an argument and
-- back to its start. With none, it goes five landblocks east. ACE allows this only to its staff.
local HOLTBURG = "0xA9B40019 [84 7.1 94]"
local home = bot.position()
local places = {}
for i, place in ipairs({ ... }) do
    places[i] = bot.loc(place) -- Here, so that a mistake shows at once.
end
if #places == 0 and home.cell & 0xFFFF >= 0x100 then
    places[1] = HOLTBURG -- There may be no land near a dungeon, such as a new character's.
elseif #places == 0 then
    places[1] = bot.loc({ cell = home.cell & 0xFFFF0000 | 1, x = 96 + 5 * 192, y = 96, z = home.z })
end
places[#places + 1] = bot.loc(home)
while true do
    for _, place in ipairs(places) do
        bot.wait(5 + 10 * math.random())
        bot.command("@teleloc " .. place)
    end
end
