-- Logging off to the list; creating, deleting and restoring there; entering as another.
local stage = require("stage")

-- The hero's name is this run's own, but ends in a digit.
local NAME = stage.hero:gsub("%d", "")
local SECOND, THIRD = NAME .. " Second", NAME .. " Third"

local function deleted()
    local names = {}
    for _, character in ipairs(bot.characters()) do
        if character.deleted then
            table.insert(names, (character.name:gsub("^%+", "")))
        end
    end
    return table.concat(names, ", ")
end

stage.play(function()
    stage.ready()

    assert(bot.log_off())
    local template = bot.heritages()[1].templates[2]
    assert(bot.create_character(SECOND, { template = template }))
    stage.refused("the name is in use", bot.create_character(SECOND))
    assert(bot.create_character(THIRD, {
        gender = "Female", strength = 10, endurance = 50, coordination = 30, quickness = 40,
        focus = 100, self = 100, specialised = { "War Magic", "Run" }, trained = "Healing",
        headgear = bot.heritages()[1].genders[1].headgear[1], skin_hue = 1,
    }))

    assert(bot.delete_character(SECOND))
    assert(deleted() == SECOND)
    assert(bot.restore_character(SECOND))
    assert(bot.delete_character(THIRD))
    assert(deleted() == THIRD)
    assert(bot.restore_character(THIRD))

    assert(bot.enter(THIRD))
    assert(bot.attributes().endurance == 50 and bot.attributes().quickness == 40)
    assert(bot.skills().healing.training == "trained")
    assert(bot.skills().life_magic.training == "untrained")
    assert(bot.run(0.3))

    assert(bot.enter(stage.hero))
    assert(bot.run(0.3))
    stage.stop("changing characters")
end)
