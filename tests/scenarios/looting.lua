-- Looting a creature's corpse, which is its killer's alone until that has closed it.
local stage = require("stage")

local DRUDGE, SPADONE = 7, 29975
local CORPSE = "Corpse of Drudge Skulker"

local function total(class)
    local count = 0
    for _, item in ipairs(bot.inventory()) do
        count = count + (item.class == class and item.count or 0)
    end
    return count
end

local function kill()
    local drudge = stage.create(DRUDGE, "Drudge Skulker")
    assert(bot.appraise(drudge).creature.max_health > 0)
    assert(bot.attack(drudge))
    assert(bot.combat_mode("peace"))
    return assert(bot.corpse())
end

-- Gives how many there were. An empty corpse soon goes.
local function take_all(corpse)
    local items = assert(bot.open(corpse))
    for index, appraisal in ipairs(assert(bot.appraise(items))) do
        local item = items[index]
        assert(appraisal.name == item.name and item.container == corpse.id)
        local before = total(item.class)
        assert(bot.pick_up(item))
        assert(total(item.class) == before + item.count)
    end
    assert(#bot.contents() == 0)
    assert(bot.close())
    stage.await_object("object_removed", CORPSE)
    return #items
end

stage.play(function()
    stage.enter()
    stage.fetch_guest()
    stage.guest_plays("step_aside")
    bot.command("@god")
    assert(bot.wield(stage.issue(SPADONE, "Spadone")))
    stage.ready()

    stage.refused("accepts no permission", bot.permit(stage.guest))
    stage.guest_plays("accept_permits")
    assert(bot.permit(stage.guest))
    stage.refused("nobody of that name", bot.permit("Nobody At All"))
    stage.stop("permitting")

    -- What a creature drops is drawn by chance, and may be nothing. So no messages are compared.
    local corpse = kill()
    stage.guest_plays("try_corpse")
    local kills = 1
    while take_all(corpse) == 0 do
        kills = kills + 1
        assert(kills <= 6, "no corpse had anything in it")
        corpse = kill()
    end
    stage.ready()
end, {
    step_aside = function() assert(bot.walk_to(stage.at(0, -12))) end,
    accept_permits = function() assert(bot.set_option("accept_loot_permits", true)) end,
    try_corpse = function()
        stage.await_true("the corpse", function() return bot.find(CORPSE) end)
        stage.refused("right to loot", bot.open(CORPSE))
        assert(bot.walk_to(stage.at(0, -12)))
    end,
})
