-- Running, turning, jumping and teleporting.
local stage = require("stage")

stage.play(function()
    stage.compare_echoes()
    stage.enter()
    stage.ready()

    assert(bot.run(2))
    assert(bot.distance(stage.centre) > 8)
    stage.stop("running")

    assert(bot.face(200))
    stage.stop("turning")

    assert(bot.jump(1))
    stage.stop("jumping")

    assert(bot.go_to(stage.at(-15, -15)))
    stage.stop("going across the border of a cell")

    local centre = stage.centre
    local loc = ("0x%08X [%f %f %f]"):format(centre.cell, centre.x, centre.y, centre.z)
    bot.command("@teleloc " .. loc)
    stage.await("teleported")
    assert(bot.distance(centre) < 0.1)
    stage.await_true("the end of portal space", function() return bot.status() == "playing" end)
    stage.stop("teleporting")

    -- The stock database has a few rotations that are not of unit length.
    bot.command("@teleloc " .. loc .. " 1 0 0 -1")
    assert(math.abs(stage.await("teleported").heading - 90) < 0.1)
    stage.stop("teleporting with a long rotation")
end)
