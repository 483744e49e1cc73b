-- Reading a book and a sign; adding, writing and deleting pages.
local stage = require("stage")

local BOOK, PARCHMENT, SIGNPOST, DIRECTIONS = 364, 365, 457, 492

stage.play(function()
    stage.enter()
    local book = stage.issue(BOOK, "Book")
    local parchment = stage.issue(PARCHMENT, "Parchment")
    local sign = stage.create(SIGNPOST, "Signpost")
    local guest = stage.fetch_guest()
    assert(bot.walk_to(sign, 1)) -- From farther off, the size of its model decides on a walk.
    stage.face(sign)
    stage.ready()

    assert(#assert(bot.read(sign)).pages[1].text > 0)
    stage.stop("reading a sign")

    assert(bot.add_page(book) == 1 and bot.add_page(book) == 2)
    assert(bot.write_page(book, 2, "Café,\nand a second line"))
    assert(bot.delete_page(book, 1))
    local read = assert(bot.read(book))
    assert(read.max_pages == 50 and #read.pages == 1)
    assert(read.pages[1].text == "Café,\nand a second line")
    stage.stop("writing in a book")

    assert(bot.add_page(parchment))
    stage.refused("full", bot.add_page(parchment))
    stage.stop("filling a parchment")

    -- Staff may write on anyone's page, so the guest tries it.
    assert(bot.walk_to(stage.at(-1.5, 0), 0.2))
    assert(bot.give(stage.issue(DIRECTIONS, "Directions to Bandit Castle"), guest))
    stage.ready()
    stage.guest_plays("forge")
    stage.stop("trying another's page")
end, {
    forge = function()
        local name = "Directions to Bandit Castle"
        stage.await_true("the gift", function() return stage.carried(name) end)
        stage.refused("someone else's", bot.write_page(name, 2, "Turn back."))
        stage.refused("someone else's", bot.delete_page(name, 2))
        assert(#assert(bot.read(name)).pages == 3)
    end,
})
