-- What the scenarios share. Client 1 is the hero, who has staff rights and runs the scenario.
-- Client 2 is an ordinary player, the guest, who does what the hero cues.
--
-- The arguments are the stage, as map coordinates of open and level ground, and the two names.
-- play.py reads the lines that this prints.
local stage = { place = arg[1], hero = arg[2], guest = arg[3] }

local PATIENCE = 60 -- seconds to wait for a server, however lossy the link
local QUIET = 2.2 -- seconds in which a client reports its position and a server plays out the rest
local TICK = 0.3 -- seconds, of a busy server
local LIFESPAN = 120 -- seconds, after which a server removes what was created
local RADIUS = 40 -- metres, of the stage
local CUE = "#cue "

-- Events are kept from the start, since one may come before the scenario asks for it.
local heard = {}
for _, event in ipairs({
    "chat", "tell", "teleported", "object_added", "object_removed",
    "item_added", "container_closed",
}) do
    heard[event] = {}
    bot.on(event, function(value) table.insert(heard[event], value) end)
end

local function take(event, matches)
    for index, value in ipairs(heard[event]) do
        if not matches or matches(value) then
            return table.remove(heard[event], index)
        end
    end
end

-- Gives the first such event that has come since the last stop, or waits for one.
function stage.await(event, matches)
    local deadline = bot.time() + PATIENCE
    repeat
        local value = take(event, matches)
        if value then
            return value
        end
        bot.wait(0.1)
    until bot.time() > deadline
    error(("no such '%s' event came"):format(event), 2)
end

function stage.await_text(event, pattern)
    return stage.await(event, function(line) return line.text:find(pattern) end)
end

function stage.await_object(event, name)
    return stage.await(event, function(object)
        return object.name == name and bot.distance(object.position, stage.centre) < RADIUS
    end)
end

function stage.await_true(what, condition)
    local deadline = bot.time() + PATIENCE
    while not condition() do
        assert(bot.time() < deadline, "waited in vain for " .. what)
        bot.wait(0.05)
    end
end

local function settle()
    bot.wait(QUIET)
    -- The last position may have to be sent again, and a server takes it only on its next tick.
    bot.tell(stage.hero, CUE .. "echo")
    stage.await_text("tell", CUE .. "echo")
    bot.wait(TICK)
end

local function check_position()
    settle()
    bot.command("@myloc")
    local server = stage.await_text("chat", "^Location: ").text:match("0x.*")
    local cell = tonumber(server:match("^0x%x+"))
    assert(cell == bot.position().cell and bot.distance(server) < 0.02,
        ("the server has the player at %s, and the client at %s"):format(server, bot.loc()))
    for event in pairs(heard) do
        heard[event] = {}
    end
end

-- Ends a part of the scenario. The server must have the hero where the client has it.
function stage.stop(name)
    check_position()
    print("stop " .. name)
end

-- The same for a part in which staff commands set things up. Its messages are not compared.
function stage.ready()
    check_position()
    print("ready")
end

-- Also compares whether a server echoes positions and keys. That suits a scenario in which the
-- players move in every part.
function stage.compare_echoes()
    print("echoes")
end

-- Messages about other objects than these and the two players are not compared.
function stage.watch(object)
    print(("watch 0x%08X %s"):format(object.id, object.name))
    return object
end

-- A place on the ground, so many metres from the stage's centre.
function stage.at(east, north)
    local centre = stage.centre
    return { cell = centre.cell, x = centre.x + east, y = centre.y + north }
end

-- A server that has to wait for a turn may order a second one, or may not.
function stage.face(object)
    local here, there = bot.position(), object.position
    local east = there.x - here.x + 192 * ((there.cell >> 24) - (here.cell >> 24))
    local north = there.y - here.y + 192 * ((there.cell >> 16 & 255) - (here.cell >> 16 & 255))
    assert(bot.face(math.deg(math.atan(east, north)) % 360))
end

function stage.refused(expected, done, why)
    assert(not done and why:find(expected, 1, true),
        ("expected '%s', but got: %s"):format(expected, done and "success" or why))
end

function stage.carried(name)
    for _, item in ipairs(bot.inventory()) do
        if item.name == name then
            return item
        end
    end
end

-- Creates an object of one of the retail game's classes, two metres ahead.
function stage.create(class, name)
    settle()
    bot.command(("@createliveops %d 1 %d"):format(class, LIFESPAN))
    return stage.watch(stage.await_object("object_added", name))
end

-- Creates one in the hero's pack.
function stage.issue(class, name, count)
    bot.command(("@ci %d %d"):format(class, count or 1))
    local added = stage.await("item_added", function(item) return item.name == name end)
    for _, item in ipairs(bot.inventory()) do
        if item.id == added.id then
            return stage.watch(item)
        end
    end
end

-- The hero then knows these spells, and neither fizzles nor burns components.
function stage.learn(...)
    bot.command("@god")
    bot.command("@requirecomps off")
    for _, spell in ipairs({ ... }) do
        bot.command("@addspell " .. spell)
    end
end

local function is_clear()
    for _, object in ipairs(bot.objects()) do
        local is_harmless = object.kind == "creature" or object.kind == "corpse"
        if not is_harmless and bot.distance(object) < RADIUS then
            return false
        end
    end
    return true
end

-- Takes the hero to the stage, and waits until what an earlier scenario left there has gone.
function stage.enter()
    bot.command("@tele " .. stage.place)
    stage.await("teleported")
    bot.wait(QUIET)
    stage.centre = bot.position()
    local deadline = bot.time() + LIFESPAN + PATIENCE
    while not is_clear() do
        assert(bot.time() < deadline, "something stands on the stage; choose another with --at")
        bot.wait(1)
    end
    heard.object_added, heard.object_removed = {}, {}
    assert(bot.face(0))
end

-- Has the guest play one of its parts.
function stage.cue(part)
    bot.tell(stage.guest, CUE .. part)
end

function stage.guest_plays(part)
    stage.cue(part)
    stage.await_text("tell", CUE .. "done")
end

-- Brings the guest to where the hero stands, and gives it as an object.
function stage.fetch_guest()
    stage.await_text("tell", CUE .. "here")
    bot.command("@teletome " .. stage.guest)
    stage.guest_plays("arrive")
    return bot.find(stage.guest) or stage.await_object("object_added", stage.guest)
end

local function attend(parts)
    -- The hero may not have logged in yet.
    repeat
        bot.tell(stage.hero, CUE .. "here")
        bot.wait(1)
    until take("teleported")
    stage.centre = bot.position()
    while true do
        local cue = take("tell", function(tell) return tell.text:find(CUE) end)
        local part = cue and cue.text:sub(#CUE + 1)
        if part == "leave" then
            return
        elseif part then
            if part ~= "arrive" then
                parts[part]()
            end
            bot.tell(stage.hero, CUE .. "done")
        end
        bot.wait(0.1)
    end
end

-- Runs `hero`, and for a scenario that has a guest its `parts`.
function stage.play(hero, parts)
    if bot.client == 2 then
        return attend(parts)
    end
    hero()
    if parts and bot.find(stage.guest) then
        stage.cue("leave")
        bot.wait(QUIET)
    end
    print("end")
end

return stage
