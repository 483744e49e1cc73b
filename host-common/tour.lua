-- The built-in tour. In the demo world each argument names a place, as NAME=LOC.
local places = {}
for _, argument in ipairs(arg) do
    local name, loc = argument:match("^(.-)=(.*)$")
    places[name] = loc
end

local PATIENCE = 30 -- seconds to wait for the server

local function tell(text, ...)
    print(("%4.1f s  " .. text):format(bot.time(), ...))
end

local function cell()
    return bot.position().cell
end

local function walk(...)
    for _, name in ipairs({ ... }) do
        local arrived, why = bot.walk_to(places[name], 0.5)
        assert(arrived, ("cannot reach %s: %s"):format(name, why))
    end
end

local function await(event)
    assert(bot.wait_for(event, PATIENCE), ("the server never said '%s'"):format(event))
end

local function teleport(loc)
    bot.command("@teleloc " .. loc)
    await("teleported")
end

-- An object may come a moment after the player, as its shape loads.
local function object_at(name)
    repeat
        for _, object in ipairs(bot.objects()) do
            if bot.distance(object, places[name]) < 0.5 then
                return object
            end
        end
    until not bot.wait_for("object_added", PATIENCE)
    error("nothing stands at " .. name)
end

local function show_any_world()
    local from = bot.position()
    bot.run(2)
    tell("Ran %.1f m, to %s.", bot.distance(from), bot.loc())
    assert(bot.jump(0.5))
    bot.walk_to(from)
    tell("Jumped and ran back. The whole tour needs the demo world; try --script.")
end

local function show_demo_world()
    if bot.distance(places.start) > 1 then
        teleport(places.start)
    end
    tell("Standing in town, in cell 0x%08X.", cell())

    walk("cooper_street")
    tell("Ran over a landblock border, to cell 0x%08X, among %d objects.", cell(), #bot.objects())
    assert(bot.use(object_at("cooper_door")))
    walk("cooper_cellar_head", "cooper_cellar_foot")
    tell("Opened the cooper's door, and went down to the cellar, cell 0x%08X.", cell())

    bot.command("@force " .. places.far_meadow)
    await("forced")
    tell("Was corrected by the server to the far town, cell 0x%08X, and acknowledged it.", cell())
    teleport(places.undercroft_steps)
    tell("Teleported back to town.")

    assert(bot.use(object_at("undercroft_portal")))
    await("teleported")
    walk("dungeon_guardroom", "dungeon_stairs_foot")
    tell("Took a portal to the dungeon, and ran down its stairs to cell 0x%08X.", cell())

    teleport(places.far_town)
    tell("Teleported to the far town, cell 0x%08X.", cell())
    teleport(places.start)
    walk("market")
    tell("Teleported home, and ran up to the market. That is the tour.")
end

if places.start then
    show_demo_world()
else
    show_any_world()
end
