-- Recalling to a lifestone, by the command and by the spell.
local stage = require("stage")

local ACADEMY_EXIT, LIFE_STONE = 29338, 509
local LIFESTONE_TIE, LIFESTONE_RECALL = 2644, 1635

stage.play(function()
    stage.enter()
    stage.ready()

    bot.command("/ls")
    stage.await_text("chat", "[Aa]cademy")
    stage.stop("recalling before leaving the academy")

    bot.command("@portal_bypass") -- It asks for a quest.
    local exit = stage.create(ACADEMY_EXIT, "Exit to Holtburg")
    assert(bot.use(exit))
    stage.await("teleported")
    bot.wait(2)
    bot.command("@tele " .. stage.place)
    stage.await("teleported")
    assert(bot.face(180))
    local stone = stage.create(LIFE_STONE, "Life Stone")
    stage.learn(LIFESTONE_TIE, LIFESTONE_RECALL)
    stage.watch(stage.carried("Training Wand"))
    assert(bot.walk_to(stage.at(8, -8)))
    stage.ready()

    assert(bot.use(stone))
    stage.stop("using a lifestone")
    local sanctuary = bot.position()

    assert(bot.walk_to(stage.at(15, -15)))
    stage.ready()

    bot.command("/hr")
    stage.await_text("chat", "house")
    stage.stop("recalling to no house")

    bot.command("/ah")
    stage.await_text("chat", "allegiance")
    stage.stop("recalling to no allegiance")

    bot.command("/ls")
    stage.await("teleported")
    assert(bot.distance(sanctuary) < 0.1)
    stage.stop("recalling by the command")

    assert(bot.walk_to(stage.at(4, -4)))
    stage.face(stone)
    stage.ready()

    assert(bot.cast(LIFESTONE_TIE, stone))
    stage.stop("tying to the lifestone")

    assert(bot.walk_to(stage.at(15, -15)))
    stage.ready()

    assert(bot.cast(LIFESTONE_RECALL))
    stage.await("teleported")
    assert(bot.distance(stone) < 3)
    stage.stop("recalling by the spell")
end)
