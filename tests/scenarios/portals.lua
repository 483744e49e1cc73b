-- A portal is used, and run into.
local stage = require("stage")

local PORTAL_TO_HOLTBURG, HOLTBURG = 42820, 0xA9B4

stage.play(function()
    stage.enter()
    local portal = stage.create(PORTAL_TO_HOLTBURG, "Portal to Holtburg")
    assert(bot.walk_to(stage.at(0, -5)))
    stage.ready()

    assert(bot.use(portal))
    assert(stage.await("teleported").cell >> 16 == HOLTBURG)
    stage.stop("using a portal")

    bot.command("@tele " .. stage.place)
    stage.await("teleported")
    assert(bot.face(0))
    bot.wait(2) -- A portal refuses those who have just come out of one.
    stage.ready()

    bot.walk_to(stage.at(0, 2))
    assert(stage.await("teleported").cell >> 16 == HOLTBURG)
    stage.stop("running into a portal")
end)
