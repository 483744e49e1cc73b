-- A trade that either side opens: offers, refusals, a void acceptance, the exchange, and closing.
local stage = require("stage")

local APPLE, RING, SWORD, ATTUNED_RING = 258, 297, 351, 33012

local function await_offer(count)
    stage.await_true("the partner's offer", function() return #bot.offers().theirs == count end)
end

local function await_acceptance()
    stage.await_true("the partner to accept", function() return bot.offers().partner_accepted end)
end

local function await_closing()
    stage.await_true("the trade to close", function() return not bot.offers() end)
end

stage.play(function()
    stage.enter()
    local guest = stage.fetch_guest()
    assert(bot.walk_to(stage.at(0, -4))) -- ACE cannot turn a player towards its own place.
    local apples = stage.issue(APPLE, "Apple", 20)
    local sword = stage.issue(SWORD, "Long Sword")
    local attuned = stage.issue(ATTUNED_RING, "Ring of the Rossu Morta")
    local ring = stage.issue(RING, "Ring")
    assert(bot.give(ring, guest))
    stage.guest_plays("ignore")
    stage.ready()

    stage.refused("no offers to trade", bot.trade(guest))
    stage.stop("being ignored")

    stage.guest_plays("listen")
    assert(bot.trade(guest) and bot.offers().id == guest.id)
    stage.ready()

    stage.refused("attuned", bot.offer(attuned))
    assert(bot.offer(sword))
    stage.refused("offered in a trade", bot.drop(sword))
    stage.stop("offering")

    stage.cue("add_late")
    stage.refused("has changed", bot.accept_trade())
    stage.await_text("tell", "#cue done")
    await_offer(1)
    assert(not bot.offers().accepted and bot.appraise(bot.offers().theirs[1]).value == 50)
    stage.stop("an item that voids the acceptance")

    stage.guest_plays("reset")
    await_offer(0)
    assert(#bot.offers().mine == 0)
    stage.stop("a reset")

    assert(bot.offer(sword) and bot.offer(apples, 5))
    stage.guest_plays("add")
    await_offer(1)
    stage.ready()

    stage.cue("decline")
    stage.refused("declined", bot.accept_trade())
    stage.await_text("tell", "#cue done")
    stage.stop("being declined")

    stage.cue("accept")
    assert(bot.accept_trade())
    assert(stage.carried("Ring").id == ring.id and not stage.carried("Long Sword"))
    stage.await_text("tell", "#cue done")
    assert(#bot.offers().mine == 0)
    stage.stop("the exchange")

    assert(bot.close_trade())
    stage.stop("closing")

    stage.guest_plays("open")
    assert(bot.offers().id == guest.id)
    stage.ready()

    assert(bot.combat_mode("melee"))
    await_closing()
    stage.stop("taking a stance")
end, {
    ignore = function() assert(bot.set_option("ignore_trades", true)) end,
    listen = function() assert(bot.set_option("ignore_trades", false)) end,
    add = function() assert(bot.offer("Ring")) end,
    add_late = function()
        await_acceptance()
        assert(bot.offer("Ring"))
    end,
    reset = function() assert(bot.reset_trade()) end,
    decline = function()
        await_acceptance()
        assert(bot.decline_trade())
    end,
    accept = function()
        await_acceptance()
        assert(bot.offers().name:find(stage.hero, 1, true) and bot.accept_trade())
        assert(stage.carried("Long Sword") and not stage.carried("Ring"))
    end,
    open = function() assert(bot.trade(bot.find(stage.hero))) end,
})
