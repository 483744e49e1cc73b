-- Speech, emotes and tells, near and far.
local stage = require("stage")

stage.play(function()
    stage.enter()
    local guest = stage.fetch_guest()
    stage.ready()

    bot.say("Good day")
    assert(stage.await_text("chat", "Good day").id == bot.player().id)
    stage.guest_plays("answer")
    local answer = stage.await_text("chat", "And to you")
    assert(answer.kind == "speech" and answer.name == stage.guest)
    stage.stop("speaking")

    bot.command("/emote waves")
    assert(stage.await_text("chat", "waves").kind == "emote")
    stage.stop("emoting")

    bot.tell(guest, "Near")
    stage.guest_plays("reply")
    assert(stage.await_text("tell", "Heard Near").id == guest.id)
    stage.stop("telling")

    bot.tell("Nobody Of That Name", "Hello")
    stage.await_text("chat", "")
    stage.stop("telling nobody")

    bot.say("Hello", "patron")
    stage.await_text("chat", "allegiance")
    stage.stop("speaking to no patron")

    bot.command("@nosuchcommand")
    stage.await_text("chat", "Unknown command")
    stage.stop("an unknown command")

    bot.command("@tele 42.1N,33.6E")
    stage.await("teleported")
    stage.ready()

    bot.tell(guest, "Far")
    stage.guest_plays("reply")
    stage.await_text("tell", "Heard Far")
    stage.stop("telling from another town")

    stage.cue("leave")
    bot.wait(3)
end, {
    answer = function()
        stage.await_text("chat", "Good day")
        bot.say("And to you")
    end,
    reply = function()
        local tell = stage.await_text("tell", "^%u%l+$")
        bot.tell(tell, "Heard " .. tell.text)
    end,
})
