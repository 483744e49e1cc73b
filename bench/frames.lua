-- The paths of the frames suite, which the chase camera follows.
--   walk PLACE...            runs to each place, and looks all round there
--   teleport COUNT PLACE...  goes by turns to one of the places, and to fresh land west of the town
local function walk(...)
    for _, place in ipairs({ ... }) do
        assert(bot.walk_to(place, 0.5))
        for _ = 1, 3 do
            bot.face(bot.position().heading + 120)
        end
    end
end

local function go(command)
    bot.command(command)
    assert(bot.wait_for("teleported", 30))
    bot.wait(0.25)
end

local function teleport(count, ...)
    local places = { ... }
    for i = 1, count // 2 do
        go(("@tele %dN, %dE"):format(34 + i * 7 % 16, 26 + i % 7))
        go("@teleloc " .. places[i % #places + 1])
    end
end

if ... == "walk" then
    walk(select(2, ...))
else
    teleport(tonumber(arg[2]), select(3, ...))
end
