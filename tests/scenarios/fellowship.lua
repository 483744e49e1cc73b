-- Offers of fellowship, and all that a leader and a member can do.
local stage = require("stage")

local function roster()
    local fellowship, names = bot.fellowship(), {}
    for index, member in ipairs(fellowship and fellowship.members or {}) do
        assert(member.max_health > 0 and member.level == 1)
        names[index] = (member.name == stage.guest and "guest" or "hero")
            .. (member.id == fellowship.leader and "*" or "")
    end
    table.sort(names)
    return table.concat(names, " ")
end

local reply
bot.on("question", function(question)
    assert(question.kind == "fellowship" and question.name:find(stage.hero, 1, true))
    assert(reply == nil or bot.answer(question, reply))
end)

stage.play(function()
    stage.enter()
    local guest = stage.fetch_guest()
    stage.ready()

    assert(bot.create_fellowship("Caf\u{E9} Ring"))
    assert(roster() == "hero*" and bot.fellowship().name == "Caf\u{E9} Ring")
    stage.stop("creating one")

    stage.refused("they take no offers", bot.recruit(guest))
    stage.stop("an offer that is ignored")

    stage.guest_plays("listen")
    stage.refused("they did not answer", bot.recruit(guest))
    stage.stop("an offer that gets no answer")

    stage.guest_plays("decline")
    stage.refused("they declined", bot.recruit(guest))
    stage.stop("an offer that is declined")

    stage.guest_plays("agree")
    assert(bot.recruit(stage.guest) and roster() == "guest hero*")
    stage.stop("recruiting")

    stage.cue("jump")
    stage.await_true("the guest's stamina", function()
        for _, member in ipairs(bot.fellowship().members) do
            if member.id == guest.id then
                return member.stamina < member.max_stamina
            end
        end
    end)
    stage.await_text("tell", "#cue done")
    stage.stop("seeing a fellow tire")

    bot.say("Onward", "fellowship")
    stage.guest_plays("hear")
    stage.stop("speaking")

    assert(bot.open_fellowship(true) and bot.fellowship().open)
    stage.stop("opening it")

    assert(bot.dismiss(stage.guest) and roster() == "hero*")
    stage.stop("dismissing")

    assert(bot.recruit(guest))
    stage.ready()

    assert(bot.make_leader(guest) and roster() == "guest* hero")
    stage.stop("passing on the lead")

    stage.guest_plays("quit")
    stage.await_true("the lead", function() return roster() == "hero*" end)
    stage.stop("the leader's quitting")

    assert(bot.disband_fellowship() and not bot.fellowship())
    bot.say("Anyone?", "fellowship")
    stage.await_text("chat", "not in a fellowship")
    stage.stop("disbanding")
end, {
    listen = function() assert(bot.set_option("ignore_fellowships", false)) end,
    decline = function() reply = false end,
    agree = function() reply = true end,
    jump = function()
        assert(roster() == "guest hero*" and bot.jump(1))
    end,
    hear = function() assert(stage.await_text("chat", "Onward").channel == "fellowship") end,
    quit = function() assert(bot.quit_fellowship() and not bot.fellowship()) end,
})
