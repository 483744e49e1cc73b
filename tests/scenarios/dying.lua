-- Being beaten to death while buffed and attacking; vitae; the corpse.
local stage = require("stage")

local DRUDGE, STRENGTH_SELF, VITAE = 7, 2, 666

local died
bot.on("died", function(death) died = death end)

local function drudges()
    local near = {}
    for _, foe in ipairs(bot.foes()) do
        if foe.name == "Drudge Skulker" and bot.distance(foe, stage.centre) < 30 then
            table.insert(near, foe)
        end
    end
    return near
end

local function await_blow()
    local blow
    repeat
        blow = assert(bot.wait_for("attacked", 60), "no blow came")
    until not blow.evaded
    return blow
end

stage.play(function()
    stage.enter()
    bot.command("@grantxp 100000")
    bot.command("@requirecomps off")
    bot.command("@addspell " .. STRENGTH_SELF)
    stage.ready()

    stage.await_true("a buff", function() return bot.cast(STRENGTH_SELF) end)
    local full, coins = bot.vitals().max_health, stage.carried("Pyreal").count
    bot.command("@attackable on")
    -- On ACE a drudge has a weapon only by chance, and may do no harm without one.
    local count = 0
    repeat
        bot.command(("@createliveops %d 1 120"):format(DRUDGE))
        count = count + 1
        assert(count <= 20, "no drudge does any harm")
    until count >= 4 and await_blow().damage > 0
    stage.await_true("a drudge", function() return drudges()[1] end)
    stage.refused("you are dead", bot.attack(drudges()[1], { power = 0 }))
    assert(died and bot.status() == "dead")
    stage.await("teleported")
    stage.await_true("the hero to rise", function() return bot.status() == "playing" end)
    local left = bot.enchantments()
    assert(#left == 1 and left[1].spell == VITAE and bot.vitae() == 0.95)
    assert(bot.vitals().max_health == math.floor(0.95 * full + 0.5))
    assert(stage.carried("Pyreal").count == coins // 2)
    stage.ready()

    bot.command("@tele " .. stage.place)
    stage.await("teleported")
    stage.await_true("the drudges", function() return #drudges() == count end)
    stage.ready()

    -- Experience wears vitae off.
    stage.learn()
    assert(bot.wield(stage.issue(29975, "Spadone")))
    while drudges()[1] do
        bot.command("@heal") -- or all of them together may kill the hero again
        bot.attack(drudges()[1]) -- On ACE one blow can kill the next too.
    end
    stage.await_true("vitae to go", function() return #bot.enchantments() == 0 end)
    assert(bot.vitae() == 1)
    stage.ready()
end)
