-- Picking up, wearing, dropping, eating and giving.
local stage = require("stage")

local RING, APPLE, LIFE_STONE = 297, 258, 509

stage.play(function()
    stage.enter()
    local guest = stage.fetch_guest()
    stage.guest_plays("step_aside")
    local ring = stage.create(RING, "Ring")
    assert(bot.face(180))
    local stone = stage.create(LIFE_STONE, "Life Stone")
    local apple = stage.issue(APPLE, "Apple")
    local coins = stage.watch(stage.carried("Pyreal"))
    stage.ready()

    assert(bot.pick_up(ring))
    assert(stage.carried("Ring") and not bot.find("Ring"))
    stage.stop("picking up")

    assert(bot.wield(ring))
    assert(stage.carried("Ring").wielded)
    stage.stop("wearing")

    assert(bot.unwield(ring))
    assert(not stage.carried("Ring").wielded)
    stage.stop("taking off")

    assert(bot.drop(ring))
    stage.await_object("object_added", "Ring")
    stage.stop("dropping")

    assert(bot.pick_up(ring))
    stage.stop("picking up what lies at one's feet")

    stage.refused("cannot be picked up", bot.pick_up(stone)) -- ACE would log a warning.
    stage.stop("trying to pick up what is stuck")

    assert(bot.use(apple))
    assert(not stage.carried("Apple"))
    stage.stop("eating")

    assert(bot.give(ring, guest))
    stage.guest_plays("has_ring")
    assert(not stage.carried("Ring"))
    stage.stop("giving")

    assert(bot.give(coins, guest, 30))
    assert(stage.carried("Pyreal").count == coins.count - 30)
    stage.stop("giving part of a stack")
end, {
    step_aside = function() assert(bot.walk_to(stage.at(6, 0))) end,
    has_ring = function()
        stage.await_true("the ring", function() return stage.carried("Ring") end)
    end,
})
