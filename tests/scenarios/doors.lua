-- A door stops a runner until it is opened. A locked one opens only from behind.
local stage = require("stage")

local DOOR, LOCKED_DOOR = 278, 564

stage.play(function()
    stage.enter()
    local door = stage.create(DOOR, "Door")
    assert(bot.walk_to(stage.at(20, 4)) and bot.face(180)) -- It faces as its maker does.
    local locked = stage.create(LOCKED_DOOR, "Door")
    assert(bot.go_to(stage.at(0, -6)))
    stage.ready()

    assert(not bot.walk_to(stage.at(0, 6)), "the player ran through a shut door")
    stage.stop("running into a shut door")

    assert(bot.use(door))
    stage.stop("opening it")

    assert(bot.walk_to(stage.at(0, 9)))
    stage.stop("running through")

    assert(bot.use(door))
    stage.stop("being walked back to shut it")

    assert(bot.walk_to(stage.at(8, 4)) and bot.go_to(stage.at(20, 0.5)))
    stage.stop("finding a way")

    stage.refused("locked", bot.use(locked))
    stage.stop("trying a locked door")

    assert(bot.walk_to(stage.at(24, 2)) and bot.walk_to(stage.at(20, 3.5)))
    stage.ready()

    assert(bot.use(locked))
    stage.stop("opening it from behind")
end)
