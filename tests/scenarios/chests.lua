-- Opening chests, taking from them and putting in; a lock and its key; a pack on the ground.
local stage = require("stage")

local CHEST, LOCKED_CHEST, SILVER_KEY, OTHER_KEY = 143, 1271, 1277, 4793
local PACK, RING, APPLE = 136, 297, 258

local function named(items, name)
    for _, item in ipairs(items) do
        if item.name == name then
            return stage.watch(item)
        end
    end
    error("there is no " .. name, 2)
end

stage.play(function()
    stage.enter()
    stage.fetch_guest()
    stage.guest_plays("step_aside")
    local chest = stage.create(CHEST, "Chest")
    local key = stage.issue(SILVER_KEY, "Silver Key")
    local other_key = stage.issue(OTHER_KEY, "Brentsella's Key")
    local ring = stage.issue(RING, "Ring")
    local pack = stage.issue(PACK, "Pack")
    local apples = stage.issue(APPLE, "Apple", 75)
    assert(#bot.open(chest) == 0) -- How far the player is from it, and so whether it walks, varies.
    assert(bot.put(apples, chest))
    bot.close()
    stage.face(chest)
    stage.ready()

    local items = assert(bot.open(chest))
    assert(#items == 1 and items[1].count == 75 and items[1].container == chest.id)
    stage.stop("opening")

    assert(#bot.open(chest) == 1)
    stage.stop("opening what is open")

    local part = stage.watch(assert(bot.split(apples, 25)))
    assert(part.count == 25 and bot.contents()[1].count == 50)
    stage.stop("taking part of a stack")

    assert(bot.merge(apples, part))
    assert(#bot.contents() == 0 and stage.carried("Apple").count == 75)
    stage.stop("taking the rest, and merging it")

    assert(bot.put(ring, chest))
    assert(bot.contents()[1].id == ring.id and not stage.carried("Ring"))
    stage.stop("putting in")

    stage.guest_plays("try_chest")
    assert(bot.close())
    stage.await("container_closed")
    stage.refused("no such object", bot.pick_up(ring))
    assert(bot.pick_up(assert(bot.open(chest))[1]))
    assert(bot.walk_to(stage.at(-8, 0)))
    stage.await("container_closed")
    assert(not bot.contents())
    local locked = stage.create(LOCKED_CHEST, "Large Chest")
    stage.refused("locked", bot.open(locked))
    stage.face(locked)
    stage.ready()

    stage.refused("locked", bot.use(locked))
    stage.stop("trying a locked chest")

    stage.refused("wrong key", bot.use(other_key, locked))
    stage.stop("trying the wrong key")

    assert(bot.use(key, locked))
    assert(stage.carried("Silver Key").uses == 2)
    stage.stop("unlocking")

    local shield = named(assert(bot.open(locked)), "Bandit Shield")
    local appraisal = assert(bot.appraise(shield))
    assert(appraisal.armor_level == 150 and #appraisal.spells == 4 and appraisal.ints[108] == 1000)
    stage.stop("opening it")

    assert(bot.pick_up(shield))
    assert(stage.carried("Bandit Shield") and #bot.contents() == 0)
    stage.stop("taking")

    assert(bot.close())
    stage.stop("closing")

    assert(bot.put(ring, pack))
    assert(stage.carried("Ring").container == pack.id)
    stage.stop("moving to a side pack")

    assert(bot.walk_to(stage.at(-4, -4)))
    assert(bot.drop(pack))
    assert(not stage.carried("Ring"))
    stage.await_object("object_added", "Pack")
    assert(assert(bot.open(pack))[1].id == ring.id)
    stage.ready()

    assert(bot.pick_up(pack))
    assert(stage.carried("Ring").container == pack.id and not bot.contents())
    stage.stop("picking up an open pack")
end, {
    step_aside = function() assert(bot.walk_to(stage.at(6, 0))) end,
    try_chest = function()
        stage.refused("already in use", bot.open("Chest"))
        assert(bot.walk_to(stage.at(6, 0)))
    end,
})
