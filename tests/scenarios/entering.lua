-- A new account is given a character, which enters the world.
local stage = require("stage")

stage.play(function()
    stage.await_true("the end of portal space", function() return bot.status() == "playing" end)
    assert(bot.player().level == 1)
    local vitals, attributes = bot.vitals(), bot.attributes()
    assert(vitals.health == vitals.max_health and vitals.max_stamina == attributes.endurance)
    for _, skill in ipairs({ "arcane_lore", "magic_defense", "loyalty", "salvaging", "run" }) do
        assert(bot.skills()[skill].training ~= "untrained", skill .. " is not trained")
    end
    assert(stage.carried("Training Wand") and stage.carried("Pyreal"))
    assert(#bot.spells() > 0)
    stage.stop("entering")
end)
