-- The paths of the frames suite.
--   walk PLACE...            runs to each place, and looks all round there
--   teleport COUNT PLACE...  goes by turns to one of the places, and to fresh land west of the town
--   fight SECONDS            fights a crowd, on whom the server plays effects all the while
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

-- Buffs, new levels, blows and a fizzle.
local EFFECTS = { 0x06, 0x8A, 0x5B, 0x0A, 0x37, 0x1F, 0x8A, 0x67, 0x10, 0x51, 0x8A }
local EFFECTS_A_SECOND = 19

local function fight_back()
    bot.cast("Strength Self I")
    bot.cast("Armor Self I")
    while true do
        bot.attack("Gnawer", { power = 0 })
        bot.command("@monster 1")
        bot.wait(0.1)
    end
end

local function fight(seconds)
    local fighting = false
    bot.on("attacked", function()
        if not fighting then
            fighting = true
            fight_back()
        end
    end)
    bot.command("@monster 15")
    bot.command("@spawn 6")
    local began, turn = bot.time(), 0
    while bot.time() < began + seconds do
        bot.wait(0.1)
        bot.command("@heal")
        local foes = bot.foes()
        while #foes > 0 and turn < (bot.time() - began) * EFFECTS_A_SECOND do
            turn = turn + 1
            local foe = foes[turn % math.min(#foes, 30) + 1]
            bot.command(("@effect %d %d"):format(EFFECTS[turn % #EFFECTS + 1], foe.id))
        end
    end
    assert(fighting)
end

if ... == "fight" then
    fight(tonumber(arg[2]))
elseif ... == "walk" then
    walk(select(2, ...))
else
    teleport(tonumber(arg[2]), select(3, ...))
end
