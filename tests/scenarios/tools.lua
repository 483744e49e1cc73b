-- Using one thing on another: a healing kit, a lockpick, and a mana stone that has nothing to do.
local stage = require("stage")

local KIT, LOCKPICK, EMPTY_STONE, MANA_CHARGE = 628, 516, 2434, 4616
local LOCKED_CHEST, RING = 1271, 297

stage.play(function()
    stage.enter()
    stage.learn() -- and every skill, so that nothing fails by chance
    local kit = stage.issue(KIT, "Handy Healing Kit")
    local pick = stage.issue(LOCKPICK, "Peerless Lockpick")
    local stone = stage.issue(EMPTY_STONE, "Lesser Mana Stone")
    local charge = stage.issue(MANA_CHARGE, "Great Mana Charge")
    local ring = stage.issue(RING, "Ring")
    local chest = stage.create(LOCKED_CHEST, "Large Chest")
    stage.refused("locked", bot.open(chest))
    stage.face(chest)
    stage.ready()

    stage.refused("is not hurt", bot.use(kit, bot.player()))
    stage.stop("trying to heal the healthy")

    bot.command("@setvital health -25")
    stage.await_true("a wound", function() return bot.vitals().health < bot.vitals().max_health end)
    local health = bot.vitals().health
    assert(bot.use(kit, bot.player()))
    assert(bot.vitals().health > health and stage.carried("Handy Healing Kit").uses == 19)
    stage.stop("healing oneself")

    assert(bot.use(pick, chest))
    assert(stage.carried("Peerless Lockpick").uses == 49 and not bot.appraise(chest).locked)
    stage.stop("picking a lock")

    stage.refused("not locked", bot.use(pick, chest))
    stage.stop("picking it again")

    stage.refused("the stone is empty", bot.use(stone, bot.player()))
    stage.refused("too little mana", bot.use(stone, ring))
    stage.refused("nothing that you wear needs mana", bot.use(charge, bot.player()))
    stage.refused("cannot take or give mana", bot.use(charge, ring))
    stage.stop("trying mana stones in vain")
end)
