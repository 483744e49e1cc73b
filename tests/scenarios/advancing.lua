-- Gaining levels, and spending experience and skill credits.
local stage = require("stage")

local function raise(stat, ranks, level)
    local before, unspent, cost = level(), bot.experience().unspent, bot.raise_cost(stat, ranks)
    assert(bot.raise(stat, ranks))
    assert(level() == before + ranks and bot.experience().unspent == unspent - cost)
    stage.stop("raising " .. stat)
end

local function skill(name)
    return function() return bot.skills()[name].level end
end

stage.play(function()
    stage.enter()
    stage.ready()

    stage.refused("too little experience", bot.raise("strength"))
    local risen
    bot.on("level_up", function(event) risen = event.level end)
    bot.command("@grantxp 2000000")
    stage.await_true("a level", function() return risen end)
    local experience = bot.experience()
    assert(experience.level == risen and experience.total == 2000000 and experience.credits >= 2)
    assert(experience.next_level > experience.total)
    stage.stop("gaining levels")

    raise("endurance", 10, function() return bot.attributes().endurance end)
    raise("mana", 3, function() return bot.vitals().max_mana end)
    raise("life_magic", 1, skill("life_magic"))
    raise("run", 2, skill("run"))

    assert(bot.train("item_tinkering") and bot.experience().credits == experience.credits - 2)
    stage.stop("training")
    raise("item_tinkering", 1, skill("item_tinkering"))
end)
