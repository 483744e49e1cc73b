-- Fights with a sword, a bow, bare hands and a bolt. Who evades whom is a matter of chance, so
-- messages are compared only once the hero cannot miss.
local stage = require("stage")

local SWORD, BOW, ARROW, FLAME_BOLT = 351, 307, 300, 27
local GOLEM, RABBIT = 12699, 2566

local heard = { attacked = {}, blow = {}, killed = {} }
for event, all in pairs(heard) do
    bot.on(event, function(value) table.insert(all, value) end)
end

local function await_kill(victim)
    stage.await_true("a kill", function()
        return heard.killed[1] and heard.killed[#heard.killed].id == victim.id
    end)
    local corpse = assert(bot.corpse())
    assert(corpse.name == "Corpse of " .. victim.name and corpse.id ~= victim.id)
    return corpse
end

local function create_rabbit(heading)
    assert(bot.face(heading))
    return stage.create(RABBIT, "Black Rabbit")
end

stage.play(function()
    stage.enter()
    bot.command("@attackable on")
    local golem = stage.create(GOLEM, "Sparring Golem")
    assert(bot.health(golem) == 1)
    assert(bot.wield(stage.issue(BOW, "Shortbow")))
    stage.refused("you wield no ammunition", bot.attack(golem))
    assert(bot.wield(stage.issue(ARROW, "Arrow"))) -- Two could kill it, on ACE.
    stage.refused("You are out of ammunition!", bot.attack(golem, { power = 0 }))
    stage.await_true("the last arrow to go", function() return not stage.carried("Arrow") end)

    -- The spell puts the sword away, and the attack takes it up again.
    local sword = stage.issue(SWORD, "Long Sword")
    assert(bot.wield(sword))
    bot.command("@requirecomps off")
    bot.command("@addspell 2")
    stage.await_true("a blow", function() return heard.attacked[1] end)
    assert(heard.attacked[1].id == golem.id)
    assert(bot.set_option("repeat_attacks", false))
    local has_cast = false
    bot.on("blow", function()
        if not has_cast then
            has_cast = true
            bot.cast(2)
        end
    end)
    assert(bot.attack(golem, { height = "low" }))
    assert(heard.blow[1].id == golem.id)
    stage.refused("the target is dead already", bot.attack(golem))
    assert(bot.open(await_kill(golem)))
    assert(bot.close())
    assert(bot.set_option("repeat_attacks", true))

    stage.learn(FLAME_BOLT)
    assert(bot.unwield(sword))
    assert(bot.walk_to(stage.at(0, 0)))
    local rabbit = create_rabbit(90)
    assert(bot.walk_to(rabbit, 3))
    stage.face(rabbit)
    assert(bot.combat_mode("peace"))
    stage.ready()

    assert(bot.attack(rabbit, { power = 1 }))
    await_kill(rabbit)
    stage.stop("taking the stance, and killing with one blow")

    assert(bot.walk_to(stage.at(0, 0)))
    rabbit = create_rabbit(180)
    assert(bot.walk_to(stage.at(0, 20)))
    stage.face(rabbit)
    stage.ready()

    stage.refused("the target is out of reach", bot.attack(rabbit))
    stage.stop("charging too far")

    assert(bot.attack(rabbit, { power = 1 }))
    assert(bot.distance(stage.watch(await_kill(rabbit))) < 3)
    stage.stop("charging")

    assert(bot.walk_to(stage.at(0, 0)))
    rabbit = create_rabbit(270)
    stage.ready()

    assert(bot.cast(FLAME_BOLT, rabbit))
    await_kill(rabbit)
    stage.ready()
end)
