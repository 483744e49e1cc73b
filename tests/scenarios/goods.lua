-- Splitting and merging stacks, appraisal, an item's mana, and salvage.
local stage = require("stage")

local APPLE, BREAD, DAGGER, UST = 258, 259, 53323, 20646
local ATTUNED_RING, MANA_CHARGE = 33012, 4616

local function count_of(id)
    for _, item in ipairs(bot.inventory()) do
        if item.id == id then
            return item.count
        end
    end
end

stage.play(function()
    stage.enter()
    local apples = stage.issue(APPLE, "Apple", 100)
    local more = stage.issue(APPLE, "Apple", 50)
    local bread = stage.issue(BREAD, "Bread")
    local dagger = stage.issue(DAGGER, "Stormwood Dagger")
    local ring = stage.issue(ATTUNED_RING, "Ring of the Rossu Morta")
    local charge = stage.issue(MANA_CHARGE, "Great Mana Charge")
    stage.issue(UST, "Ust")
    stage.ready()

    local part = stage.watch(assert(bot.split(apples, 20)))
    assert(part.count == 20 and part.value == 140 and count_of(apples.id) == 80)
    stage.stop("splitting")

    assert(bot.merge(apples, more))
    assert(count_of(apples.id) == 30 and count_of(more.id) == 100)
    stage.stop("merging more than fits")

    assert(bot.merge(part))
    assert(count_of(apples.id) == 50 and not count_of(part.id))
    stage.stop("merging all")

    assert(bot.drop(apples, 5))
    local dropped = stage.watch(stage.await_object("object_added", "Apple"))
    assert(count_of(apples.id) == 45)
    stage.stop("dropping some")

    assert(bot.pick_up(dropped))
    stage.ready()

    local all = assert(bot.appraise({ dagger, 0x8FFFFFF0, bread, bot.player() }))
    assert(all[1].weapon.damage == 58 and all[1].material == "oak" and all[1].workmanship == 8)
    assert(all[2] == false and all[3].value == 5 and all[3].sellable == false)
    assert(all[4].creature.max_health == bot.vitals().max_health)
    stage.stop("appraising")

    assert(math.abs(bot.item_mana(ring) - 1079 / 4000) < 1e-6)
    stage.refused("holds no mana", bot.item_mana(bread))
    stage.stop("asking for mana")

    stage.refused("full of mana", bot.use(charge, dagger))
    assert(bot.use(charge, ring))
    assert(bot.appraise(ring).mana == 2079 and not count_of(charge.id))
    stage.stop("using a mana charge")

    stage.refused("attuned", bot.drop(ring))
    stage.stop("trying to drop what is attuned")

    stage.refused("none of that", bot.salvage(bread))
    stage.stop("trying to salvage bread")

    local results = assert(bot.salvage({ dagger, bread }))
    assert(#results == 1 and results[1].material == "oak" and results[1].workmanship == 8)
    assert(count_of(bread.id) and not count_of(dagger.id))
    stage.await("item_added", function(item) return item.name:find("^Salvage") end)
    stage.stop("salvaging")
end)
