-- Swearing and breaking an oath, and the chat rooms.
local stage = require("stage")

local LONG = ("\u{E9}"):rep(298) .. "\u{1F600}" -- 300 units, of which ACE counts 44

local reply
bot.on("question", function(question) assert(bot.answer(question, reply)) end)

local function hears(channel, text)
    local line = stage.await("chat", function(line) return line.text == text end)
    assert(line.channel == channel and line.name:find(stage.hero, 1, true))
end

stage.play(function()
    stage.enter()
    local guest = stage.fetch_guest()
    assert(bot.walk_to(stage.at(0, -8)))
    stage.face(guest)
    stage.ready()

    assert(bot.say(LONG, "general"))
    hears("general", LONG)
    stage.guest_plays("hear_general")
    stage.stop("speaking in General")

    assert(bot.set_option("hear_roleplay", true) and bot.say("Alas", "roleplay"))
    hears("roleplay", "Alas")
    stage.stop("joining a room")

    stage.guest_plays("decline")
    stage.refused("they declined", bot.swear(guest))
    assert(bot.distance(guest) < 4)
    stage.stop("an oath that is declined")

    stage.guest_plays("agree")
    assert(bot.swear(stage.guest))
    local allegiance = bot.allegiance()
    assert(allegiance.patron.id == guest.id and allegiance.monarch.id == guest.id)
    assert(allegiance.members == 2 and allegiance.patron.online)
    stage.stop("swearing")

    assert(bot.say("Hail", "allegiance"))
    stage.guest_plays("hear_allegiance")
    stage.stop("speaking in the allegiance's room")

    bot.say("All", "broadcast")
    stage.await_text("chat", "your office")
    stage.stop("broadcasting without an office")

    assert(bot.break_allegiance(stage.guest) and not bot.allegiance().monarch)
    stage.refused("not in an allegiance", bot.say("Hail", "allegiance"))
    stage.stop("breaking with a patron")

    assert(bot.swear(guest))
    stage.ready()

    stage.guest_plays("release")
    stage.refused("not in an allegiance", bot.say("Hail", "allegiance"))
    stage.stop("being released")
end, {
    hear_general = function() hears("general", LONG) end,
    decline = function() reply = false end,
    agree = function() reply = true end,
    hear_allegiance = function()
        hears("allegiance", "Hail")
        assert(bot.allegiance().vassals[1].name:find(stage.hero, 1, true))
    end,
    release = function() assert(bot.break_allegiance(stage.hero)) end,
})
