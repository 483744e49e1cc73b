-- Spells on oneself, on another player and on a portal.
local stage = require("stage")

local STRENGTH_OTHER, STRENGTH_SELF, PORTAL_TIE, SUMMON_PORTAL = 1, 2, 47, 157
local PORTAL_TO_HOLTBURG = 42820

stage.play(function()
    stage.enter()
    local guest = stage.fetch_guest()
    stage.guest_plays("step_aside")
    stage.learn(STRENGTH_OTHER, STRENGTH_SELF, PORTAL_TIE, SUMMON_PORTAL)
    local portal = stage.create(PORTAL_TO_HOLTBURG, "Portal to Holtburg")
    stage.watch(stage.carried("Training Wand"))
    stage.ready()

    local strength = bot.attributes().strength
    assert(bot.cast(STRENGTH_SELF))
    assert(bot.attributes().strength == strength + 10 and #bot.enchantments() == 1)
    stage.stop("taking up a wand, and casting on oneself")

    assert(bot.cast(STRENGTH_SELF))
    assert(#bot.enchantments() == 1)
    stage.stop("casting it again")

    stage.face(bot.find(stage.guest))
    stage.ready()

    assert(bot.cast(STRENGTH_OTHER, guest))
    stage.guest_plays("is_buffed")
    stage.stop("casting on another player")

    stage.face(portal)
    stage.ready()

    assert(not bot.cast(STRENGTH_OTHER, portal))
    stage.stop("casting on what is no creature")

    assert(bot.cast(PORTAL_TIE, portal))
    stage.stop("tying to a portal")

    assert(bot.face(270))
    assert(bot.cast(SUMMON_PORTAL))
    stage.watch(stage.await_object("object_added", "Gateway"))
    stage.stop("summoning a portal")

    assert(bot.combat_mode("peace"))
    stage.stop("leaving the stance")
end, {
    step_aside = function() assert(bot.walk_to(stage.at(4, -2))) end,
    is_buffed = function()
        assert(#bot.enchantments() == 1)
    end,
})
