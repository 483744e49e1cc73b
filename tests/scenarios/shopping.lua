-- Opening a shop, buying, selling, another currency, and buying back.
local stage = require("stage")

local BARKEEPER, SHOPKEEPER, COLLECTOR = 42807, 410, 43752
local BREAD, PYREAL, RING, SWORD, GLAND = 259, 273, 297, 351, 43747

local function count_of(name)
    local count = 0
    for _, item in ipairs(bot.inventory()) do
        count = count + (item.name == name and item.count or 0)
    end
    return count
end

local function named(items, name)
    for _, item in ipairs(items) do
        if item.name == name then
            return item
        end
    end
end

local function meet(class, name, heading)
    assert(bot.face(heading))
    return stage.create(class, name)
end

stage.play(function()
    stage.enter()
    stage.issue(PYREAL, "Pyreal", 500)
    assert(bot.merge("Pyreal"))
    -- Servers issue a new character different things.
    local coins, own_apples = stage.watch(stage.carried("Pyreal")).count, count_of("Apple")
    local bread, ring = stage.issue(BREAD, "Bread"), stage.issue(RING, "Ring")
    local sword = stage.issue(SWORD, "Long Sword")
    stage.issue(GLAND, "Mutated Olthoi Gland", 70)
    local barkeeper = meet(BARKEEPER, "Barkeeper Rafaele", 0)
    stage.ready()

    local apple = named(assert(bot.shop(barkeeper)), "Apple")
    assert(apple.price == 11 and not apple.supply and bot.appraise(apple).value == 7)
    stage.stop("opening a shop")

    assert(bot.price(apple, 3) == 32 and bot.buy(apple, 3))
    assert(count_of("Pyreal") == coins - 32 and count_of("Apple") == own_apples + 3)
    local apples = stage.await("item_added", function(item) return item.name == "Apple" end)
    assert(apples.id ~= apple.id)
    stage.stop("buying")

    stage.refused("too little money", bot.buy(apple, 5000))
    stage.refused("does not buy the Ring", bot.sell(ring))
    stage.refused("The Bread is unsellable", bot.sell(bread))
    stage.stop("being refused")

    assert(bot.worth(apples, 2) == 12 and bot.sell(apples, 2))
    assert(count_of("Pyreal") == coins - 20 and count_of("Apple") == own_apples + 1)
    stage.stop("selling some of a stack")

    assert(bot.shop(meet(COLLECTOR, "Kaneth al-Evv", 90)))
    stage.ready()

    assert(bot.vendor().currency == "Mutated Olthoi Glands" and bot.vendor().money == 70)
    assert(bot.buy("Olthoi Token of the Key"))
    assert(bot.vendor().money == 20 and count_of("Pyreal") == coins - 20)
    stage.stop("buying in another currency")

    -- This one's words and gestures are drawn by chance, so its messages are not compared.
    assert(bot.shop(meet(SHOPKEEPER, "Kan-ten the Shopkeeper", 180)))
    assert(bot.sell(sword) and count_of("Pyreal") == coins + 196)
    local resold = named(bot.stock(), "Long Sword")
    assert(resold.id == sword.id and resold.supply == 1 and bot.appraise(resold).weapon)
    assert(bot.buy(resold) and count_of("Pyreal") == coins + 196 - 372)
    assert(stage.carried("Long Sword").id == sword.id)
    stage.ready()
end)
