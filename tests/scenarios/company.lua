-- A second client arrives, runs, jumps, is followed and logs off.
local stage = require("stage")

local function is_there()
    return bot.distance(bot.find(stage.guest), stage.at(12, 0)) < 0.5
end

stage.play(function()
    stage.compare_echoes()
    stage.enter()
    local guest = stage.fetch_guest()
    stage.ready()

    stage.guest_plays("run")
    stage.await_true("the guest's last position", is_there)
    stage.stop("seeing another run")

    stage.guest_plays("jump")
    stage.await_true("the guest's last position", is_there)
    stage.stop("seeing another jump")

    bot.on("tell", function(tell)
        if tell.text == "#cue done" then
            bot.wait(4)
            bot.stop()
        end
    end)
    stage.cue("lead")
    assert(bot.follow(guest))
    assert(bot.distance(stage.at(-15, 15)) < 4)
    stage.stop("following")

    stage.cue("leave")
    stage.await_object("object_removed", stage.guest)
    stage.stop("seeing another log off")
end, {
    run = function() assert(bot.walk_to(stage.at(12, 0))) end,
    jump = function() assert(bot.jump(0.6)) end,
    lead = function() assert(bot.walk_to(stage.at(15, 15)) and bot.walk_to(stage.at(-15, 15))) end,
})
