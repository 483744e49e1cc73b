-- Weapons and combat modes. What conflicts is put away first.
local stage = require("stage")

stage.play(function()
    stage.enter()
    stage.fetch_guest()
    local sword = stage.issue(351, "Long Sword")
    local wand = stage.watch(stage.carried("Training Wand"))
    stage.ready()

    assert(bot.combat_mode("melee"))
    stage.stop("raising one's fists")

    assert(bot.combat_mode("peace"))
    stage.stop("lowering them")

    stage.refused("combat mode", bot.combat_mode("missile"))
    stage.stop("a mode that needs a weapon")

    assert(bot.wield(sword))
    stage.stop("wielding a sword")

    assert(bot.combat_mode("melee"))
    stage.stop("taking its stance")

    assert(bot.wield(wand))
    assert(stage.carried("Training Wand").wielded and not stage.carried("Long Sword").wielded)
    stage.stop("changing it for a wand")

    assert(bot.unwield(wand))
    stage.stop("putting that away")
end, {})
